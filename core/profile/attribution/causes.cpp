#include "core/profile/attribution/causes.h"

#include <algorithm>
#include <numeric>

#include "core/profile/attribution/candidate_producers.h"

namespace stallscope {
namespace {

class CauseTracer {
 public:
  CauseTracer(const MachineCode& code, const Samples& samples, const std::vector<bool>& unverified)
      : code_(code),
        unverified_(unverified),
        executed_(samples[sample_column::kExecuted]),
        activeThreads_(samples[sample_column::kThreadsPredicatedOn]),
        sectors_(samples[sample_column::kGlobalSectors]),
        wavefronts_(samples[sample_column::kSharedWavefronts]),
        walk_(code, executed_) {}

  /// Appends copies of `wait`, one per cause, whose samples sum to `wait.samples`. Returns false if
  /// no cause is found.
  bool traceStall(CauseLink wait, AttributionStrategy strategy, std::vector<CauseLink>& links) {
    if (!isVerified(wait.waiter)) return false;
    if (strategy == AttributionStrategy::Self) {
      wait.cause = wait.waiter;
      links.push_back(wait);
      return true;
    }
    // Samples and counts come from different replay passes, which may take different paths.
    const bool hasExecutedCandidates = findCandidates(wait.waiter, strategy, true);
    if (!hasExecutedCandidates && !findCandidates(wait.waiter, strategy, false)) return false;
    // An excerpt has a step budget of 0, so its candidates were found without a walk.
    if (walk_.isBudgetExhausted() && !code_.isExcerpt) return false;
    if (!std::all_of(candidates_.begin(), candidates_.end(),
                     [&](const CandidateProducer& candidate) {
                       return isVerified(candidate.instructionIndex);
                     })) {
      return false;
    }
    weights_.clear();
    for (const CandidateProducer& candidate : candidates_) {
      weights_.push_back(hasExecutedCandidates
                             ? computeWeight(candidate.instructionIndex, wait.waiter, strategy)
                             : 1);
    }
    const double samplesPerWeight =
        wait.samples / std::accumulate(weights_.begin(), weights_.end(), 0.0);
    for (std::size_t i = 0; i < candidates_.size(); ++i) {
      const bool isSplit = candidates_.size() > 1;
      links.push_back({wait.waiter, candidates_[i].instructionIndex, wait.reason,
                       candidates_[i].kind, isSplit,
                       isSplit ? samplesPerWeight * weights_[i] : wait.samples});
    }
    return true;
  }

 private:
  bool isVerified(std::uint32_t instructionIndex) const {
    return instructionIndex < code_.instructions.size() &&
           code_.instructions[instructionIndex].isKnown() &&
           (unverified_.empty() || !unverified_[instructionIndex]);
  }

  bool findCandidates(std::uint32_t instructionIndex, AttributionStrategy strategy,
                      bool onlyExecuted) {
    walk_.onlyExecuted = onlyExecuted;
    candidates_ = findCandidateProducers(code_, walk_, instructionIndex, strategy);
    // An instruction whose guard was always false still takes its cycles, but does no work.
    if (onlyExecuted && strategy != AttributionStrategy::Previous &&
        strategy != AttributionStrategy::Branch) {
      std::erase_if(candidates_, [&](const CandidateProducer& candidate) {
        return activeThreads_[candidate.instructionIndex].getNumberOr(1) == 0;
      });
    }
    return !candidates_.empty();
  }

  /// How often `cause` can have stalled `waiter`, times its traffic per execution. Always above 0.
  double computeWeight(std::uint32_t cause, std::uint32_t waiter,
                       AttributionStrategy strategy) const {
    const double executionCount = std::max(executed_.getCount(cause), 1.0);
    const double waitCount =
        executed_.getCount(waiter) >= 1 ? executed_.getCount(waiter) : executionCount;
    const double traffic =
        (sectors_.getCount(cause) + wavefronts_.getCount(cause)) / executionCount;
    return std::min(executionCount, waitCount) *
           (strategy == AttributionStrategy::Previous ? 1 : std::max(traffic, 1.0));
  }

  const MachineCode& code_;
  const std::vector<bool>& unverified_;
  SampleColumn executed_;
  SampleColumn activeThreads_;
  SampleColumn sectors_;
  SampleColumn wavefronts_;
  BackwardWalk walk_;
  std::vector<CandidateProducer> candidates_;
  std::vector<double> weights_;
};

}  // namespace

Causes traceCauses(const MachineCode& code, const Samples& samples,
                   const std::vector<bool>& unverified) {
  std::vector<std::pair<SampleColumn, AttributionStrategy>> reasons;
  for (const std::string& reason : samples.getReasons()) {
    reasons.emplace_back(samples.getStallColumn(reason), getAttributionStrategy(reason));
  }
  Causes causes;
  CauseTracer tracer(code, samples, unverified);
  for (std::uint32_t instructionIndex = 0; instructionIndex < samples.getRowCount();
       ++instructionIndex) {
    for (std::size_t reason = 0; reason < reasons.size(); ++reason) {
      const CauseLink wait{.waiter = instructionIndex,
                           .reason = static_cast<std::uint16_t>(reason),
                           .samples = reasons[reason].first.getCount(instructionIndex)};
      if (wait.samples > 0 && !tracer.traceStall(wait, reasons[reason].second, causes.links)) {
        causes.untraced.push_back(wait);
      }
    }
  }
  return causes;
}

}  // namespace stallscope
