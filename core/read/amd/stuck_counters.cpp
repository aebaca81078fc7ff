#include "core/read/amd/stuck_counters.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "core/base/i18n.h"
#include "core/read/amd/counter_table.h"

namespace stallscope {
namespace {

std::vector<std::size_t> findExistingSlots(const MetricLayout& layout,
                                           std::initializer_list<std::string_view> names) {
  std::vector<std::size_t> slots;
  for (const std::string_view name : names) {
    if (const std::size_t slot = layout.findSlot(internMetricName(name));
        slot != MetricLayout::kNoSlot)
      slots.push_back(slot);
  }
  return slots;
}

bool hasPositiveValue(std::span<const Value> values, std::span<const std::size_t> slots) {
  return std::ranges::any_of(slots, [&](std::size_t slot) { return values[slot] > 0; });
}

/// Whether at least `minCount` of `slots` were collected, and all of those are 0.
bool areAllValuesZero(std::span<const Value> values, std::span<const std::size_t> slots,
                      std::ptrdiff_t minCount = 1) {
  return !hasPositiveValue(values, slots) && std::ranges::count_if(slots, [&](std::size_t slot) {
                                               return values[slot].isNumber();
                                             }) >= minCount;
}

}  // namespace

StuckCounterFilter::StuckCounterFilter(const MetricLayout& layout)
    : waveSentinels_(findExistingSlots(layout, {"SQ_WAVE_CYCLES", "SQ_INSTS", "SQ_INSTS_ALL",
                                                "OccupancyPercent", "MeanOccupancyPerCU"})),
      workgroupManagerSentinels_(
          findExistingSlots(layout, {"SPI_CSN_WAVE", "SPI_CSN_NUM_THREADGROUPS"})) {
  if (workgroupManagerSentinels_.empty()) {
    // gfx950 counts each pipe separately, and a dispatch uses only one.
    Slots pipes =
        findExistingSlots(layout, {"SPI_CS0_WAVE", "SPI_CS1_WAVE", "SPI_CS2_WAVE", "SPI_CS3_WAVE"});
    if (pipes.size() == 4) workgroupManagerSentinels_ = std::move(pipes);
  }
  for (std::size_t slot = 0; slot < layout.size(); ++slot) {
    const std::string_view name = layout.getNames()[slot];
    if (!isCounterName(name)) continue;
    if (name.starts_with("GRBM_") || name == "SQ_WAVES" || name == "SQ_WAVES_sum" ||
        name.starts_with("SQ_BUSY_CYCLES") || name == "Wavefronts" || name == "GPUBusy") {
      ungatedSlots_.push_back(slot);
      continue;
    }
    gatedSlots_.push_back(slot);
    const bool isHardwareCounter = isHardwareCounterName(name);
    slotsByBlock_[std::string(isHardwareCounter ? name.substr(0, name.find('_')) : name)].push_back(
        slot);
  }
}

bool StuckCounterFilter::areWaveCountersStuck(std::span<const Value> values, bool isRdna) const {
  // A single counter, such as that of LDS instructions, can be 0 in a valid measurement.
  constexpr std::ptrdiff_t kMinZeroCounterCount = 2;
  return areAllValuesZero(values, waveSentinels_) ||
         areAllValuesZero(values, ungatedSlots_, kMinZeroCounterCount) ||
         (isRdna && areAllValuesZero(values, gatedSlots_, kMinZeroCounterCount));
}

void StuckCounterFilter::clearStuckCounters(std::span<Value> values, bool isRdna,
                                            std::vector<Notice>* notices) const {
  const bool areWavesStuck = areWaveCountersStuck(values, isRdna);
  if (!areWavesStuck && !areAllValuesZero(values, workgroupManagerSentinels_)) return;
  for (const auto& [block, slots] : slotsByBlock_) {
    const bool isStuck =
        areWavesStuck ? block == "SQ" || !hasPositiveValue(values, slots) : block == "SPI";
    if (!isStuck) continue;
    for (const std::size_t slot : slots) {
      if (values[slot] <= 0) values[slot] = Value::makeNotCollected();
    }
  }
  // If the ungated counters are 0 as well, the check `collection_failed` reports it.
  if (notices == nullptr || areAllValuesZero(values, ungatedSlots_)) return;
  if (!areWavesStuck) {
    notices->push_back({"spi_counters_stuck",
                        i18nLater("The workgroup manager (SPI) counted no wave for this dispatch, "
                                  "so its counters are not collected.")});
    return;
  }
  notices->push_back(
      {"counters_stuck",
       isRdna ? i18nLater("Counters are stuck at 0 although waves ran, so they are not collected. "
                          "RDNA counts only in the stable power state: run \"sudo amd-smi set "
                          "--perf-level stable_std\", and profile again.")
              : i18nLater("Counters are stuck at 0 although waves ran, so they are not collected. "
                          "Profile again while nothing else uses the GPU or its counters.")});
}

}  // namespace stallscope
