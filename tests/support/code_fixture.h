#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/instruction.h"
#include "core/model/launch.h"

namespace stallscope {

// A kernel's code and samples as one struct per instruction, for convenient use in tests.

struct SourceSite {
  std::optional<std::uint64_t> offset;
  SourcePosition position;
  std::vector<SourcePosition> inlinedAt;  ///< Innermost first.
  double samples = 0;
  std::vector<double> reasonSamples;  ///< Parallel to SourceProfile::reasons; empty if all are 0.
  Value instructionsExecuted;
  Value globalSectors;
  Value globalSectorsIdeal;
  Value sharedWavefronts;
  Value sharedWavefrontsIdeal;
  MemorySpace space = MemorySpace::None;
  MemoryOperation operation = MemoryOperation::None;
  int accessBits = 0;
  Value threadsExecuted;
};

struct SourceProfile {
  std::vector<SourceFile> files;
  std::vector<std::string> reasons;
  std::vector<SourceSite> sites;
  // Without these, it has offsets but no instructions:
  int architecture = 0;
  std::string words;
  std::vector<KernelArgument> arguments;
};

/// Gives the launch a program of one function, and its samples.
void setCode(Launch& launch, const SourceProfile& source);

/// Empty for a launch without samples.
SourceProfile extractSourceProfile(const Launch& launch);

}  // namespace stallscope
