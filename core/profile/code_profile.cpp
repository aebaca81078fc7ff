#include "core/profile/code_profile.h"

#include <fmt/ranges.h>

#include "core/base/i18n.h"
#include "core/profile/accesses/accesses.h"
#include "core/profile/attribution/backward_walk.h"

namespace stallscope {
namespace {

constexpr double kMinModifierAgreement = 0.995;
constexpr std::size_t kMaxOpcodesInNotice = 8;

void addCodeNotices(CodeProfile& profile) {
  const MachineCode& code = *profile.code;
  const OpcodeCheck& check = profile.check;
  std::vector<Notice>& notices = profile.notices;
  if (code.unknownWordCount > 0) {
    notices.push_back({"unknown_instructions",
                       i18nLater("Instructions that Stallscope does not know: {0}. They are shown "
                                 "as they are, and no wait is traced to them.",
                                 code.unknownWordCount)});
  }
  if (!check.mismatchedOpcodes.empty()) {
    const auto listedOpcodes =
        std::span(check.mismatchedOpcodes)
            .first(std::min(check.mismatchedOpcodes.size(), kMaxOpcodesInNotice));
    notices.push_back({"opcode_counts_differ",
                       i18nLater("The decoded instructions do not add up to the report's counts of "
                                 "{0}. No wait is traced to those that may be misread.",
                                 fmt::format("{}", fmt::join(listedOpcodes, ", ")))});
  } else if (check.modifierAgreement < kMinModifierAgreement) {
    notices.push_back({"modifier_counts_differ",
                       i18nLater("The modifiers of some instructions differ from those that the "
                                 "report counted, and may be misread.")});
  }
  if (code.isExcerpt) {
    notices.push_back(
        {"sampled_instructions_only",
         i18nLater(
             "PC samples hold only the instructions that were sampled, so there are no loops, and "
             "s_waitcnt cannot be traced to its loads. A thread trace has both.")});
  }
  if (code.flow.unresolvedBranchCount > 0) {
    notices.push_back({"wild_branches",
                       i18nLater("Branches that lead outside the code: {0}. Loops and causes may "
                                 "be missing.",
                                 code.flow.unresolvedBranchCount)});
  }
  if (code.flow.blocks.size() > kMaxLoopBlocks) {
    notices.push_back({"too_many_branches",
                       i18nLater("The code has too many branches for its loops to be found.")});
  }
}

void findSlowestBeforeBarriers(const Samples& samples, CodeProfile& profile) {
  const std::vector<Instruction>& code = profile.code->instructions;
  BackwardWalk walk(*profile.code, samples[sample_column::kExecuted]);
  for (std::uint32_t barrier = 0; barrier < code.size(); ++barrier) {
    if (code[barrier].getKind() != InstructionKind::Barrier || profile.causedSamples[barrier] <= 0)
      continue;
    double maxSamples = 0;
    walk.walkFrom(barrier, 0, [&](std::uint32_t instructionIndex, unsigned& /*state*/) {
      if (code[instructionIndex].getKind() == InstructionKind::Barrier) return false;
      if (profile.causedSamples[instructionIndex] > maxSamples)
        profile.slowestBeforeBarrier[barrier] = instructionIndex;
      maxSamples = std::max(maxSamples, profile.causedSamples[instructionIndex]);
      return true;
    });
  }
}

}  // namespace

CodeProfile profileCode(const Launch& launch) {
  static const auto kNoProgram = std::make_shared<const Program>();
  static const Samples kNoSamples(0);
  CodeProfile profile{getCachedMachineCode(launch.program ? launch.program : kNoProgram)};
  const Samples& samples = launch.samples ? *launch.samples : kNoSamples;
  profile.check = checkOpcodes(*profile.code, launch);
  profile.causes = traceCauses(*profile.code, samples, profile.check.unverified);
  profile.causedSamples.resize(profile.code->instructions.size());
  for (const CauseLink& link : profile.causes.links)
    profile.causedSamples[link.cause] += link.samples;
  profile.loops = measureLoops(*profile.code, samples);
  findSlowestBeforeBarriers(samples, profile);
  profile.accesses = analyzeAccesses(launch, *profile.code, profile.check.unverified);
  addCodeNotices(profile);
  return profile;
}

}  // namespace stallscope
