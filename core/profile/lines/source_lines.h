#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/program.h"
#include "core/model/samples.h"
#include "core/profile/attribution/cause_link.h"
#include "core/program/code_location.h"

namespace stallscope {

struct LineSamples {
  CodeLocation location;  ///< The line, with its first contributing instruction.

  double samples = 0;
  double percent = 0;                 ///< Of all samples of the kernel.
  std::vector<double> reasonSamples;  ///< Parallel to SourceLines::reasons.
  Value excessGlobalSectors;
  Value excessSharedWavefronts;
  /// The samples attributed to this line, plus its own untraced samples.
  double causedSamples = 0;
  std::vector<double> causedSamplesByReason;  ///< Parallel to SourceLines::reasons.
  std::string dominantCauseLabel;             ///< The label of the largest part of `caused`.
  std::map<std::size_t, WaitKind> waitKinds;  ///< The specific wait kind, by reason index.

  /// False for a line that only causes waits elsewhere.
  bool isMeasured() const {
    return samples > 0 || excessGlobalSectors > 0 || excessSharedWavefronts > 0;
  }
};

struct SampledReason {
  std::string id;  ///< "long_scoreboard"
  std::string label;
  double samples = 0;
};

/// A kernel's samples, aggregated by line.
struct SourceLines {
  std::vector<SourceFile> files;
  std::vector<SampledReason> reasons;
  std::vector<LineSamples> lines;  ///< Most samples first; includes lines that have none.
  std::vector<std::size_t> hottestLineIndexes;  ///< The lines that cause samples, most first.
  bool isTraced = false;  ///< Otherwise each line causes just its own samples.
  double totalSamples = 0;
  bool areStallCycles = false;  ///< Of a thread trace.
  bool hasLineTable = false;
  bool hasInlining = false;  ///< Whether AnalysisOptions::rollUpInlined makes a difference.
};

/// With `rollUpInlined`, inlined code counts towards its outermost call site.
SourceLines aggregateSourceLines(const Program& program, const Samples& samples,
                                 bool rollUpInlined);

}  // namespace stallscope
