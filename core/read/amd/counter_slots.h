#pragma once

#include <map>
#include <unordered_map>

#include "core/model/metric_store.h"
#include "core/read/amd/counter_file.h"

namespace stallscope {

/// The slots that one counter fills: its own name, its name in a level file, its accumulator.
struct SlotList {
  std::array<std::uint32_t, 3> slots{};
  std::uint32_t count = 0;

  std::span<const std::uint32_t> getSlots() const { return {slots.data(), count}; }
};

/// Maps the cells of one counter file to slots of the layout that all dispatches share.
class CounterSlots {
 public:
  struct Column {
    std::size_t index = 0;
    SlotList slots;
    bool isCounter = false;
  };

  /// Adds the file's names to `layout`. `file` must outlive this object.
  CounterSlots(const CounterFile& file, MetricLayout& layout);

  const std::vector<Column>& getColumns(const CounterTable& table) const {
    return columns_.at(&table);
  }
  /// `counter` is spelled as in the long-format table. Returns null if it is unknown.
  const SlotList* findSlots(std::string_view counter) const;

 private:
  std::map<const CounterTable*, std::vector<Column>> columns_;
  std::unordered_map<std::string_view, SlotList> longFormatCounters_;
};

/// The slots of one L2 channel's request counters.
struct ChannelSlots {
  std::size_t requests = MetricLayout::kNoSlot;
  std::size_t hits = MetricLayout::kNoSlot;
  std::size_t misses = MetricLayout::kNoSlot;
};

std::map<std::uint32_t, ChannelSlots> collectChannelSlots(const MetricLayout& layout);

}  // namespace stallscope
