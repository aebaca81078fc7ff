#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/name_index.h"
#include "core/model/run.h"
#include "core/read/runs/host_ranges.h"
#include "core/read/runs/range_names.h"

namespace stallscope {

/// Converts `shape`, whose grid is in threads as AMD's tools give it, to blocks.
GridShape convertGridToBlocks(GridShape shape);

/// Collects trace events in any order and builds one Run per GPU. Throws InputError if a limit is
/// exceeded.
class RunBuilder {
 public:
  explicit RunBuilder(std::string file) : file_(std::move(file)) {}

  std::uint32_t internName(std::string_view name) { return nameIndex_.add(name, tables_.names); }
  std::string copyName(std::uint32_t name) const { return tables_.names[name]; }

  /// Where a GPU event ran, and the ids of the API call that issued it.
  struct Source {
    std::int32_t gpu = 0;
    std::optional<std::uint32_t> process;
    std::optional<std::uint64_t> correlation;
    std::optional<std::uint64_t> stream;
  };
  /// The name selects the kind of work: ROCm implements copies and fills as kernels.
  void addKernel(TimeSpan time, std::uint32_t name, const GridShape& shape, const Source& source);
  void addEvent(GpuEvent event, const Source& source);
  void addCall(const HostCall& call);
  /// `thread` is kNoThread for a start/end range.
  void addRange(TimeSpan time, std::string_view name, std::uint32_t process, std::uint64_t thread,
                RangeKind kind);

  void setDevice(std::int32_t gpu, std::string_view name, Value smCount);
  void setDeviceOrdinal(std::int32_t gpu, std::int32_t ordinal) { ordinalByGpu_[gpu] = ordinal; }
  /// For a trace that copies grids from the arguments of launch calls, some of which take threads.
  void enableGridUnitCorrection() { correctsGridUnits_ = true; }
  bool hasEvents() const { return !gpus_.empty(); }
  /// Counts a record without valid timestamps.
  void skipRecord() { ++skippedRecordCount_; }

  /// `runTemplate` has the fields common to all runs. Throws InputError if no kernel ran.
  std::vector<Run> finish(Run runTemplate);

 private:
  struct CallReference {
    std::uint64_t correlation = 0;
    std::uint32_t process = 0;
    bool hasCorrelation = false;
    bool hasProcess = false;
  };
  struct Gpu {
    std::vector<GpuEvent> events;
    std::vector<CallReference> calls;  ///< Parallel to `events`.
    std::vector<std::uint32_t> processes;
  };
  struct Device {
    std::string name;
    Value smCount;
  };
  struct Step {
    RunStep step;
    std::uint32_t process = 0;
  };

  bool validateRecord(TimeSpan time);
  std::uint32_t internShape(const GridShape& shape);
  /// Sets the `call` of all events, and returns the indexes of those calls.
  std::vector<std::uint32_t> resolveLaunchCalls();
  void correctGridUnit(GpuEvent& event);
  Device findDevice(std::int32_t gpu) const;
  void fillRun(Run& run, Gpu& gpu) const;

  std::string file_;
  TraceTables tables_;
  NameIndex nameIndex_;
  std::vector<std::optional<GpuWork>> workByName_;
  std::map<GridShape, std::uint32_t> indexByShape_{{GridShape{}, 0}};
  std::map<std::pair<std::uint32_t, std::uint64_t>, std::uint32_t> streamByProcessAndId_;
  std::map<std::int32_t, Gpu> gpus_;
  std::map<std::int32_t, Device> devices_;
  std::map<std::int32_t, std::int32_t> ordinalByGpu_;
  HostRanges hostRanges_;
  std::vector<Step> steps_;  ///< Of `stepKind_`, the most certain kind in the trace.
  StepKind stepKind_ = StepKind::Named;
  std::vector<std::uint32_t> callingProcesses_;
  std::optional<TimeSpan> timedSpan_;  ///< Covers the records with a positive start time.
  bool correctsGridUnits_ = false;
  std::size_t recordCount_ = 0;
  std::size_t skippedRecordCount_ = 0;
};

}  // namespace stallscope
