#include "core/read/nvidia/report/modules.h"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/paths.h"
#include "core/base/strings.h"
#include "core/read/io/limits.h"
#include "core/read/nvidia/report/wire.h"

namespace stallscope {
namespace {

using TextsByPath = std::map<std::string, std::shared_ptr<const std::string>>;

std::string normalizeImportedPath(std::string path) {
  std::replace(path.begin(), path.end(), '\\', '/');
  return toUtf8Path(makePathFromUtf8(path).lexically_normal());
}

void readImportedFile(protozero::pbf_reader entry, TextsByPath& texts) {
  while (entry.next(1, protozero::pbf_wire_type::length_delimited)) {
    protozero::pbf_reader file = entry.get_message();
    std::string_view path;
    std::string_view content;
    while (file.next()) {
      if (file.tag_and_type() == makeBytesTag(1)) {
        path = readBytesField(file);
      } else if (file.tag_and_type() == makeBytesTag(2)) {
        content = readBytesField(file);
      } else {
        file.skip();
      }
    }
    if (content.empty()) continue;
    texts[normalizeImportedPath(toValidUtf8(path))] =
        std::make_shared<std::string>(toValidUtf8(content));
  }
}

void readFunctionTable(protozero::pbf_reader table,
                       std::map<std::string, std::uint64_t>& addresses) {
  while (table.next(1, protozero::pbf_wire_type::length_delimited)) {
    protozero::pbf_reader function = table.get_message();
    if (!function.next(1, protozero::pbf_wire_type::length_delimited)) continue;
    const std::string name = function.get_string();
    if (function.next(2, protozero::pbf_wire_type::varint)) addresses[name] = function.get_uint64();
  }
}

/// A line table path may be relative to the build directory, while the report's path is absolute.
std::shared_ptr<const std::string> findImportedText(const TextsByPath& texts,
                                                    const std::string& path) {
  const std::string normalizedPath = normalizeImportedPath(path);
  if (const auto found = texts.find(normalizedPath); found != texts.end()) return found->second;
  std::string_view relative = normalizedPath;
  while (dropPrefix(relative, "../")) continue;
  const std::string suffix = "/" + std::string(relative);
  std::shared_ptr<const std::string> match;
  for (const auto& [importedPath, text] : texts) {
    if (!importedPath.ends_with(suffix)) continue;
    if (match) return nullptr;
    match = text;
  }
  return match;
}

std::optional<Cubin> decodeModule(const ByteSource& bytes,
                                  const std::vector<ByteRange>& fragments) {
  std::optional<Cubin> cubin;
  TextsByPath texts;
  std::map<std::string, std::uint64_t> addresses;
  std::string scratch;
  for (const ByteRange fragment : fragments) {
    protozero::pbf_reader source = makeProtobufReader(bytes.read(fragment, scratch));
    try {
      while (source.next()) {
        if (source.tag_and_type() == source_field::kCubin && !cubin) {
          cubin = readCubin(source.get_bytes());
        } else if (source.tag_and_type() == source_field::kImportedFile) {
          readImportedFile(source.get_message(), texts);
        } else if (source.tag_and_type() == source_field::kFunctionTable) {
          readFunctionTable(source.get_message(), addresses);
        } else {
          source.skip();
        }
      }
    } catch (const protozero::exception&) {
      continue;  // The counters remain valid without source lines.
    }
  }
  if (cubin) {
    for (SourceFile& file : cubin->lines.files) file.text = findImportedText(texts, file.path);
    for (auto& [name, function] : cubin->functions) {
      if (const auto found = addresses.find(name); found != addresses.end())
        function.loadAddress = found->second;
    }
  }
  return cubin;
}

constexpr std::size_t kCachedModuleBytes = 64 * kMiB;
constexpr std::size_t kCachedProgramBytes = 48 * kMiB;

std::size_t estimateSourceFilesBytes(const std::vector<SourceFile>& files) {
  std::size_t byteCount = 0;
  for (const SourceFile& file : files)
    byteCount += sizeof file + file.path.size() + (file.text ? file.text->size() : 0);
  return byteCount;
}

std::size_t estimateModuleBytes(const std::optional<Cubin>& cubin) {
  if (!cubin) return 0;
  const LineTable& lines = cubin->lines;
  std::size_t byteCount = estimateSourceFilesBytes(lines.files) +
                          lines.loadedRows.size() * sizeof(LineRow) +
                          lines.calls.size() * sizeof(InlinedCall);
  for (const auto& section : lines.rowsBySection)
    byteCount += section.second.size() * sizeof(LineRow);
  for (const auto& section : cubin->code) byteCount += section.second.words.size();
  for (const auto& function : cubin->functions)
    byteCount += sizeof function + function.first.size();
  return byteCount;
}

std::size_t estimateModuleProgramBytes(const Program& program) {
  constexpr std::size_t kBytesPerInstruction = 256;  // Includes the encoded and decoded forms.
  return estimateSourceFilesBytes(program.files) + program.rows.size() * kBytesPerInstruction;
}

}  // namespace

std::shared_ptr<const Cubin> ReportModules::loadCubin(SourceKey key) const {
  static BoundedCache<std::pair<std::uint64_t, SourceKey>, std::optional<Cubin>> cache(
      kCachedModuleBytes, estimateModuleBytes);
  auto found = sources_.find(key);
  if (found == sources_.end()) found = sources_.lower_bound({key.reference, 0});
  if (found == sources_.end() || found->first.reference != key.reference) return nullptr;
  const auto module = cache.get({owner_, found->first}, [&] {
    return std::make_shared<const std::optional<Cubin>>(decodeModule(*bytes_, found->second));
  });
  return *module ? std::shared_ptr<const Cubin>(module, &**module) : nullptr;
}

std::shared_ptr<const Program> ReportModules::loadProgram(SourceKey key, const Cubin& cubin,
                                                          const LoadedKernel& kernel) const {
  using Key = std::tuple<std::uint64_t, SourceKey, std::string, std::vector<std::uint64_t>>;
  static BoundedCache<Key, Program> cache(kCachedProgramBytes, estimateModuleProgramBytes);
  return cache.get({owner_, key, kernel.name, kernel.addresses}, [&] {
    return std::make_shared<const Program>(buildKernelProgram(&cubin, kernel));
  });
}

}  // namespace stallscope
