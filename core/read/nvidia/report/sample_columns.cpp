#include "core/read/nvidia/report/sample_columns.h"

#include <optional>

#include "core/model/instruction.h"
#include "core/read/nvidia/report/wire.h"

namespace stallscope {

namespace {

MemorySpace decodeMemorySpaceCode(std::uint64_t code) {
  switch (code) {
    case 0:
      return MemorySpace::None;
    case 4:
      return MemorySpace::Global;
    case 8:
      return MemorySpace::Local;
    case 16:
      return MemorySpace::Shared;
    default:
      return MemorySpace::Other;
  }
}

MemoryOperation decodeMemoryOperationCode(std::uint64_t code) {
  if (code == 0) return MemoryOperation::None;
  if (code == 2) return MemoryOperation::Load;
  return code == 4 ? MemoryOperation::Store : MemoryOperation::Other;
}

using SampleCellDecoder = Value (*)(const WireValue&);

SampleCellDecoder selectCellDecoder(std::string_view column) {
  if (column == sample_column::kSpace)
    return [](const WireValue& code) {
      return Value(static_cast<int>(decodeMemorySpaceCode(code.integer)));
    };
  if (column == sample_column::kOperation)
    return [](const WireValue& code) {
      return Value(static_cast<int>(decodeMemoryOperationCode(code.integer)));
    };
  if (column == sample_column::kAccessBits) {
    constexpr std::uint64_t kMaxAccessBits = 4096;
    return [](const WireValue& bits) {
      return bits.integer <= kMaxAccessBits ? bits.number : Value();
    };
  }
  return [](const WireValue& value) { return value.number; };
}

}  // namespace

std::shared_ptr<const Samples> decodeSampledMetrics(std::span<const SampledMetric> metrics,
                                                    const Program& program, bool skipUnresolved) {
  auto samples = std::make_shared<Samples>(program.rows.size());
  // Most metrics list the same addresses in the same order, so each is looked up once.
  std::vector<std::pair<std::string_view, std::optional<std::size_t>>> lookupCache;
  for (const SampledMetric& metric : metrics) {
    const std::span<Value> column = samples->getOrAddColumn(metric.column);
    const SampleCellDecoder decodeCell = selectCellDecoder(metric.column);
    bool allAddressesResolved = true;
    std::size_t position = 0;
    forEachEncodedKey(metric.message, [&](std::string_view key, const WireValue& value) {
      if (position == lookupCache.size()) lookupCache.emplace_back();
      auto& [lastKey, instructionIndex] = lookupCache[position++];
      if (!instructionIndex || key != lastKey)
        instructionIndex =
            program.findInstructionIndex(decodeValue(makeProtobufReader(key)).integer);
      lastKey = key;
      allAddressesResolved = allAddressesResolved && instructionIndex;
      if (instructionIndex && !column.empty()) column[*instructionIndex] = decodeCell(value);
    });
    if (!allAddressesResolved && !skipUnresolved) return nullptr;
  }
  samples->deriveTotals();
  return samples;
}

std::vector<std::uint64_t> collectSampledAddresses(std::span<const SampledMetric> metrics) {
  std::vector<std::uint64_t> addresses;
  for (const SampledMetric& metric : metrics) {
    forEachInstance(metric.message, [&](const WireValue& key, const WireValue& /*value*/) {
      addresses.push_back(key.integer);
    });
  }
  return addresses;
}

}  // namespace stallscope
