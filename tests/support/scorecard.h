#pragma once

#include <string>
#include <vector>

#include "core/advice/gain.h"
#include "core/config/config.h"
#include "tests/support/model_score.h"

namespace stallscope {

// Scores the advice against changes whose effect their authors measured.

/// A row of pairs.tsv.
struct MeasuredChange {
  std::string before;
  std::string repository;
  std::vector<std::string> rules;  ///< The rules that correspond to the change.
  bool isImprovement = false;
  double savedPct = 0;
  ReportPtr report;
  Launch launch;
  Launch launchAfter;
};

/// Reads pairs.tsv and origins.tsv of `dataDirectory`, and the reports that they name.
std::vector<MeasuredChange> readMeasuredChanges(const std::string& dataDirectory);

struct ScoredChange {
  const MeasuredChange* change = nullptr;
  std::size_t rank = 0;  ///< 1-based rank of the first matching finding; 0 if there is none.
  std::string rule;
  Gain gain;
  std::string leadingFindings;
  /// The gain that the model predicts from the changed kernel's measured work. Far from `savedPct`,
  /// it shows a wrong time; far from `gain`, a wrong transformation.
  Value gainFromMeasuredWorkPct;
  /// computeWorkDistance() from the measured work after the change: of the work before it, and of
  /// the transformed work.
  Value unchangedWorkDistance;
  Value predictedWorkDistance;

  bool isFound() const { return change->isImprovement && rank >= 1 && rank <= 3; }
  bool isFalsePositive() const { return !change->isImprovement && gain.percent >= 10; }
  bool isInRange() const {
    return gain.lowPct <= change->savedPct && gain.highPct >= change->savedPct;
  }
};

ScoredChange scoreChange(const MeasuredChange& change, const Config& config);

struct Scorecard {
  std::size_t improvedCount = 0;
  std::size_t foundCount = 0;
  Value medianError;           ///< Over all improvements; one without an estimate counts as 0%.
  std::size_t rangeCount = 0;  ///< Improvements with a range. The next two fields use these.
  std::size_t inRangeCount = 0;
  Value medianWidth;
  std::size_t unimprovedCount = 0;
  std::size_t falsePositiveCount = 0;
};

Scorecard computeScorecard(const std::vector<ScoredChange>& changes);

/// The narrowest `model.range` for which three quarters of the improvements lie in their range.
/// `changes` were scored with `rangePoints`.
double fitRangePoints(const std::vector<ScoredChange>& changes, double rangePoints);

/// Scores each change with the model's constants and range fitted on the other repositories.
/// `crossValidated` is the result of crossValidateModel() for each vendor.
std::vector<ScoredChange> crossValidateAdvice(const std::vector<ScoredChange>& changes,
                                              const std::vector<ModeledLaunch>& crossValidated,
                                              double rangePoints);

}  // namespace stallscope
