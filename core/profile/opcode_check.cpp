#include "core/profile/opcode_check.h"

#include <map>

namespace stallscope {
namespace {

struct OpcodeCounts {
  double decoded = 0;
  double reported = 0;
};

using CountsByOpcode = std::map<std::string_view, OpcodeCounts>;

Value computeAgreementFraction(CountsByOpcode& counts, std::span<const MetricInstance> reported) {
  for (const MetricInstance& instance : reported) counts[instance.label].reported += instance.value;
  if (reported.empty()) return Value::makeNotCollected();
  double matchingCount = 0;
  double total = 0;
  for (const auto& [name, count] : counts) {
    matchingCount += std::min(count.decoded, count.reported);
    total += count.reported;
  }
  return Value(matchingCount) / total;
}

}  // namespace

OpcodeCheck checkOpcodes(const MachineCode& code, const Launch& launch) {
  static const MetricId kByOpcode = internMetricName("sass__inst_executed_per_opcode");
  static const MetricId kByMnemonic =
      internMetricName("sass__inst_executed_per_opcode_with_modifier_all");
  OpcodeCheck check;
  if (!launch.samples || code.instructions.empty()) return check;
  const SampleColumn executed = (*launch.samples)[sample_column::kExecuted];
  if (!executed.isCollected()) return check;
  std::vector<double> executions(code.mnemonics.size());
  for (std::size_t instructionIndex = 0; instructionIndex < code.instructions.size();
       ++instructionIndex) {
    executions[code.mnemonicByInstruction[instructionIndex]] += executed.getCount(instructionIndex);
  }
  CountsByOpcode opcodes;
  CountsByOpcode mnemonics;
  for (std::size_t i = 1; i < executions.size(); ++i) {
    const std::string_view mnemonic = code.mnemonics[i];
    mnemonics[mnemonic].decoded += executions[i];
    opcodes[mnemonic.substr(0, mnemonic.find('.'))].decoded += executions[i];
  }
  check.modifierAgreement =
      computeAgreementFraction(mnemonics, launch.metrics.getInstances(kByMnemonic));
  check.opcodeAgreement = computeAgreementFraction(opcodes, launch.metrics.getInstances(kByOpcode));
  if (!check.opcodeAgreement.isNumber()) return check;
  for (const auto& [name, count] : opcodes) {
    if (count.decoded != count.reported) check.mismatchedOpcodes.emplace_back(name);
  }
  if (check.mismatchedOpcodes.empty()) return check;
  for (const Instruction& instruction : code.instructions) {
    const auto count = instruction.isKnown() ? opcodes[instruction.opcode->name] : OpcodeCounts();
    check.unverified.push_back(count.decoded > count.reported);
  }
  return check;
}

}  // namespace stallscope
