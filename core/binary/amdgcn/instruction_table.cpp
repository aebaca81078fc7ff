#include "core/binary/amdgcn/instruction_table.h"

#include <fnmatch.h>
#include <algorithm>
#include <initializer_list>
#include <utility>

#include "core/base/strings.h"
#include "core/binary/common/opcode_timing.h"
#include "core/config/yaml/packed_yaml.h"

namespace stallscope::amdgcn {
namespace {

template <typename Enum>
Enum parseEnumName(const YamlNode& node,
                   std::initializer_list<std::pair<std::string_view, Enum>> names) {
  for (const auto& [name, value] : names) {
    if (node.getText() == name) return value;
  }
  if (!node.isNull()) node.fail("unknown name");
  return {};
}

std::vector<std::string> readWordList(const YamlNode& node) {
  std::vector<std::string> words;
  for (const std::string_view word : splitWords(node.getText())) words.emplace_back(word);
  return words;
}

std::uint8_t parseCounterMask(const YamlNode& node) {
  static const std::map<std::string, std::uint8_t> kMasks = {
      {"vector", kVectorCounter}, {"store", kStoreCounter},   {"lds", kLdsCounter},
      {"scalar", kScalarCounter}, {"sample", kSampleCounter}, {"bvh", kBvhCounter}};
  std::uint8_t mask = 0;
  for (const std::string& word : readWordList(node)) {
    if (!kMasks.contains(word)) node.fail("unknown counter");
    mask |= kMasks.at(word);
  }
  return mask;
}

AmdgcnForm readInstructionForm(const YamlNode& entry) {
  entry.validateKeys(
      "names with private_buffer kind flow conditional space operation counters pipe cost "
      "latency about");
  AmdgcnForm row{.requiredOperand = entry["with"].getText(),
                 .requiresPrivateBuffer = entry["private_buffer"].parseBool(),
                 .conditional = entry["conditional"].parseBool(),
                 .counters = parseCounterMask(entry["counters"])};
  row.names = readWordList(entry.getRequired("names"));
  using Kind = InstructionKind;
  using Space = MemorySpace;
  using Operation = MemoryOperation;
  row.opcode = {row.names.at(0),
                entry.getRequired("about").getText(),
                parseEnumName<Kind>(entry["kind"], {{"move", Kind::Move},
                                                    {"integer", Kind::Integer},
                                                    {"float16", Kind::Float16},
                                                    {"float32", Kind::Float32},
                                                    {"float64", Kind::Float64},
                                                    {"conversion", Kind::Conversion},
                                                    {"special_function", Kind::SpecialFunction},
                                                    {"exchange", Kind::Warp},
                                                    {"memory", Kind::Memory},
                                                    {"control", Kind::Control},
                                                    {"convergence", Kind::Convergence},
                                                    {"barrier", Kind::Barrier},
                                                    {"fence", Kind::Fence},
                                                    {"sleep", Kind::Sleep},
                                                    {"matrix", Kind::Matrix},
                                                    {"async_copy", Kind::AsyncCopy},
                                                    {"counted_wait", Kind::CountedWait}}),
                parseEnumName<Flow>(entry["flow"], {{"jump", Flow::Jump},
                                                    {"call", Flow::Call},
                                                    {"return", Flow::Return},
                                                    {"exit", Flow::Exit}}),
                parseEnumName<Space>(entry["space"], {{"global", Space::Global},
                                                      {"local", Space::Local},
                                                      {"shared", Space::Shared},
                                                      {"generic", Space::Generic},
                                                      {"constant", Space::Constant},
                                                      {"texture", Space::Texture}}),
                parseEnumName<Operation>(entry["operation"], {{"load", Operation::Load},
                                                              {"store", Operation::Store},
                                                              {"atomic", Operation::Atomic},
                                                              {"copy", Operation::Copy}}),
                readOpcodeTiming(entry)};
  return row;
}

FeatureEvidence readFeatureEvidence(const YamlNode& entry) {
  return {readWordList(entry["names"]), readWordList(entry["words"])};
}

bool matchesAnyGlob(const std::vector<std::string>& patterns, const std::string& name) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    return pattern[0] == name[0] && fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
  });
}

}  // namespace

const AmdgcnFormTable& getInstructionTable() {
  static const AmdgcnFormTable table = [] {
    AmdgcnFormTable read;
    for (const PackedYaml& file : getBuiltinYaml()) {
      if (!file.path.starts_with("isa/amdgcn/")) continue;
      const YamlNode document = unpackYaml(file);
      for (const YamlNode& entry : document["instructions"].getList())
        read.forms.push_back(readInstructionForm(entry));
      const YamlNode& fields = document["fields"];
      for (const YamlNode& width : fields["widths"].getEntries())
        read.widths[width.key] = static_cast<int>(width.parseNumber());
      for (const YamlNode& counter : fields["counters"].getEntries())
        read.counters[counter.key] = parseCounterMask(counter);
      read.storeCounter = readFeatureEvidence(fields["features"]["store_counter"]);
      read.scratchInstructions = readFeatureEvidence(fields["features"]["scratch_instructions"]);
    }
    return read;
  }();
  return table;
}

const MnemonicMatch& matchMnemonic(std::string_view mnemonic) {
  constexpr std::size_t kMaxNameLength = 64;
  constexpr std::size_t kMaxCachedMnemonics = 4096;
  thread_local std::map<std::string, MnemonicMatch, std::less<>> cache;
  if (mnemonic.size() > kMaxNameLength) mnemonic = {};
  if (const auto cached = cache.find(mnemonic); cached != cache.end()) return cached->second;
  if (cache.size() >= kMaxCachedMnemonics) cache.clear();
  const AmdgcnFormTable& table = getInstructionTable();
  const std::string name(mnemonic);
  MnemonicMatch& match = cache[name];
  for (const AmdgcnForm& form : table.forms) {
    if (matchesAnyGlob(form.names, name)) match.forms.push_back(&form);
  }
  match.impliesStoreCounter = matchesAnyGlob(table.storeCounter.names, name);
  match.impliesScratchInstructions = matchesAnyGlob(table.scratchInstructions.names, name);
  return match;
}

}  // namespace stallscope::amdgcn
