#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/value.h"

namespace stallscope {

/// The names of the columns that analyses read.
namespace sample_column {
inline constexpr std::string_view kSamples = "samples";
inline constexpr std::string_view kExecuted = "executed";  ///< By warps.
inline constexpr std::string_view kThreadsExecuted = "threads_executed";
inline constexpr std::string_view kThreadsPredicatedOn = "threads_taking_effect";
inline constexpr std::string_view kLocalSectors = "local_sectors";
inline constexpr std::string_view kGlobalSectors = "global_sectors";
inline constexpr std::string_view kGlobalSectorsIdeal = "global_sectors_ideal";
inline constexpr std::string_view kSharedWavefronts = "shared_wavefronts";
inline constexpr std::string_view kSharedWavefrontsIdeal = "shared_wavefronts_ideal";
inline constexpr std::string_view kSpace = "space";          ///< A MemorySpace.
inline constexpr std::string_view kOperation = "operation";  ///< A MemoryOperation.
inline constexpr std::string_view kAccessBits = "access_bits";
/// Only in a thread trace, whose samples are stall cycles: all the cycles that waves spent there.
inline constexpr std::string_view kWaveCycles = "wave_cycles";
/// Followed by a reason as the stall counters spell it: its samples, and those of them that were
/// taken in a cycle in which no warp issued.
inline constexpr std::string_view kStall = "stall.";
inline constexpr std::string_view kNotIssued = "not_issued.";
}  // namespace sample_column

/// A value for each row of a Program. Rows that the input does not list are not collected.
class SampleColumn {
 public:
  SampleColumn() = default;
  explicit SampleColumn(std::span<const Value> values) : values_(values) {}

  bool isCollected() const { return !values_.empty(); }
  Value operator[](std::size_t instructionIndex) const {
    return instructionIndex < values_.size() ? values_[instructionIndex] : Value();
  }
  /// Inputs leave out the rows that they never counted.
  double getCount(std::size_t instructionIndex) const {
    return std::max(0.0, (*this)[instructionIndex].getNumberOr(0));
  }
  double computeTotal() const;

  template <typename Enum>
  bool hasKind(std::size_t instructionIndex, Enum kind) const {
    return getCount(instructionIndex) == static_cast<double>(kind);
  }

 private:
  std::span<const Value> values_;
};

/// What was measured for each instruction in one launch, as named columns.
class Samples {
 public:
  /// A real input has about 60.
  static constexpr std::size_t kMaxColumns = 300;

  explicit Samples(std::size_t rowCount) : rowCount_(rowCount) {}

  std::size_t getRowCount() const { return rowCount_; }
  bool areStallCycles() const { return columns_.contains(sample_column::kWaveCycles); }
  SampleColumn operator[](std::string_view name) const;
  /// The stall reasons that have a column, in the order of the input.
  const std::vector<std::string>& getReasons() const { return reasons_; }
  SampleColumn getStallColumn(std::string_view reason) const;
  const std::map<std::string, std::vector<Value>, std::less<>>& getColumns() const {
    return columns_;
  }

  /// The writable column `name`, added if it is new. Empty beyond kMaxColumns.
  std::span<Value> getOrAddColumn(std::string_view name);
  /// Sums the reasons where the input has no total. Call it last.
  void deriveTotals();

 private:
  std::size_t rowCount_;
  std::map<std::string, std::vector<Value>, std::less<>> columns_;
  std::vector<std::string> reasons_;
};

}  // namespace stallscope
