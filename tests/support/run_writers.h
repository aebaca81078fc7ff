#pragma once

#include <cstddef>
#include <ostream>
#include <string>
#include <vector>

// Synthetic traces of whole runs. Times are in microseconds.
namespace stallscope {

struct TracedKernel {
  std::string name;
  double microseconds = 0;
  int blocks = 1;
  std::string torchOperator = "aten::step";
};

/// The kernels of the demo's report, and one that it lacks.
std::vector<TracedKernel> makeDemoRunKernels();

/// Writes a PyTorch trace. Each step copies for 100 µs, runs each kernel after `gap`, and
/// synchronizes. `frameCount` Python call events per kernel give it a realistic size.
void writeTorchTrace(std::ostream& out, const std::vector<TracedKernel>& kernels,
                     std::size_t stepCount, double gap, int frameCount = 0);

struct TracedLaunch {
  std::string name = "k";
  double callTime = 0;  ///< The launch call takes 2 µs.
  double start = 0;
  double duration = 0;
  int stream = 7;
  int thread = 1;
  int gpu = 0;  ///< Each GPU is used by a process of its own.
  int grid = 1000;
  int block = 256;
  std::string call = "cudaLaunchKernel";  ///< Empty if the trace lacks the call.
  std::string category = "kernel";
};

/// Builds a PyTorch trace from single events, for GPUs with 100 SMs.
class TraceBuilder {
 public:
  TraceBuilder& addLaunch(const TracedLaunch& launch);
  TraceBuilder& addCall(const std::string& name, double start, double duration, int thread = 1);
  TraceBuilder& addRange(const std::string& name, double start, double duration, int thread = 1);
  /// Appends `text` verbatim as an element of the event array.
  TraceBuilder& addRawEvent(const std::string& text);

  std::string formatEventArray() const { return "[" + events_ + "\n]"; }
  std::string formatTrace() const;

 private:
  std::string events_;
  int correlation_ = 0;
};

/// Returns SQL for an Nsight Systems export of `kernelCount` kernels with 50 names, each with its
/// own launch call. They start 10 µs apart and take 4 µs; each group of ten is in one NVTX range.
std::string makeNsysExportSql(std::size_t kernelCount);

}  // namespace stallscope
