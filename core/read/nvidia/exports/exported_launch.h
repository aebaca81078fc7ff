#pragma once

#include "core/read/common/metric_collector.h"
#include "core/read/text/csv.h"
#include "core/read/text/numbers.h"

namespace stallscope {

/// Strips a trailing instance count: "75595 {888}" returns "75595".
std::string_view extractCellTotal(std::string_view cell);

/// The value of `cell` in base units, or nullopt if it is not numeric.
std::optional<Value> parseExportedValue(std::string_view cell, DecimalMark mark, int exponent);

/// The invocation count of a summary row; 1 if `cell` has no digits.
std::uint32_t parseInvocationCount(std::string_view cell);

/// The non-metric fields of an exported launch, as unparsed text.
struct ExportedLaunchInfo {
  std::string kernel;
  std::string grid;   ///< "(64, 8, 1)"
  std::string block;  ///< Same format as `grid`.
  std::string computeCapability;
  std::string device;  ///< Device index or name.
  std::uint32_t invocationCount = 1;
  LaunchOrigin origin;
};

/// Builds a Launch from the cells of any Nsight Compute export.
class ExportedLaunchBuilder {
 public:
  explicit ExportedLaunchBuilder(DecimalMark mark, std::size_t expectedMetricCount = 0)
      : mark_(mark), metrics_(expectedMetricCount) {}

  void addMetric(MetricId id, const Cell& cell, int exponent);
  Launch finish(const ExportedLaunchInfo& info);

 private:
  DecimalMark mark_;
  MetricCollector metrics_;
  std::vector<Notice> notices_;
};

/// The columns that the raw page and the details page both start with.
struct LaunchColumns {
  explicit LaunchColumns(const CsvHeader& header);

  ExportedLaunchInfo readLaunchInfo(const CsvRow& row) const;
  /// The kernel's name. A replayed range is called "range", followed by its NVTX name.
  std::string readKernelName(const CsvRow& row) const;
  /// Whether the row belongs to a launch, and is not a header or a program's output.
  bool isLaunchRow(const CsvRow& row) const;
  /// The highest launch column index plus one.
  std::size_t getRequiredColumnCount() const;

  std::size_t id;
  std::size_t process;
  std::size_t kernel;
  std::size_t grid;
  std::size_t block;
  std::size_t computeCapability;
  std::size_t device;
  std::size_t invocations;
  std::size_t pushedRange;
  std::size_t startedRange;
  std::size_t processName;
  std::size_t stream;
};

/// Parses `line` as a raw or details page header. Program output may precede it on the line.
std::optional<CsvHeader> parseExportHeader(std::string_view line);
/// The error for a file that mixes raw and details page headers.
InputError makeMixedPagesError(const ByteSource& bytes, std::uint64_t offset);

/// The highest index in `columns` plus one, ignoring kNoColumn.
std::size_t countRequiredColumns(std::initializer_list<std::size_t> columns);

}  // namespace stallscope
