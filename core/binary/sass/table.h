#pragma once

#include <deque>
#include <span>

#include "core/binary/sass/fields.h"
#include "core/model/instruction.h"

// The instruction set of sm_70 to sm_120, as resources/isa/sass describes it.
namespace stallscope::sass {

/// The bit fields that encode an operand, and its print format.
struct OperandFormat {
  enum class Type : std::uint8_t {
    Text,
    Register,
    Uniform,
    Predicate,
    UniformPredicate,
    AllPredicates,
    Hex,
    Signed,
    Float32,
    Float64,
    HalfPair,
    BfloatPair,
    Constant,
    Address,
    SpecialRegister,
    Target,
  };

  /// The first alternative whose condition matches replaces this format.
  std::vector<std::pair<Condition, const OperandFormat*>> alternatives;
  Type type = Type::Text;
  BitField bits, negate, inverts, absolute, reuse;
  BitField bank, base, uniform, descriptor, wide;
  Condition showsDescriptor;
  bool showsWidth = false;
  bool complement = false;  ///< The bits are stored inverted.
  bool joined = false;      ///< No comma comes before it.
  int addend = 0;
  int multiplier = 1;
  const Field* field = nullptr;
  const Field* suffix = nullptr;
  std::string prefix, postfix;
};

/// A number that is fixed, or that a field gives.
struct Amount {
  int fixed = 0;
  const Field* field = nullptr;

  int evaluate(Word word) const { return field != nullptr ? field->decodeNumber(word) : fixed; }
};

struct OperandUse {
  const OperandFormat* format = nullptr;
  bool written = false;
  Amount registers;
  Condition when;
};

struct Modifier {
  std::string text;
  const Field* field = nullptr;  ///< If set, replaces `text`.
  Condition when;
};

struct InstructionForm {
  Opcode opcode;
  Condition when;
  Condition conditional;  ///< If given: when the instruction has a condition besides predicates.
  bool uniform = false;   ///< Uses uniform registers and a uniform guard.
  Amount accessBits;
  std::vector<Modifier> modifiers;
  std::vector<OperandUse> operands;
};

class FormTable {
 public:
  /// Throws YamlError.
  explicit FormTable(std::span<const YamlNode> documents);
  FormTable(const FormTable&) = delete;
  FormTable& operator=(const FormTable&) = delete;

  /// Loaded on first use.
  static const FormTable& getBuiltin();

  /// Null for an unknown word.
  const InstructionForm* find(const EncodedInstruction& encoded) const;
  const std::deque<InstructionForm>& getForms() const { return forms_; }

 private:
  friend class TableLoader;
  static constexpr unsigned kOpcodeBits = 12;

  Fields fields_;
  std::map<std::string, OperandFormat, std::less<>> formats_;
  std::deque<InstructionForm> forms_;
  std::vector<std::vector<const InstructionForm*>> formsByOpcode_{std::size_t{1} << kOpcodeBits};
};

}  // namespace stallscope::sass
