#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/notice.h"
#include "core/model/launch.h"

namespace stallscope {

enum class GpuWork : std::uint8_t {
  Kernel,
  Communication,  ///< A kernel of a collective library such as NCCL.
  Graph,          ///< Traced as a whole, so its kernels are not known.
  CopyToDevice,
  CopyToHost,
  OtherCopy,
  Fill,
};

constexpr bool isKernelWork(GpuWork work) {
  return work == GpuWork::Kernel || work == GpuWork::Communication;
}
constexpr bool isCopyWork(GpuWork work) {
  return work == GpuWork::CopyToDevice || work == GpuWork::CopyToHost || work == GpuWork::OtherCopy;
}

/// Whether `kernel` belongs to NCCL, RCCL, MSCCL or NVSHMEM.
bool isCommunicationKernel(std::string_view kernel);

/// The kind of host range that encloses a launch call.
enum class RangeKind : std::uint8_t { Marked, Operator };
inline constexpr std::size_t kRangeKindCount = 2;

/// A named range, inside its parent. Ranges with the same name and parent are one.
struct RunRange {
  std::uint32_t name = 0;
  int parent = -1;  ///< Always a lower index.
  RangeKind kind = RangeKind::Marked;
};

struct TimeSpan {
  std::int64_t start = 0;  ///< In nanoseconds, as is `end`.
  std::int64_t end = 0;

  std::int64_t getDuration() const { return end - start; }
  double getDurationNs() const { return static_cast<double>(end - start); }
};

/// The launch configuration of a kernel. An unknown extent is all 0.
struct GridShape {
  Extent grid{};   ///< In blocks.
  Extent block{};  ///< In threads.

  auto operator<=>(const GridShape&) const = default;
};

/// The product of the dimensions; not collected if `extent` is unknown.
Value computeExtentVolume(const Extent& extent);

struct GpuEvent : TimeSpan {
  std::uint64_t byteCount = 0;  ///< Of a copy or fill; 0 if unknown.
  std::uint32_t name = 0;       ///< Of a kernel.
  std::uint32_t shape = 0;      ///< Index into TraceTables::shapes.
  std::uint32_t stream = 0;     ///< Identifies the stream within the trace; 0 if unknown.
  int call = -1;                ///< The launch call: index into TraceTables::calls, or -1.
  std::array<int, kRangeKindCount> ranges{-1, -1};  ///< The innermost of each kind.
  GpuWork work = GpuWork::Kernel;
  bool isPinned = false;  ///< A copy whose host memory is known to be page-locked.
};

/// A call of the GPU runtime or driver API.
struct HostCall : TimeSpan {
  std::uint64_t correlation = 0;
  std::uint64_t thread = 0;
  std::uint32_t process = 0;
  std::uint32_t name = 0;
};

/// One iteration of the program's main loop, in host time.
struct RunStep : TimeSpan {
  std::uint32_t name = 0;
};

struct CommunicationLaunch : TimeSpan {
  std::uint32_t name = 0;
  std::int32_t gpu = 0;
};

/// What the GPUs of one trace share. Every `name` member is an index into `names`.
struct TraceTables {
  std::vector<std::string> names;
  std::vector<GridShape> shapes{GridShape{}};
  std::vector<RunRange> ranges;
  std::vector<HostCall> calls;  ///< Sorted by end time.
  /// Of all GPUs, sorted by name and end time. Empty for a trace of one GPU.
  std::vector<CommunicationLaunch> communication;
};

/// A row of an input that has only sums.
struct KernelTotal {
  std::uint32_t name = 0;
  std::uint64_t launchCount = 0;
  double totalNs = 0;
};

/// The timeline of one GPU in a traced run, without kernel replay or serialization.
struct Run {
  std::string path;
  std::string format;
  Vendor vendor = Vendor::Nvidia;
  std::int32_t gpu = 0;
  std::int32_t deviceOrdinal = 0;  ///< The index that the traced process uses for this GPU.
  std::string device;              ///< Empty if the input does not name it.
  Value smCount;
  std::vector<std::string> files;
  std::vector<Notice> notices;

  std::shared_ptr<const TraceTables> tables;
  std::vector<GpuEvent> events;          ///< Sorted by start time.
  std::vector<RunStep> steps;            ///< Sorted and disjoint.
  std::vector<std::uint32_t> processes;  ///< That used this GPU, sorted; empty if unknown.
  std::vector<KernelTotal> totals;       ///< For inputs without events.
  double unlistedNs = 0;                 ///< Of the kernels whose rows a summary lacks.
  bool hasOtherGpus = false;
  bool tracedCopies = false;
  bool tracedHostCalls = false;

  const std::string& getName(std::uint32_t name) const { return tables->names[name]; }
  /// Null if the trace lacks the launch call of `event`.
  const HostCall* findLaunchCall(const GpuEvent& event) const {
    return event.call < 0 ? nullptr : &tables->calls[static_cast<std::size_t>(event.call)];
  }
  bool isUsedByProcess(std::uint32_t process) const;
};

using RunPtr = std::shared_ptr<const Run>;

/// Sums launch counts and times by kernel.
class KernelTotalsBuilder {
 public:
  /// Starts with the totals of `run`, without its events.
  explicit KernelTotalsBuilder(const Run& run);
  void add(const KernelTotal& part);
  /// One total for each kernel, sorted by descending time.
  std::vector<KernelTotal> finish() &&;

 private:
  std::vector<KernelTotal> totalsByName_;
};

}  // namespace stallscope
