#include "core/config/yaml/documents.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <unordered_map>

#include "core/base/i18n.h"
#include "core/config/yaml/packed_yaml.h"
#include "core/config/yaml/yaml_parser.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxConfigFiles = 1000;
constexpr int kFormatVersion = 1;
constexpr std::array<std::string_view, 2> kVendorKeys = {"nvidia", "amd"};
constexpr std::string_view kSectionKeys =
    "limits gpus quantities opcodes patterns units nodes rules phrases checks needs lists roofs "
    "memory series tables counters terms sections vocabulary instructions fields operands factors "
    "transformations run_rules idioms";

bool hasYamlExtension(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return (extension == ".yaml" || extension == ".yml") &&
         !path.filename().string().starts_with('.');
}

void overlayKeys(YamlNode& entry, const YamlNode& change) {
  // Overriding a rule's gain or advice also drops the factor or remedies based on the old one.
  std::erase_if(entry.children, [&](const YamlNode& old) {
    return (old.key == "factor" && !change["gain"].isNull()) ||
           (old.key == "remedies" && !change["advice"].isNull());
  });
  for (YamlNode& old : entry.children) {
    if (old.key != "remedies" || change["gain"].isNull()) continue;
    for (YamlNode& remedy : old.children)
      std::erase_if(remedy.children, [](const YamlNode& key) { return key.key == "factor"; });
  }
  for (const YamlNode& changed : change.getEntries()) {
    std::erase_if(entry.children, [&](const YamlNode& old) { return old.key == changed.key; });
    entry.children.push_back(changed);
  }
}

}  // namespace

std::vector<std::string> findYamlFiles(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::is_regular_file(path, error)) return {path};
  std::vector<std::string> files;
  for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code statusError;
    if (!hasYamlExtension(entry->path()) || !entry->is_regular_file(statusError)) continue;
    files.push_back(entry->path().string());
    if (files.size() > kMaxConfigFiles) {
      throw InputError(path, "",
                       i18n("holds more than the limit of {0} YAML files", kMaxConfigFiles));
    }
  }
  if (error) throw InputError(path, "", error.message());
  std::sort(files.begin(), files.end());
  return files;
}

YamlNode loadDocument(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw InputError(path, "", std::generic_category().message(errno));
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  std::string text(std::min<std::uintmax_t>(size, kMaxYamlBytes + 1), '\0');
  file.read(text.data(), static_cast<std::streamsize>(text.size()));
  text.resize(static_cast<std::size_t>(file.gcount()));

  YamlNode document = parseYaml(text, path);
  if (isPanelDocument(document)) return document;
  document.validateKeys(std::string(kSectionKeys) + " version vendor nvidia amd");
  for (const std::string_view vendor : kVendorKeys) document[vendor].validateKeys(kSectionKeys);
  if (const YamlNode& version = document["version"];
      !version.isNull() && version.parseNumber() > kFormatVersion) {
    version.fail(i18n("written for a later version of Stallscope"));
  }
  readDocumentVendor(document);
  return document;
}

std::vector<YamlNode> splitVendorBlocks(YamlNode document) {
  std::vector<YamlNode> blocks;
  if (document.kind == YamlNode::Kind::Map && !isPanelDocument(document)) {
    for (YamlNode& block : document.children) {
      if (block.kind != YamlNode::Kind::Map || !std::ranges::contains(kVendorKeys, block.key))
        continue;
      block.children.push_back(
          {.kind = YamlNode::Kind::Scalar, .key = "vendor", .scalar = block.key});
      blocks.push_back(std::move(block));
    }
  }
  blocks.insert(blocks.begin(), std::move(document));
  return blocks;
}

std::vector<YamlNode> loadBuiltinDocuments(Vendor vendor,
                                           const std::vector<std::string_view>& directories) {
  const std::string_view otherVendorPrefix = vendor == Vendor::Amd ? "/nvidia" : "/amd";
  std::vector<YamlNode> documents;
  for (const PackedYaml& file : getBuiltinYaml()) {
    const std::string_view directory = file.path.substr(0, file.path.find('/'));
    if (!std::ranges::contains(directories, directory) ||
        file.path.substr(directory.size()).starts_with(otherVendorPrefix))
      continue;
    for (YamlNode& document : splitVendorBlocks(unpackYaml(file))) {
      if (readDocumentVendor(document).value_or(vendor) == vendor)
        documents.push_back(std::move(document));
    }
  }
  // A vendor's documents override the common ones.
  std::ranges::stable_partition(
      documents, [](const YamlNode& document) { return !readDocumentVendor(document); });
  return documents;
}

std::vector<YamlNode> loadBuiltinVendorDocuments(Vendor vendor) {
  return loadBuiltinDocuments(
      vendor, {"limits", "gpus", "quantities", "trees", "rules", "model", "charts"});
}

std::vector<const YamlNode*> selectVendorDocuments(Vendor vendor,
                                                   const std::vector<YamlNode>& builtin,
                                                   const std::vector<YamlNode>& user) {
  std::vector<const YamlNode*> documents;
  documents.reserve(builtin.size() + user.size());
  for (const YamlNode& document : builtin) documents.push_back(&document);
  for (const YamlNode& document : user) {
    if (readDocumentVendor(document).value_or(vendor) == vendor) documents.push_back(&document);
  }
  return documents;
}

bool isPanelDocument(const YamlNode& document) { return !document["Panel Config"].isNull(); }

std::optional<Vendor> readDocumentVendor(const YamlNode& document) {
  if (isPanelDocument(document)) return Vendor::Amd;
  const YamlNode& vendor = document["vendor"];
  if (vendor.isNull()) return std::nullopt;
  if (vendor.getText() == "amd" || vendor.getText() == "AMD") return Vendor::Amd;
  if (vendor.getText() == "nvidia" || vendor.getText() == "NVIDIA") return Vendor::Nvidia;
  vendor.fail(i18n("expected one of: {0}", "nvidia amd"));
}

std::vector<YamlNode> mergeSection(const std::vector<const YamlNode*>& documents,
                                   std::string_view section) {
  std::vector<YamlNode> entries;
  std::unordered_map<std::string, std::size_t> indexById;
  for (const YamlNode* document : documents) {
    for (const YamlNode& entry : (*document)[section].getList()) {
      const auto [existing, added] =
          indexById.try_emplace(entry.getRequired("id").getText(), entries.size());
      if (added) {
        entries.push_back(entry);
      } else {
        overlayKeys(entries[existing->second], entry);
      }
    }
  }
  return entries;
}

}  // namespace stallscope
