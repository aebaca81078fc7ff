#include "core/binary/sass/table.h"

#include <fmt/format.h>

#include "core/binary/common/opcode_timing.h"
#include "core/config/yaml/packed_yaml.h"

namespace stallscope::sass {
namespace {

// In the order of their enumerations.
constexpr std::string_view kTypeNames =
    "text register uniform predicate uniform_predicate all_predicates hex signed float32 float64 "
    "half_pair bfloat_pair constant address special_register target";
constexpr std::string_view kKindNames =
    "other move integer float16 float32 float64 conversion special_function special_register warp "
    "memory control convergence barrier fence sleep matrix async_matrix matrix_fence matrix_wait "
    "async_copy bulk_copy copy_commit counted_wait mbarrier_arrive mbarrier_wait";
constexpr std::string_view kFlowNames = "next jump indirect_jump call return exit";
constexpr std::string_view kSpaceNames = "none global local shared other generic constant texture";
constexpr std::string_view kOperationNames = "none load store other atomic copy";

constexpr unsigned kFormShift = 9;

/// An entry and the entries that it inherits from through `like`.
class InheritanceChain {
 public:
  using ByName = std::map<std::string_view, const YamlNode*>;

  InheritanceChain(const YamlNode& entry, const ByName& earlier) {
    constexpr std::size_t kMaxChainLength = 16;
    for (const YamlNode* node = &entry;;) {
      chain_.push_back(node);
      const YamlNode& like = (*node)["like"];
      if (like.isNull()) return;
      const auto found = earlier.find(like.getText());
      if (found == earlier.end() || chain_.size() == kMaxChainLength) {
        like.fail(fmt::format("nothing to be like: {}", like.getText()));
      }
      node = found->second;
    }
  }

  const YamlNode& operator[](std::string_view key) const {
    for (const YamlNode* node : chain_) {
      if (const YamlNode& value = (*node)[key]; !value.isNull()) return value;
    }
    return (*chain_.front())[key];
  }

 private:
  std::vector<const YamlNode*> chain_;
};

/// Removes `delimiter` and the suffix after it from `text`, and returns that suffix.
std::string_view takeSuffix(std::string_view& text, char delimiter) {
  const std::size_t position = text.find(delimiter);
  if (position == text.npos) return {};
  const std::string_view tail = text.substr(position + 1);
  text = text.substr(0, position);
  return tail;
}

bool isFieldName(std::string_view text) {
  return !text.empty() && text[0] >= 'a' && text[0] <= 'z';
}

}  // namespace

class TableLoader {
 public:
  explicit TableLoader(FormTable& table) : table_(table) {}

  void addFormat(const YamlNode& node) {
    const InheritanceChain entry(node, formatNodes_);
    formatNodes_[node.key] = &node;
    OperandFormat& format = table_.formats_[node.key];
    format.type = static_cast<OperandFormat::Type>(entry["type"].parseChoice(kTypeNames));
    const std::pair<std::string_view, BitField*> bitFields[] = {
        {"bits", &format.bits},       {"negate", &format.negate},
        {"inverts", &format.inverts}, {"absolute", &format.absolute},
        {"reuse", &format.reuse},     {"bank", &format.bank},
        {"base", &format.base},       {"uniform", &format.uniform},
        {"wide", &format.wide},       {"descriptor", &format.descriptor},
    };
    for (const auto& [key, bits] : bitFields) *bits = parseBits(entry[key].getText(), node);
    format.showsDescriptor = parseCondition(entry["shows_descriptor"].getText(), node);
    format.showsWidth = entry["shows_width"].parseBool();
    format.complement = entry["complement"].parseBool();
    format.joined = entry["joined"].parseBool();
    if (!entry["plus"].isNull()) format.addend = static_cast<int>(entry["plus"].parseNumber());
    if (!entry["times"].isNull())
      format.multiplier = static_cast<int>(entry["times"].parseNumber());
    format.field = findOptionalField(entry["field"]);
    format.suffix = findOptionalField(entry["suffix"]);
    format.prefix = entry["prefix"].getText();
    format.postfix = entry["postfix"].getText();
  }

  /// Call after all formats are added, since an alternative may be a forward reference.
  void linkAlternatives() {
    for (const auto& [name, node] : formatNodes_) {
      auto& alternatives = table_.formats_.find(name)->second.alternatives;
      for (const YamlNode& choice : (*node)["either"].getEntries()) {
        alternatives.emplace_back(parseCondition(choice.key == "else" ? "" : choice.key, choice),
                                  &getFormatByName(choice.getText(), choice));
      }
    }
  }

  void addForm(const YamlNode& node) {
    const InheritanceChain entry(node, formNodes_);
    formNodes_.try_emplace(entry["name"].getText(), &node);
    InstructionForm& instructionForm = table_.forms_.emplace_back();
    instructionForm.opcode = {
        entry["name"].getText(),
        entry["about"].getText(),
        static_cast<InstructionKind>(entry["kind"].parseChoice(kKindNames)),
        static_cast<Flow>(entry["flow"].parseChoice(kFlowNames)),
        static_cast<MemorySpace>(entry["space"].parseChoice(kSpaceNames)),
        static_cast<MemoryOperation>(entry["operation"].parseChoice(kOperationNames)),
        readOpcodeTiming(entry)};
    // The uniform datapath has its own unit.
    if (entry["uniform"].parseBool()) instructionForm.opcode.timing.pipe = Pipe::Other;
    instructionForm.when = parseCondition(entry["when"].getText(), node);
    instructionForm.conditional = parseCondition(entry["conditional"].getText(), node);
    instructionForm.uniform = entry["uniform"].parseBool();
    instructionForm.accessBits = parseAmount(entry["width"].getText(), 0, node);
    for (const std::string_view text : splitNonEmpty(entry["modifiers"].getText())) {
      instructionForm.modifiers.push_back(parseModifier(text, node));
    }
    for (const std::string_view text : splitNonEmpty(entry["operands"].getText())) {
      instructionForm.operands.push_back(parseOperandUse(text, node));
    }
    std::vector<std::string_view> forms = splitNonEmpty(entry["forms"].getText());
    if (forms.empty()) forms.emplace_back("0");
    for (const std::string_view opcode : splitNonEmpty(entry["opcode"].getText())) {
      for (const std::string_view form : forms) {
        const auto key = parseInteger(opcode, node) + (parseInteger(form, node) << kFormShift);
        if (key >= table_.formsByOpcode_.size()) node.fail("the opcode has too many bits");
        table_.formsByOpcode_[key].push_back(&instructionForm);
      }
    }
  }

 private:
  Condition parseCondition(std::string_view text, const YamlNode& errorNode) const {
    return {text, table_.fields_, errorNode};
  }

  const Field* findOptionalField(const YamlNode& name) const {
    return name.isNull() ? nullptr : &getFieldByName(name.getText(), table_.fields_, name);
  }

  const OperandFormat& getFormatByName(std::string_view name, const YamlNode& errorNode) const {
    const auto found = table_.formats_.find(name);
    if (found == table_.formats_.end()) errorNode.fail(fmt::format("no such operand: {}", name));
    return found->second;
  }

  Amount parseAmount(std::string_view text, int fallback, const YamlNode& errorNode) const {
    if (isFieldName(text)) return {.field = &getFieldByName(text, table_.fields_, errorNode)};
    return {text.empty() ? fallback : static_cast<int>(parseInteger(text, errorNode))};
  }

  Modifier parseModifier(std::string_view text, const YamlNode& errorNode) const {
    Modifier parsed{.when = parseCondition(takeSuffix(text, '?'), errorNode)};
    if (isFieldName(text)) {
      parsed.field = &getFieldByName(text, table_.fields_, errorNode);
    } else {
      parsed.text = text;
    }
    return parsed;
  }

  OperandUse parseOperandUse(std::string_view text, const YamlNode& errorNode) const {
    OperandUse use{.written = text.starts_with('=')};
    text.remove_prefix(use.written ? 1 : 0);
    use.when = parseCondition(takeSuffix(text, '?'), errorNode);
    use.registers = parseAmount(takeSuffix(text, '*'), 1, errorNode);
    use.format = &getFormatByName(text, errorNode);
    return use;
  }

  FormTable& table_;
  InheritanceChain::ByName formatNodes_;
  InheritanceChain::ByName formNodes_;
};

FormTable::FormTable(std::span<const YamlNode> documents) {
  TableLoader loader(*this);
  for (const YamlNode& document : documents) {
    for (const YamlNode& node : document["fields"].getEntries())
      fields_[node.key] = parseField(node);
  }
  for (const YamlNode& document : documents) {
    for (const YamlNode& node : document["operands"].getEntries()) loader.addFormat(node);
  }
  loader.linkAlternatives();
  for (const YamlNode& document : documents) {
    for (const YamlNode& node : document["instructions"].getList()) loader.addForm(node);
  }
}

const FormTable& FormTable::getBuiltin() {
  static const FormTable table([] {
    std::vector<YamlNode> documents;
    for (const PackedYaml& file : getBuiltinYaml()) {
      if (file.path.starts_with("isa/sass/")) documents.push_back(unpackYaml(file));
    }
    return documents;
  }());
  return table;
}

const InstructionForm* FormTable::find(const EncodedInstruction& encoded) const {
  for (const InstructionForm* instructionForm :
       formsByOpcode_[encoded.word.extractBits(0, kOpcodeBits)]) {
    if (instructionForm->when.matches(encoded)) return instructionForm;
  }
  return nullptr;
}

}  // namespace stallscope::sass
