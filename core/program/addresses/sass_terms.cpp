#include "core/program/addresses/sass_terms.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/base/strings.h"
#include "core/binary/instructions.h"

namespace stallscope {
namespace {

constexpr std::uint32_t kWordBits = 32;
constexpr std::uint8_t kStackPointer = 1;
constexpr std::uint32_t kTableXor = 0x3c;

std::size_t getRegisterSlot(Registers registers, int word) {
  constexpr std::array<std::size_t, kRegisterFileCount> kFirst = {0, 256, 512, 520};
  return kFirst.at(static_cast<std::size_t>(registers.file)) + registers.first + word;
}

bool isPredicateOperand(const Operand& operand) {
  return operand.kind == Operand::Kind::Register &&
         operand.registers.file >= RegisterFile::Predicate;
}

/// The first slot of a spilled value.
std::optional<std::size_t> findStackSlot(const Instruction& instruction,
                                         const std::vector<Operand>& operands) {
  for (const Operand& operand : operands) {
    const bool onStack = operand.kind == Operand::Kind::Address && operand.uniform.count == 0 &&
                         operand.registers == Registers{RegisterFile::Thread, kStackPointer, 1};
    if (!onStack || operand.value < 0 || instruction.accessBits < kWordBits) continue;
    const std::size_t slot = kFirstStackSlot + static_cast<std::size_t>(operand.value) / 4;
    if (slot + instruction.accessBits / kWordBits <= kTermSlotCount) return slot;
  }
  return {};
}

}  // namespace

class SassTerms::Lowering {
 public:
  Lowering(const Program& program, const MachineCode& code, TermPool& pool)
      : program_(program), code_(code), pool_(pool) {
    rules_.reserve(code.mnemonics.size());
    for (const std::string& mnemonic : code.mnemonics) rules_.push_back(findRule(mnemonic));
  }

  void executeInstruction(std::size_t instructionIndex, TermState& state) {
    const Instruction& instruction = code_.instructions[instructionIndex];
    if (!instruction.isKnown()) return state.fill(kUnknownTerm);
    const bool spills = instruction.getSpace() == MemorySpace::Local;
    if (instruction.writes.empty() && !spills) return;
    const Rule rule = rules_[code_.mnemonicByInstruction[instructionIndex]];
    beginInstruction(instructionIndex, state, rule != nullptr);
    results_.clear();
    if (rule != nullptr) (this->*rule)();

    const TermId guard = buildGuardTerm();
    TermId rest = kZeroTerm;
    for (const Registers written : instruction.writes) {
      for (int word = 0; word < written.count; ++word) {
        const std::size_t slot = getRegisterSlot(written, word);
        if (std::any_of(results_.begin(), results_.end(),
                        [&](const auto& result) { return result.first == slot; })) {
          continue;
        }
        if (rest == kZeroTerm) rest = buildOpaqueTerm();
        results_.emplace_back(slot, rest);
      }
    }
    for (const auto& [slot, term] : results_) {
      if (guard == kOnesTerm || state[slot] == kUnknownTerm) {
        state[slot] = term;
      } else {
        state[slot] = instruction.guardNegated
                          ? pool_.makeSelect(getGuardRegisterTerm(), state[slot], term)
                          : pool_.makeSelect(guard, term, state[slot]);
      }
    }
  }

  TermId buildCondition(std::size_t instructionIndex, TermState& state) {
    const Instruction& instruction = code_.instructions[instructionIndex];
    if (!instruction.conditional) return kOnesTerm;
    const bool branches = instruction.getFlow() != Flow::Next;
    beginInstruction(instructionIndex, state, branches);
    // A branch may also depend on whether the warp is converged.
    if (branches && (hasModifier("DIV") || hasModifier("CONV"))) return kUnknownTerm;
    TermId condition = buildGuardTerm();
    for (std::size_t i = 0; i < inputPredicates_.size(); ++i)
      condition = pool_.makeAnd(condition, readPredicate(i));
    return condition;
  }

  AddressTerm buildAddress(std::size_t instructionIndex, TermState& state) {
    beginInstruction(instructionIndex, state, true);
    const Operand* address = findLastAddressOperand();
    if (address == nullptr) return {};
    return {buildIndexTerm(*address), static_cast<std::uint32_t>(address->value)};
  }

  void addWrittenSlots(std::size_t instructionIndex, TermSlots& slots) const {
    const Instruction& instruction = code_.instructions[instructionIndex];
    if (!instruction.isKnown()) slots.set();
    for (const Registers written : instruction.writes) {
      for (int word = 0; word < written.count; ++word) slots.set(getRegisterSlot(written, word));
    }
    if (instruction.getSpace() != MemorySpace::Local || !instruction.writes.empty()) return;
    if (const auto slot =
            findStackSlot(instruction, decodeInstructionOperands(program_, instructionIndex))) {
      for (std::size_t word = 0; word < instruction.accessBits / kWordBits; ++word) {
        slots.set(*slot + word);
      }
    }
  }

  const KernelArgument* findArgumentAtOffset(std::uint32_t offset) const {
    const std::vector<KernelArgument>& all = program_.arguments;
    const auto found = std::find_if(all.begin(), all.end(), [&](const KernelArgument& argument) {
      return offset - argument.offset < argument.bytes;
    });
    return found == all.end() ? nullptr : &*found;
  }

  int findArgumentNumber(const Term& term) const {
    const bool isConstant = term.op == TermOp::Constant || term.op == TermOp::Pointer;
    const KernelArgument* argument = isConstant ? findArgumentAtOffset(term.value) : nullptr;
    return argument == nullptr ? 0 : static_cast<int>(argument - program_.arguments.data()) + 1;
  }

 private:
  using Rule = void (Lowering::*)();

  /// A 64-bit value, or a 32-bit value with a zero high word.
  struct Pair {
    TermId low = kZeroTerm;
    TermId high = kZeroTerm;
    bool negated = false;
  };

  static Rule findRule(std::string_view mnemonic) {
    static const std::map<std::string_view, Rule> kRules = {
        {"MOV", &Lowering::lowerMove},
        {"LDC", &Lowering::lowerMove},
        {"LDCU", &Lowering::lowerMove},
        {"R2UR", &Lowering::lowerMoveToUniform},
        {"S2R", &Lowering::lowerSpecialRegister},
        {"S2UR", &Lowering::lowerSpecialRegister},
        {"CS2R", &Lowering::lowerSpecialRegister},
        {"CS2UR", &Lowering::lowerSpecialRegister},
        {"IADD3", &Lowering::lowerAdd},
        {"IADD", &Lowering::lowerAdd},
        {"VIADD", &Lowering::lowerAdd},
        {"IMAD", &Lowering::lowerMultiplyAdd},
        {"LEA", &Lowering::lowerShiftAdd},
        {"SHF", &Lowering::lowerShift},
        {"LOP3", &Lowering::lowerLogic},
        {"PLOP3", &Lowering::lowerPredicateLogic},
        {"ISETP", &Lowering::lowerCompare},
        {"SEL", &Lowering::lowerSelect},
        {"IMNMX", &Lowering::lowerMinMax},
        {"VIMNMX", &Lowering::lowerMinMax},
        {"VIMNMX3", &Lowering::lowerMinMax},
        {"VIADDMNMX", &Lowering::lowerMinMax},
        {"IABS", &Lowering::lowerAbsolute},
        {"SGXT", &Lowering::lowerExtend},
        {"PRMT", &Lowering::lowerPermute},
        {"SHFL", &Lowering::lowerShuffle},
        {"I2F", &Lowering::lowerConvert},
        {"I2FP", &Lowering::lowerConvert},
        {"F2I", &Lowering::lowerConvert},
        {"MUFU", &Lowering::lowerReciprocal},
        {"FMUL", &Lowering::lowerFloatMultiply},
        {"HFMA2", &Lowering::lowerHalfFmaAsMove},
        {"LDG", &Lowering::lowerLoad},
        {"LDS", &Lowering::lowerLoad},
        {"LD", &Lowering::lowerLoad},
        {"LDL", &Lowering::lowerSpillLoad},
        {"STL", &Lowering::lowerSpillStore}};
    std::string_view name = mnemonic.substr(0, mnemonic.find('.'));
    dropPrefix(name, "U");
    const auto rule = kRules.find(name);
    const bool isSupported = !contains(mnemonic, "16x2") && !contains(mnemonic, "?");
    return rule != kRules.end() && isSupported ? rule->second : nullptr;
  }

  void beginInstruction(std::size_t instructionIndex, TermState& state, bool needsOperands) {
    instructionIndex_ = static_cast<std::uint32_t>(instructionIndex);
    state_ = &state;
    instruction_ = &code_.instructions[instructionIndex];
    mnemonic_ = code_.mnemonics[code_.mnemonicByInstruction[instructionIndex]];
    operands_ = needsOperands ? decodeInstructionOperands(program_, instructionIndex)
                              : std::vector<Operand>();
    target_ = {};
    for (std::vector<const Operand*>* list : {&sources_, &inputPredicates_, &outputPredicates_})
      list->clear();
    for (const Operand& operand : operands_) {
      if (isPredicateOperand(operand)) {
        (operand.written ? outputPredicates_ : inputPredicates_).push_back(&operand);
      } else if (operand.written) {
        target_ = operand.registers;
      } else {
        sources_.push_back(&operand);
      }
    }
  }

  bool hasModifier(std::string_view modifier) const {
    for (std::size_t position = mnemonic_.find('.'); position != mnemonic_.npos;) {
      const std::size_t end = mnemonic_.find('.', position + 1);
      if (mnemonic_.substr(position + 1, end - position - 1) == modifier) return true;
      position = end;
    }
    return false;
  }
  std::uint32_t isSigned() const { return hasModifier("U32") || hasModifier("U64") ? 0 : 1; }

  // Reading

  TermId getGuardRegisterTerm() const {
    return instruction_->guard.count > 0 ? (*state_)[getRegisterSlot(instruction_->guard, 0)]
                                         : kOnesTerm;
  }
  TermId buildGuardTerm() {
    return instruction_->guardNegated ? pool_.makeNot(getGuardRegisterTerm())
                                      : getGuardRegisterTerm();
  }

  /// Under a guard, a register holds what was written under that guard.
  TermId readSlot(std::size_t slot) {
    const TermId id = (*state_)[slot];
    const Term& term = pool_[id];
    if (term.op != TermOp::Select || term.inputs[0] != getGuardRegisterTerm()) return id;
    return term.inputs[instruction_->guardNegated ? 2 : 1];
  }
  TermId readRegister(Registers registers, int word = 0) {
    return word < registers.count ? readSlot(getRegisterSlot(registers, word)) : kZeroTerm;
  }

  TermId buildIndexTerm(const Operand& operand) {
    const TermId base = readRegister(operand.registers);
    return pool_.makeSum(
        operand.scale == 1 ? base : pool_.makeProduct(base, pool_.makeNumber(operand.scale)),
        readRegister(operand.uniform));
  }

  TermId readConstant(std::uint32_t bank, std::uint32_t offset) {
    const std::uint32_t key = bank << 20 | offset;
    TermId& id = constants_[key];
    if (id != kZeroTerm) return id;
    const std::uint32_t axis = (key - (program_.architecture >= 100 ? 0x360 : 0)) / 4;
    if (axis < 3) return id = pool_.makeTerm(TermOp::BlockSize, {}, axis);
    const KernelArgument* argument = findArgumentAtOffset(key);
    // The upper half of a size is 0, and that of a pointer is irrelevant.
    if (argument != nullptr && argument->bytes == 8 && key == argument->offset + 4) {
      return id = pool_.makeTerm(TermOp::Phi, {kZeroTerm});
    }
    id = pool_.makeTerm(TermOp::Constant, {}, key);
    if (id != kUnknownTerm && argument != nullptr && argument->bytes >= 8 && key % 8 == 0) {
      pool_[id].base = id;
    }
    return id;
  }

  TermId readRawOperand(const Operand& operand, int word) {
    switch (operand.kind) {
      case Operand::Kind::Register:
        return readRegister(operand.registers, word);
      case Operand::Kind::Integer:
      case Operand::Kind::Float:
        return pool_.makeNumber(static_cast<std::uint32_t>(operand.value >> (word > 0 ? 32 : 0)));
      case Operand::Kind::Constant: {
        const auto offset = static_cast<std::uint32_t>(operand.value) + 4 * word;
        const TermId index = buildIndexTerm(operand);
        return index == kZeroTerm ? readConstant(operand.bank, offset)
                                  : pool_.makeTerm(TermOp::Loaded, {index}, offset);
      }
      default:
        return kUnknownTerm;
    }
  }

  /// Without the operand's minus sign, which Pair::negated keeps.
  Pair readSourcePair(std::size_t index, bool wide) {
    if (index >= sources_.size()) return {};
    const Operand& operand = *sources_[index];
    const auto readHalf = [&](int word) {
      return operand.inverted ? pool_.makeNot(readRawOperand(operand, word))
                              : readRawOperand(operand, word);
    };
    return {readHalf(0), wide ? readHalf(1) : kZeroTerm, operand.negated};
  }
  TermId buildLowWord(const Pair& value) {
    return value.negated ? pool_.makeProduct(value.low, kOnesTerm) : value.low;
  }
  TermId readSource(std::size_t index) { return buildLowWord(readSourcePair(index, false)); }
  std::uint32_t getImmediate(std::size_t index) const {
    return index < sources_.size() ? static_cast<std::uint32_t>(sources_[index]->value) : 0;
  }

  TermId readPredicate(std::size_t index) {
    if (index >= inputPredicates_.size()) return kZeroTerm;
    const Operand& operand = *inputPredicates_[index];
    const TermId term = operand.registers.count > 0 ? readRegister(operand.registers) : kOnesTerm;
    return operand.inverted ? pool_.makeNot(term) : term;
  }

  const Operand* findLastAddressOperand() const {
    const auto found = std::find_if(sources_.rbegin(), sources_.rend(), [](const Operand* operand) {
      return operand->kind == Operand::Kind::Address;
    });
    return found == sources_.rend() ? nullptr : *found;
  }

  /// The result of an instruction that has no rule: warp-uniform if its sources are.
  TermId buildOpaqueTerm() {
    const InstructionKind kind = instruction_->getKind();
    if (instruction_->getOperation() == MemoryOperation::Atomic ||
        kind == InstructionKind::Matrix || kind == InstructionKind::Warp ||
        instruction_->reads.empty()) {
      return kUnknownTerm;
    }
    std::array<TermId, 3> inputs{};
    std::size_t count = 0;
    for (const Registers read : instruction_->reads) {
      if (read == instruction_->guard) continue;
      if (count == inputs.size()) return kUnknownTerm;
      inputs[count++] = readRegister(read);
    }
    return pool_.makeTerm(TermOp::Opaque, inputs, instructionIndex_);
  }

  // Writing

  void writeResult(TermId term, int word = 0) {
    if (word < target_.count) results_.emplace_back(getRegisterSlot(target_, word), term);
  }
  bool writesPredicate(std::size_t index) const {
    return index < outputPredicates_.size() && outputPredicates_[index]->registers.count > 0;
  }
  void writePredicate(std::size_t index, TermId term) {
    if (writesPredicate(index))
      results_.emplace_back(getRegisterSlot(outputPredicates_[index]->registers, 0), term);
  }

  // Arithmetic

  TermId buildShift(TermId low, TermId shiftAmount, TermId high, std::uint32_t flags) {
    return pool_.makeTerm(TermOp::Shift, {low, shiftAmount, high}, flags);
  }
  TermId buildSignMask(TermId term) { return pool_.makeTerm(TermOp::Less, {term, kZeroTerm}, 1); }

  TermId buildCarries(const std::array<Pair, 3>& terms) {
    std::array<TermId, 3> inputs{};
    std::uint32_t ones = 0;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      inputs[i] = terms[i].negated ? pool_.makeNot(terms[i].low) : terms[i].low;
      ones += terms[i].negated ? 1 : 0;
    }
    return pool_.makeTerm(TermOp::Carries, inputs, ones);
  }

  TermId addCarryIn(TermId term) {
    if (!hasModifier("X")) return term;
    return pool_.makeSum(
        term, pool_.makeProduct(pool_.makeSum(readPredicate(0), readPredicate(1)), kOnesTerm));
  }

  /// Adds, and sets the carry predicates.
  Pair buildSumWithCarry(const std::array<Pair, 3>& terms, bool wide) {
    Pair result{
        pool_.makeSum(buildLowWord(terms[0]), buildLowWord(terms[1]), buildLowWord(terms[2]))};
    if (!wide) {
      for (std::uint32_t i = 0; i < 2; ++i) {
        if (writesPredicate(i))
          writePredicate(i,
                         pool_.makeTerm(TermOp::Less, {pool_.makeNumber(i), buildCarries(terms)}));
      }
      return {addCarryIn(result.low)};
    }
    const auto high = [&](const Pair& term) {
      return term.negated ? pool_.makeNot(term.high) : term.high;
    };
    result.high = pool_.makeSum(pool_.makeSum(high(terms[0]), high(terms[1]), high(terms[2])),
                                buildCarries(terms));
    return result;
  }

  void lowerAdd() {
    const bool wide = hasModifier("64");
    const Pair result = buildSumWithCarry(
        {readSourcePair(0, wide), readSourcePair(1, wide), readSourcePair(2, wide)}, wide);
    writeResult(result.low);
    writeResult(result.high, 1);
  }

  void lowerMultiplyAdd() {
    const bool wide = hasModifier("WIDE") || hasModifier("HI");
    const TermId a = readSource(0);
    const TermId b = readSource(1);
    const Pair product{pool_.makeProduct(a, b),
                       wide ? pool_.makeTerm(TermOp::ProductHigh, {a, b}, isSigned()) : kZeroTerm};
    // The addend comes first, as it is the likelier base.
    const Pair addend = readSourcePair(2, wide);
    const Pair result = buildSumWithCarry({addend, product}, wide);
    if (wide && writesPredicate(0)) {
      writePredicate(0, pool_.makeTerm(TermOp::Less, {result.high, addend.high}));
    }
    writeResult(hasModifier("HI") ? addCarryIn(result.high)
                : wide            ? addCarryIn(result.low)
                                  : result.low);
    writeResult(result.high, 1);
  }

  void lowerShiftAdd() {
    Pair a = readSourcePair(0, false);
    const TermId shiftAmount = readSource(sources_.size() - 1);
    if (hasModifier("HI")) {
      const TermId upperWord = hasModifier("SX32") ? buildSignMask(a.low) : readSource(2);
      a.low = buildShift(buildLowWord(a), shiftAmount, upperWord, shift_flag::kHigh);
    } else {
      a.low = buildShift(buildLowWord(a), shiftAmount, kZeroTerm, 0);
    }
    writeResult(buildSumWithCarry({readSourcePair(1, false), Pair{a.low}}, false).low);
  }

  void lowerShift() {
    using namespace shift_flag;
    writeResult(buildShift(readSource(0), readSource(1), readSource(2),
                           (hasModifier("R") ? kRight : 0) | (hasModifier("HI") ? kHigh : 0) |
                               (hasModifier("W") ? kWraps : 0) |
                               (hasModifier("S32") || hasModifier("S64") ? kSigned : 0) |
                               (hasModifier("U64") || hasModifier("S64") ? kWide : 0)));
  }

  void lowerLogic() {
    const TermId bits = pool_.makeTerm(TermOp::Logic, {readSource(0), readSource(1), readSource(2)},
                                       getImmediate(3));
    writeResult(bits);
    if (!writesPredicate(0)) return;
    const TermId nonZero = pool_.makeTerm(TermOp::Less, {kZeroTerm, bits});
    writePredicate(0, hasModifier("PAND") ? pool_.makeAnd(nonZero, readPredicate(0))
                                          : pool_.makeOr(nonZero, readPredicate(0)));
  }

  void lowerPredicateLogic() {
    for (std::size_t i = 0; i < 2; ++i) {
      if (writesPredicate(i))
        writePredicate(
            i, pool_.makeTerm(TermOp::Logic, {readPredicate(0), readPredicate(1), readPredicate(2)},
                              getImmediate(i)));
    }
  }

  TermId buildComparison(TermId a, TermId b, std::uint32_t sign) {
    if (hasModifier("F") || hasModifier("T")) return hasModifier("T") ? kOnesTerm : kZeroTerm;
    if (hasModifier("GT") || hasModifier("LE")) std::swap(a, b);
    const TermId result = pool_.makeTerm(
        hasModifier("EQ") || hasModifier("NE") ? TermOp::Equal : TermOp::Less, {a, b}, sign);
    return hasModifier("NE") || hasModifier("GE") || hasModifier("LE") ? pool_.makeNot(result)
                                                                       : result;
  }

  void lowerCompare() {
    const bool wide = hasModifier("U64") || hasModifier("S64");
    const Pair a = readSourcePair(0, wide);
    const Pair b = readSourcePair(1, wide);
    TermId result = buildComparison(a.low, b.low, wide ? 0 : isSigned());
    if (wide) {
      result = pool_.makeSelect(pool_.makeTerm(TermOp::Equal, {a.high, b.high}), result,
                                buildComparison(a.high, b.high, isSigned()));
    } else if (hasModifier("EX")) {
      result =
          pool_.makeSelect(pool_.makeTerm(TermOp::Equal, {a.low, b.low}), readPredicate(1), result);
    }
    const auto combinePredicate = [&](TermId comparison) {
      if (hasModifier("XOR"))
        return pool_.makeTerm(TermOp::Logic, {comparison, readPredicate(0)}, kTableXor);
      return hasModifier("OR") ? pool_.makeOr(comparison, readPredicate(0))
                               : pool_.makeAnd(comparison, readPredicate(0));
    };
    writePredicate(0, combinePredicate(result));
    if (writesPredicate(1)) writePredicate(1, combinePredicate(pool_.makeNot(result)));
  }

  void lowerSelect() {
    const Pair a = readSourcePair(0, target_.count > 1);
    const Pair b = readSourcePair(1, target_.count > 1);
    writeResult(pool_.makeSelect(readPredicate(0), a.low, b.low));
    writeResult(pool_.makeSelect(readPredicate(0), a.high, b.high), 1);
  }

  /// For 64-bit operands, the upper halves are assumed equal.
  void lowerMinMax() {
    const bool adds = contains(mnemonic_, "ADD");
    TermId best = adds ? pool_.makeSum(readSource(0), readSource(1)) : readSource(0);
    for (std::size_t i = adds ? 2 : 1; i < sources_.size(); ++i) {
      const TermId other = readSource(i);
      const TermId less = pool_.makeTerm(TermOp::Less, {best, other}, isSigned());
      best = pool_.makeSelect(pool_.makeTerm(TermOp::Logic, {less, readPredicate(0)}, kTableXor),
                              other, best);
    }
    writeResult(hasModifier("RELU") ? pool_.makeSelect(buildSignMask(best), kZeroTerm, best)
                                    : best);
    if (target_.count > 1) writeResult(readSourcePair(0, true).high, 1);
  }

  void lowerAbsolute() {
    const TermId a = readSource(0);
    writeResult(pool_.makeSelect(buildSignMask(a), pool_.makeProduct(a, kOnesTerm), a));
  }

  TermId buildExtension(TermId term, TermId bits, bool sign) {
    using namespace shift_flag;
    const TermId rest =
        pool_.makeSum(pool_.makeNumber(kWordBits), pool_.makeProduct(bits, kOnesTerm));
    return buildShift(kZeroTerm, rest, buildShift(term, rest, kZeroTerm, 0),
                      kRight | kHigh | (sign ? kSigned : 0));
  }
  void lowerExtend() { writeResult(buildExtension(readSource(0), readSource(1), isSigned() != 0)); }

  void lowerPermute() {
    if (!contains(mnemonic_, "."))
      writeResult(pool_.makeTerm(TermOp::Permute, {readSource(0), readSource(1), readSource(2)}));
  }

  // Integer division is compiled to these operations.

  void lowerConvert() {
    if (contains(mnemonic_, "64") || contains(mnemonic_, "F16") || contains(mnemonic_, "8")) return;
    const bool sign = !hasModifier("U32") && !hasModifier("U16");
    if (sources_.empty() || sources_[0]->negated || sources_[0]->absolute) return;
    if (contains(mnemonic_, "F2I"))
      return writeResult(pool_.makeTerm(TermOp::ToInteger, {readSource(0)}, sign ? 1 : 0));
    const TermId integer = contains(mnemonic_, "16")
                               ? buildExtension(readSource(0), pool_.makeNumber(16), sign)
                               : readSource(0);
    writeResult(pool_.makeTerm(TermOp::ToFloat, {integer}, sign ? 1 : 0));
  }
  bool hasUnmodifiedSources() const {
    return std::none_of(sources_.begin(), sources_.end(), [](const Operand* operand) {
      return operand->negated || operand->absolute;
    });
  }
  void lowerReciprocal() {
    if (mnemonic_ == "MUFU.RCP" && hasUnmodifiedSources())
      writeResult(pool_.makeTerm(TermOp::Reciprocal, {readSource(0)}));
  }
  void lowerFloatMultiply() {
    if (hasUnmodifiedSources())
      writeResult(pool_.makeTerm(TermOp::FloatProduct, {readSource(0), readSource(1)}));
  }

  // Moves

  void lowerMove() {
    for (int word = 0; !sources_.empty() && word < target_.count; ++word) {
      writeResult(readRawOperand(*sources_[0], word), word);
    }
  }

  /// Compilers load an integer as 0 * 0 + two halves, to use an idle unit.
  void lowerHalfFmaAsMove() {
    const auto isZero = [](const Operand* operand) {
      return operand->kind == Operand::Kind::Register && operand->registers.count == 0;
    };
    if (sources_.size() == 3 && isZero(sources_[0]) && isZero(sources_[1]))
      writeResult(readSource(2));
  }

  void lowerMoveToUniform() {
    writeResult(pool_.makeTerm(TermOp::Shuffle, {readSource(0), kZeroTerm}));
  }

  void lowerShuffle() {
    constexpr std::uint32_t kFullWarpClamp = 31;
    if (hasModifier("IDX") && getImmediate(2) == kFullWarpClamp)
      writeResult(pool_.makeTerm(TermOp::Shuffle, {readSource(0), readSource(1)}));
  }

  void lowerSpecialRegister() {
    constexpr std::uint32_t kLaneId = 0, kThreadX = 0x21, kBlockX = 0x25, kZero = 0xff;
    constexpr std::uint32_t kFirstWindow = 0x2c, kLastWindow = 0x37, kBlockInCluster = 0x88;
    const std::uint32_t number = getImmediate(0);
    TermId term = kUnknownTerm;
    if (number == kZero) term = kZeroTerm;
    if (number == kLaneId) term = pool_.makeTerm(TermOp::Lane);
    if (number - kThreadX < 3) term = pool_.makeTerm(TermOp::Thread, {}, number - kThreadX);
    if (number - kBlockX < 3) term = pool_.makeTerm(TermOp::Block, {}, number - kBlockX);
    if (number == kBlockInCluster) term = pool_.makeTerm(TermOp::Block);
    if (number >= kFirstWindow && number <= kLastWindow)
      term = pool_.makeTerm(TermOp::Phi, {kZeroTerm});
    for (int word = 0; word < target_.count; ++word) writeResult(term, word);
  }

  // Memory

  void lowerLoad() {
    const Operand* address = findLastAddressOperand();
    const TermId index = address != nullptr ? buildIndexTerm(*address) : kUnknownTerm;
    // A generic pointer may point to the stack, which is thread-private.
    const bool mayBeStack =
        instruction_->getSpace() == MemorySpace::Generic && pool_[index].base == kZeroTerm;
    for (int word = 0; word < target_.count; ++word) {
      const auto offset = static_cast<std::uint32_t>(address != nullptr ? address->value : 0);
      writeResult(
          mayBeStack ? kUnknownTerm : pool_.makeTerm(TermOp::Loaded, {index}, offset + 4 * word),
          word);
    }
  }

  void lowerSpillLoad() {
    const std::optional<std::size_t> slot = findStackSlot(*instruction_, operands_);
    for (int word = 0; word < target_.count; ++word)
      writeResult(slot ? readSlot(*slot + word) : kUnknownTerm, word);
  }

  void lowerSpillStore() {
    const std::optional<std::size_t> slot = findStackSlot(*instruction_, operands_);
    if (!slot) return;
    for (int word = 0; word < static_cast<int>(instruction_->accessBits / kWordBits); ++word) {
      results_.emplace_back(*slot + word, readRawOperand(*sources_.back(), word));
    }
  }

  const Program& program_;
  const MachineCode& code_;
  TermPool& pool_;
  std::vector<Rule> rules_;  ///< For each mnemonic.
  std::unordered_map<std::uint32_t, TermId> constants_;

  // The current instruction:
  std::uint32_t instructionIndex_ = 0;
  TermState* state_ = nullptr;
  const Instruction* instruction_ = nullptr;
  std::string_view mnemonic_;
  std::vector<Operand> operands_;
  Registers target_;
  std::vector<const Operand*> sources_;
  std::vector<const Operand*> inputPredicates_;   ///< Read by the instruction.
  std::vector<const Operand*> outputPredicates_;  ///< Written by the instruction.
  std::vector<std::pair<std::size_t, TermId>> results_;
};

SassTerms::SassTerms(const Program& program, const MachineCode& code, TermPool& pool)
    : lowering_(std::make_unique<Lowering>(program, code, pool)) {}

SassTerms::~SassTerms() = default;

void SassTerms::executeInstruction(std::size_t instructionIndex, TermState& state) {
  lowering_->executeInstruction(instructionIndex, state);
}

TermId SassTerms::buildCondition(std::size_t instructionIndex, TermState& state) {
  return lowering_->buildCondition(instructionIndex, state);
}

AddressTerm SassTerms::buildAddress(std::size_t instructionIndex, TermState& state) {
  return lowering_->buildAddress(instructionIndex, state);
}

void SassTerms::addWrittenSlots(std::size_t instructionIndex, TermSlots& slots) const {
  lowering_->addWrittenSlots(instructionIndex, slots);
}

int SassTerms::findArgumentNumber(const Term& term) const {
  return lowering_->findArgumentNumber(term);
}

TermSlots getReturnValueSlots() { return {0xfff0}; }

}  // namespace stallscope
