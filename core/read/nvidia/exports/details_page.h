#pragma once

#include "core/read/nvidia/common/nvidia_names.h"
#include "core/read/nvidia/exports/exported_launch.h"

namespace stallscope {

/// The column indexes of a details page header. Each concatenated run has its own header.
struct DetailsPage {
  explicit DetailsPage(CsvHeader source);

  CsvHeader header;
  LaunchColumns launch;
  std::size_t section;
  std::size_t name;
  std::size_t unit;
  std::size_t value;  ///< The average, in summary mode.
  std::size_t requiredColumnCount;
  /// Number of leading cells shared by all rows of a launch; 0 for a nonstandard column order.
  std::size_t prefixCellCount;
};

using DetailsPagePtr = std::shared_ptr<const DetailsPage>;

/// The metric resolved from the name and unit cells of a row.
struct DetailsMetric {
  MetricId id = 0;
  int exponent = 0;
  NumberHint hint = NumberHint::None;
  std::size_t durationRank = kNoDuration;
};

/// Splits the rows of a details page. Every row repeats its launch's leading cells, which are most
/// of the file, so they are split only when they change.
class DetailsRowSplitter {
 public:
  /// `line` must stay valid while this object is in use.
  const CsvRow& split(std::string_view line, const DetailsPage& page);
  /// Whether the last row has the same prefix as the previous row.
  bool continuesLaunch() const { return continues_; }

 private:
  CsvRow row_;
  std::string_view prefix_;
  const DetailsPage* page_ = nullptr;
  bool continues_ = false;
};

DetailsMetric resolveDetailsMetric(const CsvRow& row, const DetailsPage& page);

}  // namespace stallscope
