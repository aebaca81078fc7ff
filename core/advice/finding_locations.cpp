#include "core/advice/finding_locations.h"

#include <algorithm>
#include <map>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/binary/instructions.h"
#include "core/metrics/launch_facts.h"
#include "core/profile/patterns/code_facts.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxLinesPerFinding = 3;
constexpr double kMinLineShare = 0.1;

std::vector<SiteInstruction> collectStallCauses(const WeightedCode& code,
                                                const std::string& reason) {
  if (!code.getLaunch().samples) return {};
  const Samples& samples = *code.getLaunch().samples;
  const auto index = std::find(samples.getReasons().begin(), samples.getReasons().end(), reason) -
                     samples.getReasons().begin();
  std::vector<SiteInstruction> instructions;
  for (const CauseLink& link : code.getProfile().causes.links) {
    if (link.reason == index && !code.isProducerWait(link.cause))
      instructions.push_back({link.cause, link.samples});
  }
  if (!instructions.empty()) return instructions;
  const SampleColumn waits = samples.getStallColumn(reason);
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    if (waits.getCount(instructionIndex) > 0)
      instructions.push_back({instructionIndex, waits.getCount(instructionIndex)});
  }
  return instructions;
}

/// Maps instructions to positions in user source files, as opposed to library files.
class UserSourceResolver {
 public:
  UserSourceResolver(const WeightedCode& code, const VendorConfig& vendorConfig, bool rollUpInlined)
      : code_(code), program_(*code.getLaunch().program), rollUpInlined_(rollUpInlined) {
    for (const SourceFile& file : program_.files)
      isUserFile_.push_back(!matchesPattern(file.path, vendorConfig.getPattern("library_files")));
  }

  /// Returns `instructionIndex` if it is user code, else the call site of its library function.
  std::uint32_t findUserCallSite(std::uint32_t instructionIndex) const {
    if (!code_.getProfile().hasInstructions()) return instructionIndex;
    const ControlFlow& flow = code_.getCode().flow;
    constexpr int kMaxCallDepth = 8;
    for (int depth = 0; depth < kMaxCallDepth && !isUserSource(findUserPosition(instructionIndex));
         ++depth) {
      const int function = flow.blocks[flow.blockByInstruction[instructionIndex]].function;
      if (function <= 0 || flow.functions[function].callers.empty()) break;
      const std::vector<std::uint32_t>& callers = flow.functions[function].callers;
      const auto getExecutionCount = [&](std::uint32_t block) {
        return code_.getExecutionCount(flow.blocks[block].lastInstruction);
      };
      instructionIndex =
          flow.blocks[*std::max_element(callers.begin(), callers.end(),
                                        [&](std::uint32_t a, std::uint32_t b) {
                                          return getExecutionCount(a) < getExecutionCount(b);
                                        })]
              .lastInstruction;
    }
    return instructionIndex;
  }

  SourcePosition findUserPosition(std::uint32_t instructionIndex) const {
    SourcePosition position = program_.getSourcePosition(instructionIndex, rollUpInlined_);
    if (isUserSource(position)) return position;
    for (const SourcePosition call : program_.collectInlineStack(instructionIndex)) {
      position = call;
      if (isUserSource(position)) break;
    }
    return position;
  }

  bool isUserSource(SourcePosition position) const {
    return position.file >= 0 && static_cast<std::size_t>(position.file) < isUserFile_.size() &&
           isUserFile_[position.file];
  }

 private:
  const WeightedCode& code_;
  const Program& program_;
  bool rollUpInlined_;
  std::vector<bool> isUserFile_;
};

struct InstructionGroup {
  SourcePosition position;
  std::map<std::uint32_t, double> weightByInstruction;
  double weight = 0;
};

/// Groups by line or, without lines, by loop and mnemonic. Sorted by descending weight.
std::vector<InstructionGroup> groupInstructionsByLine(
    const WeightedCode& code, const std::vector<SiteInstruction>& instructions,
    const UserSourceResolver& lines) {
  const bool hasWeights = std::any_of(instructions.begin(), instructions.end(),
                                      [](SiteInstruction entry) { return entry.weight > 0; });
  std::map<std::tuple<int, int, std::uint32_t>, InstructionGroup> byKey;
  for (const SiteInstruction& entry : instructions) {
    const std::uint32_t instructionIndex = lines.findUserCallSite(entry.instructionIndex);
    const SourcePosition position = lines.findUserPosition(instructionIndex);
    const std::uint32_t mnemonicKey = code.getProfile().hasInstructions()
                                          ? code.getCode().mnemonicByInstruction[instructionIndex]
                                          : instructionIndex;
    InstructionGroup& group =
        byKey[position.file >= 0
                  ? std::tuple(position.file, position.line, 0U)
                  : std::tuple(-1, code.getLoopIndex(instructionIndex), mnemonicKey)];
    const double weight =
        hasWeights ? entry.weight : code.getExecutionCount(entry.instructionIndex);
    group.position = position;
    group.weightByInstruction[instructionIndex] += weight;
    group.weight += weight;
  }
  std::vector<InstructionGroup> groups;
  groups.reserve(byKey.size());
  for (auto& entry : byKey) groups.push_back(std::move(entry.second));
  std::stable_sort(
      groups.begin(), groups.end(),
      [](const InstructionGroup& a, const InstructionGroup& b) { return a.weight > b.weight; });
  return groups;
}

FindingLocation makeFindingLocation(const WeightedCode& code, const InstructionGroup& group) {
  const Program& program = *code.getLaunch().program;
  const std::uint32_t heaviestInstruction =
      std::max_element(group.weightByInstruction.begin(), group.weightByInstruction.end(),
                       [](const auto& a, const auto& b) { return a.second < b.second; })
          ->first;
  FindingLocation location{makeInstructionLocation(program, heaviestInstruction, false),
                           {},
                           code.getLoopIndex(heaviestInstruction) + 1};
  if (const int file = group.position.file;
      file >= 0 && static_cast<std::size_t>(file) < program.files.size()) {
    location.file = program.files[file].path;
    location.line = group.position.line;
  }
  for (const auto& entry : group.weightByInstruction) {
    const ProgramRow& programRow = program.rows[entry.first];
    if (programRow.offset && programRow.function == program.rows[heaviestInstruction].function)
      location.offsets.push_back(*programRow.offset);
  }
  return location;
}

/// "conv.cu:18 (LDG.E R4, [R2.64] at 0x1a0 and 3 more in the loop at conv.cu:15)"
std::string describeFindingLocation(const FindingLocation& location, const Program& program,
                                    const LoopNest& nest, bool rollUpInlined) {
  if (location.instruction.empty()) return formatSourceLabel(location);
  std::string code = location.offset ? formatInstructionLabel(location) : location.instruction;
  if (location.offsets.size() > 1)
    code = i18n("{0} and {1} more", code, location.offsets.size() - 1);
  if (location.loop > 0) {
    const CodeLocation backEdge =
        program.getCodeLocation(nest.loops[location.loop - 1].lastInstruction, rollUpInlined);
    code = backEdge.file.empty()
               ? i18n("{0} in loop {1}", code, location.loop)
               : i18n("{0} in the loop at {1}", code, formatSourceLabel(backEdge));
  }
  return location.file.empty() ? code : formatSourceLabel(location) + " (" + code + ")";
}

}  // namespace

void assignFindingLocations(Finding& finding, const RuleLines& lines, const std::string& reason,
                            LaunchScope& scope, bool rollUpInlined) {
  if (!lines.hasLocation || !scope.getLaunch().program) return;
  CodeFacts& facts = scope.getCodeFacts();
  const WeightedCode& code = facts.getCode();
  const bool hasSite = lines.site && !facts.getSite(*lines.site).instructions.empty();
  const std::vector<InstructionGroup> groups = groupInstructionsByLine(
      code, hasSite ? facts.getSite(*lines.site).instructions : collectStallCauses(code, reason),
      UserSourceResolver(code, scope.getVendorConfig(), rollUpInlined));
  if (groups.empty()) return;
  double total = 0;
  for (const InstructionGroup& group : groups) total += group.weight;
  for (const InstructionGroup& group : groups) {
    if (finding.lines.size() == kMaxLinesPerFinding ||
        (!finding.lines.empty() && group.weight < kMinLineShare * total))
      break;
    finding.lines.push_back(makeFindingLocation(code, group));
  }
  const std::string location = describeFindingLocation(
      finding.lines.front(), *code.getLaunch().program, code.getCode().nest, rollUpInlined);
  const std::string share = formatPercent(100 * Value(groups.front().weight) / total);
  if (!code.isSampled() && !code.hasExecutionCounts()) {
    finding.linesNote = i18n("Look first at {0}.", location);
  } else if (groups.size() == 1 && code.getProfile().hasInstructions()) {
    finding.linesNote = i18n("It all comes from {0}.", location);
  } else if (hasSite || code.getProfile().hasInstructions()) {
    finding.linesNote = i18n("{0} causes {1} of this.", location, share);
  } else {
    finding.linesNote = i18n(
        "{0} has {1} of the samples of this stall. A sample marks the instruction that waits; "
        "the cause may be just before it.",
        location, share);
  }
}

}  // namespace stallscope
