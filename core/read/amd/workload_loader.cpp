#include "core/read/amd/workload_loader.h"

#include <algorithm>
#include "core/base/parallel.h"
#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

/// A counter that several passes collected keeps the value of the first.
void fillEmptySlots(const SlotList& list, Value value, std::vector<Value>& values) {
  for (const std::uint32_t slot : list.getSlots()) values[slot] = values[slot].orElse(value);
}

}  // namespace

WorkloadLoader::WorkloadLoader(std::vector<CounterFile> files, std::vector<Dispatch> dispatches,
                               const std::map<std::int32_t, DeviceFacts>& devices)
    : files_(std::move(files)), dispatches_(std::move(dispatches)) {
  auto layout = std::make_shared<MetricLayout>();
  gpuSlot_ = layout->add(internMetricName("GPU_ID"));
  startSlot_ = layout->add(internMetricName("Start_Timestamp"));
  endSlot_ = layout->add(internMetricName("End_Timestamp"));
  for (const CounterFile& file : files_) slots_.emplace_back(file, *layout);
  const bool hasAxes = std::any_of(files_.begin(), files_.end(), [](const CounterFile& file) {
    return file.dispatches[0].table->gridAxes[0] != kNoColumn;
  });
  gridSlot_ = hasAxes ? layout->add(internMetricName("Grid_Size")) : MetricLayout::kNoSlot;
  workgroupSlot_ =
      hasAxes ? layout->add(internMetricName("Workgroup_Size")) : MetricLayout::kNoSlot;
  registerSlots_ = {layout->findSlot(internMetricName("Arch_VGPR")),
                    layout->findSlot(internMetricName("Accum_VGPR"))};
  for (const auto& [gpu, facts] : devices) {
    Device& device = devices_[gpu];
    device.name = facts.formatDisplayName();
    device.registersHalved = facts.registersHalved;
    device.isRdna = facts.getNumber("wave_size") < 64;
    for (const auto& [name, value] : facts.numbers) {
      device.numbers.emplace_back(layout->add(internMetricName("$" + name)), value);
    }
    for (const auto& [name, text] : facts.texts) {
      device.texts.emplace_back(internMetricName("$" + name), text);
    }
  }
  channels_ = collectChannelSlots(*layout);
  stuckCounterFilter_ = StuckCounterFilter(*layout);
  layout_ = std::move(layout);
}

void WorkloadLoader::decodePart(Dispatch::Part part, std::vector<Value>& values,
                                std::vector<Notice>* notices) const {
  thread_local std::string scratch;
  thread_local CsvRow row;
  const CounterFile& file = files_[part.file];
  const DispatchRows& rows = getRows(part);
  const CounterTable& table = *rows.table;
  const auto parseValue = [&](std::string_view cell, const SlotList& list) -> Value {
    if (const std::optional<double> number = parseNumber(cell, file.mark)) return *number;
    if (notices != nullptr && notices->empty() && list.count > 0 && !isMissingValue(cell)) {
      notices->push_back(
          makeUnreadableValueNotice(layout_->getNames()[list.slots[0]], trimWhitespace(cell)));
    }
    return Value::makeNotCollected();
  };
  LineSplitter lines(file.bytes->read(rows.range, scratch), rows.range.offset);
  const SlotList* previous = nullptr;
  for (Line line; lines.readNext(line);) {
    row.split(line.text, table.header.separator, table.header.size());
    if (line.range.offset == rows.range.offset) {
      for (const CounterSlots::Column& column : slots_[part.file].getColumns(table)) {
        const std::string_view cell = row[column.index].raw;
        const auto integer = column.isCounter ? std::nullopt : parseUnsignedInteger(cell);
        fillEmptySlots(column.slots,
                       integer ? static_cast<double>(*integer) : parseValue(cell, column.slots),
                       values);
      }
    }
    if (!table.isLongFormat()) continue;
    const SlotList* list =
        slots_[part.file].findSlots(row[table.counterNameColumn].getTrimmedView());
    if (list == nullptr) continue;
    const Value value = parseValue(row[table.counterValueColumn].raw, *list);
    // Early rocprofv3 writes a row for each hardware instance of a counter.
    if (list == previous && table.isRocprofv3()) {
      for (const std::uint32_t slot : list->getSlots()) values[slot] = values[slot] + value;
    } else {
      previous = list->count > 0 && values[list->slots[0]].isNumber() ? nullptr : list;
      fillEmptySlots(*list, value, values);
    }
  }
}

void WorkloadLoader::decode(const Dispatch& dispatch, std::vector<Value>& values,
                            std::vector<Notice>* notices) const {
  const std::int32_t gpu = getRows(dispatch.parts[0]).gpu;
  for (const Dispatch::Part part : dispatch.parts) decodePart(part, values, notices);
  values[gpuSlot_] = gpu;
  values[startSlot_] = dispatch.startNs;
  values[endSlot_] = dispatch.endNs;
  const DispatchKey& key = getRows(dispatch.parts[0]).key;
  for (const auto& [slot, size] :
       {std::pair(gridSlot_, key.grid), {workgroupSlot_, key.workgroup}}) {
    if (slot < values.size() && size > 0) values[slot] = static_cast<double>(size);
  }
  const Device& device = devices_.at(gpu);
  for (const std::size_t slot : registerSlots_) {
    if (device.registersHalved && slot < values.size()) values[slot] = 2 * values[slot];
  }
  stuckCounterFilter_.clearStuckCounters(values, device.isRdna, notices);
  for (const auto& [slot, value] : device.numbers) values[slot] = value;
}

Launch WorkloadLoader::load(std::size_t index, LaunchParts /*parts*/,
                            const std::stop_token& /*stop*/) const {
  const Dispatch& dispatch = dispatches_.at(index);
  const Dispatch::Part first = dispatch.parts[0];
  const Device& device = devices_.at(getRows(first).gpu);
  Launch launch{.index = index,
                .vendor = Vendor::Amd,
                .kernel = files_[first.file].kernels[getRows(first).key.kernel],
                .device = device.name,
                .durationNs = dispatch.durationNs};
  std::vector<Value> values(layout_->size());
  decode(dispatch, values, &launch.notices);
  const auto getValue = [&](std::size_t slot) {
    return slot < values.size() ? values[slot] : Value::makeNotCollected();
  };
  for (const auto& [channel, slots] : channels_) {
    const Value requests =
        getValue(slots.requests).orElse(getValue(slots.hits) + getValue(slots.misses));
    if (requests.isNumber()) launch.perUnit[HardwareUnit::L2][channel] = requests.getNumber();
  }
  launch.metrics = MetricStore(layout_, std::move(values));
  for (const auto& [id, text] : device.texts) launch.metrics.setText(id, text);
  return launch;
}

LaunchOrigin WorkloadLoader::loadOrigin(std::size_t index) const {
  const Dispatch::Part first = dispatches_.at(index).parts[0];
  const DispatchRows& rows = getRows(first);
  const CsvHeader& header = rows.table->header;
  const std::size_t process = header.findColumn({"processid", "pid"});
  const std::size_t stream = header.findColumn({"streamid", "queueid"});
  const std::string text = files_[first.file].bytes->copy(rows.range);
  CsvRow row;
  row.split(std::string_view(text).substr(0, text.find_first_of("\r\n")), header.separator);
  return {"", toValidUtf8(row[process].getText()), toValidUtf8(row[stream].getText())};
}

MetricColumns WorkloadLoader::loadColumns(std::span<const std::size_t> launches,
                                          std::span<const MetricId> metrics,
                                          const std::stop_token& stop) const {
  // A block of dispatches at a time, so that each column is written in whole cache lines.
  constexpr std::size_t kBlockSize = 32;
  MetricColumns result(metrics.size());
  parallelFor(launches.size() > kBlockSize ? metrics.size() : 0,
              [&](std::size_t column) { result[column].resize(launches.size()); });
  for (std::vector<Value>& column : result) column.resize(launches.size());
  parallelFor((launches.size() + kBlockSize - 1) / kBlockSize,
              [&](std::size_t block) {
                thread_local std::array<std::vector<Value>, kBlockSize> values;
                const std::size_t first = block * kBlockSize;
                const std::size_t count = std::min(kBlockSize, launches.size() - first);
                for (std::size_t i = 0; i < count; ++i) {
                  values[i].assign(layout_->size(), Value::makeNotCollected());
                  decode(dispatches_.at(launches[first + i]), values[i], nullptr);
                }
                for (std::size_t column = 0; column < metrics.size(); ++column) {
                  const std::size_t slot = layout_->findSlot(metrics[column]);
                  if (slot == MetricLayout::kNoSlot) continue;
                  for (std::size_t i = 0; i < count; ++i)
                    result[column][first + i] = values[i][slot];
                }
              },
              stop);
  return result;
}

}  // namespace stallscope
