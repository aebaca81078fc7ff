#pragma once

#include <array>
#include "core/model/report.h"
#include "core/read/amd/counter_slots.h"
#include "core/read/amd/dispatches.h"
#include "core/read/amd/stuck_counters.h"
#include "core/vendor/amd/device_facts.h"

namespace stallscope {

/// Decodes a dispatch from its rows in every pass.
class WorkloadLoader : public LaunchLoader {
 public:
  WorkloadLoader(std::vector<CounterFile> files, std::vector<Dispatch> dispatches,
                 const std::map<std::int32_t, DeviceFacts>& devices);

  Launch load(std::size_t index, LaunchParts parts, const std::stop_token& stop) const override;
  LaunchOrigin loadOrigin(std::size_t index) const override;
  MetricColumns loadColumns(std::span<const std::size_t> launches,
                            std::span<const MetricId> metrics,
                            const std::stop_token& stop) const override;

 private:
  struct Device {
    std::string name;
    std::vector<std::pair<std::size_t, Value>> numbers;  ///< By slot.
    std::vector<std::pair<MetricId, std::string>> texts;
    bool registersHalved = false;
    bool isRdna = false;
  };

  const DispatchRows& getRows(Dispatch::Part part) const {
    return files_[part.file].dispatches[part.rowsIndex];
  }
  /// Fills `values`, which has a not-collected entry for each slot.
  void decode(const Dispatch& dispatch, std::vector<Value>& values,
              std::vector<Notice>* notices) const;
  void decodePart(Dispatch::Part part, std::vector<Value>& values,
                  std::vector<Notice>* notices) const;

  std::vector<CounterFile> files_;
  std::vector<Dispatch> dispatches_;
  std::vector<CounterSlots> slots_;  ///< Parallel to files_.
  std::map<std::int32_t, Device> devices_;
  std::map<std::uint32_t, ChannelSlots> channels_;
  StuckCounterFilter stuckCounterFilter_;
  std::shared_ptr<const MetricLayout> layout_;
  std::size_t gpuSlot_ = 0;
  std::size_t startSlot_ = 0;
  std::size_t endSlot_ = 0;
  std::size_t gridSlot_ = 0;
  std::size_t workgroupSlot_ = 0;
  std::array<std::size_t, 2> registerSlots_{};
};

}  // namespace stallscope
