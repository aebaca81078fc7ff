#include "core/read/amd/counter_slots.h"

#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

constexpr std::string_view kAccumulator = "SQ_ACCUM_PREV_HIRES";

bool isLevelCounter(std::string_view name) {
  return name.starts_with("SQ") && contains(name, "LEVEL") && !name.ends_with("_ACCUM");
}

/// `previous` is the counter before this one, which is what the hardware accumulates.
SlotList allocateCounterSlots(const std::string& name, std::string_view previous,
                              const std::string& fileLevelCounter, MetricLayout& layout) {
  SlotList list;
  const auto addSlot = [&](const std::string& metric) {
    list.slots.at(list.count++) = static_cast<std::uint32_t>(layout.add(internMetricName(metric)));
  };
  std::string_view level = name;
  const bool isNamedAccumulator = dropSuffix(level, "_ACCUM");
  const bool isUnnamedAccumulator = name.starts_with(kAccumulator);
  if (isUnnamedAccumulator)
    level = isLevelCounter(previous) ? previous : std::string_view(fileLevelCounter);
  // Every level file uses the same accumulator name, so the unqualified name would be ambiguous.
  if (!isUnnamedAccumulator || fileLevelCounter.empty()) addSlot(name);
  if ((isNamedAccumulator || isUnnamedAccumulator) && !level.empty()) {
    if (isUnnamedAccumulator) addSlot(std::string(level) + "_ACCUM");
    addSlot(std::string(level) + ":" + std::string(kAccumulator));
  }
  if (!isUnnamedAccumulator && !fileLevelCounter.empty()) addSlot(fileLevelCounter + ":" + name);
  // On RDNA, the sums of the sequencer's counters have a suffix.
  if (!isUnnamedAccumulator && name.starts_with("SQ") && name.ends_with("_sum"))
    addSlot(name.substr(0, name.size() - 4));
  return list;
}

}  // namespace

CounterSlots::CounterSlots(const CounterFile& file, MetricLayout& layout) {
  for (const DispatchRows& rows : file.dispatches) {
    const auto [entry, isNew] = columns_.try_emplace(rows.table.get());
    if (!isNew) continue;
    std::string_view previous;
    for (const CounterTable::Column& column : rows.table->columns) {
      const std::string level = column.isCounter ? file.level : "";
      entry->second.push_back({column.index,
                               allocateCounterSlots(column.name, previous, level, layout),
                               column.isCounter});
      previous = column.name;
    }
    if (layout.size() > kMaxMetricNames) throw makeTooManyMetricsError(file.bytes->getName());
  }
  for (const std::string& counter : file.longFormatCounters) {
    if (counter.empty()) continue;
    longFormatCounters_[counter] =
        allocateCounterSlots(normalizeCounterName(counter), "", file.level, layout);
  }
}

const SlotList* CounterSlots::findSlots(std::string_view counter) const {
  const auto found = longFormatCounters_.find(counter);
  return found != longFormatCounters_.end() ? &found->second : nullptr;
}

std::map<std::uint32_t, ChannelSlots> collectChannelSlots(const MetricLayout& layout) {
  std::map<std::uint32_t, ChannelSlots> channels;
  for (std::size_t slot = 0; slot < layout.size(); ++slot) {
    std::string_view name = layout.getNames()[slot];
    std::size_t ChannelSlots::* member = nullptr;
    if (dropPrefix(name, "TCC_REQ[")) member = &ChannelSlots::requests;
    if (dropPrefix(name, "TCC_HIT[")) member = &ChannelSlots::hits;
    if (dropPrefix(name, "TCC_MISS[")) member = &ChannelSlots::misses;
    if (member == nullptr || !dropSuffix(name, "]")) continue;
    const std::optional<std::uint64_t> channel = parseUnsignedInteger(name);
    if (channel && *channel <= kMaxUnitIndex) channels[*channel].*member = slot;
  }
  return channels;
}

}  // namespace stallscope
