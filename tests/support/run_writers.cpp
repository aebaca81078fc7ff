#include "tests/support/run_writers.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "tests/support/demo_launches.h"

namespace stallscope {
namespace {

class TorchWriter {
 public:
  explicit TorchWriter(std::ostream& out) : out_(out) {}

  /// Writes an event in PyTorch's JSON layout.
  void writeEvent(std::string_view category, const std::string& name, double start, double duration,
                  const std::string& arguments = "") {
    const bool onGpu = category == "kernel" || category == "gpu_memcpy";
    out_ << fmt::format(
        "{}\n  {{\n    \"ph\": \"X\", \"cat\": \"{}\", \"name\": {}, \"pid\": {}, \"tid\": {},\n"
        "    \"ts\": {:.3f}, \"dur\": {:.3f},\n    \"args\": {{\n      \"External id\": {}{}\n    "
        "}}\n  }}",
        eventCount_ > 0 ? "," : "", category, nlohmann::json(name).dump(), onGpu ? 0 : 4711,
        onGpu ? 7 : 4711, kEpoch + start, duration, eventCount_, arguments);
    ++eventCount_;
  }

  /// Returns the arguments of the GPU's event.
  std::string writeRuntimeCall(const std::string& name, double start, double duration) {
    const std::string correlation = fmt::format(", \"correlation\": {}", eventCount_);
    writeEvent("cuda_runtime", name, start, duration, correlation);
    return correlation + R"(, "device": 0, "context": 1, "stream": 7)";
  }

 private:
  static constexpr double kEpoch = 1e9;

  std::ostream& out_;
  std::size_t eventCount_ = 0;
};

std::string formatTraceEvent(const std::string& category, const std::string& name, int process,
                             int thread, double start, double duration,
                             const std::string& arguments) {
  constexpr double kEpochMicroseconds = 1e9;
  return fmt::format(
      R"({{"ph": "X", "cat": "{}", "name": {}, "pid": {}, "tid": {}, "ts": {:.3f}, "dur": {}, "args": {{{}}}}})",
      category, nlohmann::json(name).dump(), process, thread, kEpochMicroseconds + start, duration,
      arguments);
}

}  // namespace

TraceBuilder& TraceBuilder::addLaunch(const TracedLaunch& launch) {
  const std::string correlation = fmt::format(R"("correlation": {})", ++correlation_);
  if (!launch.call.empty())
    addRawEvent(formatTraceEvent("cuda_runtime", launch.call, 100 + launch.gpu, launch.thread,
                                 launch.callTime, 2, correlation));
  return addRawEvent(formatTraceEvent(launch.category, launch.name, launch.gpu, launch.stream,
                                      launch.start, launch.duration,
                                      fmt::format(R"({}, "grid": [{}, 1, 1], "block": [{}, 1, 1])",
                                                  correlation, launch.grid, launch.block)));
}

TraceBuilder& TraceBuilder::addCall(const std::string& name, double start, double duration,
                                    int thread) {
  return addRawEvent(formatTraceEvent("cuda_runtime", name, 100, thread, start, duration, ""));
}

TraceBuilder& TraceBuilder::addRange(const std::string& name, double start, double duration,
                                     int thread) {
  return addRawEvent(formatTraceEvent("user_annotation", name, 100, thread, start, duration, ""));
}

TraceBuilder& TraceBuilder::addRawEvent(const std::string& text) {
  events_ += (events_.empty() ? "\n" : ",\n") + text;
  return *this;
}

std::string TraceBuilder::formatTrace() const {
  return R"({"deviceProperties": [{"id": 0, "name": "Synthetic GPU", "numSms": 100}], "traceEvents": )" +
         formatEventArray() + "}\n";
}

std::vector<TracedKernel> makeDemoRunKernels() {
  const std::vector<Launch> launches = makeDemoLaunches();
  std::vector<TracedKernel> kernels;
  for (const auto& [index, name] : {std::pair(0, "demo::transpose"),
                                    {4, "demo::matmul"},
                                    {6, "demo::relax"},
                                    {6, "demo::relax"}}) {
    const Launch& launch = launches.at(index);
    kernels.push_back({launch.kernel, launch.durationNs.getNumber() / 1000,
                       static_cast<int>(launch.metrics.getValue("launch__grid_size").getNumber()),
                       name});
  }
  kernels.insert(kernels.end(), 12,
                 {"void demo::add_bias<float, 4>(float*, int)", 9, 64, "demo::add_bias"});
  return kernels;
}

void writeTorchTrace(std::ostream& out, const std::vector<TracedKernel>& kernels,
                     std::size_t stepCount, double gap, int frameCount) {
  constexpr double kCopyMicroseconds = 100;
  out << fmt::format(
      R"({{"schemaVersion": 1, "traceName": "synthetic", "deviceProperties": [{{"id": 0, "name": "{}"}}], "traceEvents": [)",
      makeDemoLaunches().front().device);
  TorchWriter trace(out);
  double now = 0;
  for (std::size_t step = 0; step < stepCount; ++step) {
    const double start = now;
    trace.writeEvent(
        "gpu_memcpy", "Memcpy HtoD (Pageable -> Device)", now, kCopyMicroseconds,
        trace.writeRuntimeCall("cudaMemcpyAsync", now - 2, 1) + ", \"bytes\": 1000000");
    now += kCopyMicroseconds;
    for (const TracedKernel& kernel : kernels) {
      now += gap;
      for (int frame = 0; frame < frameCount; ++frame)
        trace.writeEvent("python_function", "torch/nn/modules/module.py(1747): _call_impl", now - 4,
                         3, R"(, "Python parent id": 17, "Python id": 18, "Ev Idx": 716)");
      trace.writeEvent(
          "cpu_op", kernel.torchOperator, now - 3, 2.5,
          R"(, "Input type": ["float", "Scalar"], "Input Strides": [[512, 1], []], "Input Dims": [[1, 512], []])");
      trace.writeEvent(
          "kernel", kernel.name, now, kernel.microseconds,
          trace.writeRuntimeCall("cudaLaunchKernel", now - 2, 1) +
              fmt::format(
                  R"(, "registers per thread": 32, "grid": [{}, 1, 1], "block": [256, 1, 1])",
                  kernel.blocks));
      now += kernel.microseconds;
    }
    trace.writeRuntimeCall("cudaDeviceSynchronize", now - 0.5, 1);
    trace.writeEvent("user_annotation", "step", start - 3, now - start + 4);
    now += 2 * gap + 5;
  }
  out << "\n]}\n";
}

std::string makeNsysExportSql(std::size_t kernelCount) {
  return fmt::format(R"(
CREATE TABLE StringIds(id INTEGER PRIMARY KEY, value TEXT);
CREATE TABLE TARGET_INFO_GPU(id, name);
CREATE TABLE NVTX_EVENTS(start, end, eventType, text, globalTid, textId);
CREATE TABLE CUPTI_ACTIVITY_KIND_RUNTIME(start, end, eventClass, globalTid, correlationId, nameId, returnValue);
CREATE TABLE CUPTI_ACTIVITY_KIND_KERNEL(start, end, deviceId, contextId, streamId, correlationId, globalPid,
  demangledName, shortName, registersPerThread, gridX, gridY, gridZ, blockX, blockY, blockZ);
CREATE TEMP TABLE numbers AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT {0}) SELECT i FROM n;
INSERT INTO TARGET_INFO_GPU VALUES (0, 'Synthetic GPU');
INSERT INTO StringIds SELECT i, 'void work::step<(int)' || i || '>(float *)' FROM numbers WHERE i < 50;
INSERT INTO StringIds VALUES (50, 'cudaLaunchKernel_v7000');
INSERT INTO NVTX_EVENTS SELECT i * 10000, i * 10000 + 99000, 59, 'phase ' || (i / 10 % 2), {1} + 1, NULL FROM numbers WHERE i % 10 = 0;
INSERT INTO CUPTI_ACTIVITY_KIND_RUNTIME SELECT i * 10000 + 100, i * 10000 + 900, 0, {1} + 1, i, 50, 0 FROM numbers;
INSERT INTO CUPTI_ACTIVITY_KIND_KERNEL SELECT i * 10000 + 1000, i * 10000 + 5000, 0, 1, 7, i, {1}, i % 50, i % 50, 32, 64, 2, 1, 128, 1, 1 FROM numbers;
)",
                     kernelCount, std::uint64_t{4711} << 24);
}

}  // namespace stallscope
