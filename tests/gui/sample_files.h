#pragma once

#include <string>
#include <vector>

namespace stallscope {

/// A synthetic launch that stalls on global memory.
struct SampleLaunch {
  std::string kernel = "scale(float*)";
  double durationNs = 1e6;
  double dramPct = 85;
  double flopsPerCycle = 64;
  double samples = 1000;
};

/// An Nsight Compute raw page. Its stalls are 60% long scoreboard, 30% barrier and 10% wait.
std::string makeSampleRawPage(const std::vector<SampleLaunch>& launches = {{}});
/// A source page for "scale.cu" with 1000 samples: 700 on line 3 and 300 on line 4.
std::string makeSampleSourcePage();
/// Busy times of 132 SMs, of which 7, 64 and 120 take twice as long.
std::string makeSamplePerUnitCsv();

}  // namespace stallscope
