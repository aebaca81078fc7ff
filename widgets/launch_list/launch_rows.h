#pragma once

#include <QAbstractListModel>
#include <QString>
#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "core/analysis/application/kernels.h"
#include "core/analysis/application/listed_report.h"
#include "core/analysis/application/origins.h"
#include "core/base/value.h"
#include "core/model/launch.h"
#include "core/model/report.h"

namespace stallscope {

enum class LaunchOrder : std::uint8_t { Time, Position, Name };
/// The three in the middle are in the order of OriginKind.
enum class LaunchGrouping : std::uint8_t { Kernel, Range, Process, Stream, None };

/// Reports, kernels and launches as flat rows. A tree view would walk every one of 100,000 rows
/// to lay them out; a table view touches only those on screen.
class LaunchRows : public QAbstractListModel {
  Q_OBJECT

 public:
  enum class Kind : std::uint8_t { Report, Kernel, Origin, Launch };
  struct Row {
    Kind kind = Kind::Launch;
    bool nested = false;  ///< A launch below the row of its kernel or origin.
    std::uint32_t report = 0;
    std::uint32_t group = 0;
    std::uint32_t launch = 0;
    std::uint32_t origin = 0;
  };
  using QAbstractListModel::QAbstractListModel;
  int rowCount(const QModelIndex& parent = {}) const override;

  virtual void setReports(std::vector<ListedReport> reports);
  void setFilter(const QString& filter);
  void setOrder(LaunchOrder order);
  void setGrouping(LaunchGrouping grouping);
  /// Whether the grouping or the filter requires setOrigins().
  bool needsOrigins() const { return isGroupedByOrigin() || !filter_.isEmpty(); }
  void setOrigins(std::shared_ptr<const OriginIndexByPath> origins);

  const Row& getRow(int row) const { return rows_[row]; }
  const Report& getReport(int row) const { return *reports_[rows_[row].report].report; }
  const KernelGroup& getGroup(int row) const;
  /// The launches that `row` represents. Not valid for a report row.
  std::vector<std::size_t> getLaunches(int row) const;
  bool hasNoMatch() const { return !filter_.isEmpty() && !hasMatch_; }
  bool isExpanded(int row) const;
  void setExpanded(int row, bool expanded);
  /// The row of a launch or of its kernel, if that is collapsed; -1 if neither is listed.
  int findVisibleRow(const std::string& path, std::size_t launch, bool wholeKernel);

 protected:
  const std::vector<ListedReport>& getReports() const { return reports_; }
  bool isGroupedByOrigin() const {
    return grouping_ != LaunchGrouping::Kernel && grouping_ != LaunchGrouping::None;
  }
  const OriginGroup& getOrigin(const Row& row) const;
  QString formatOriginLabel(const Row& row) const {
    return formatOriginLabel(getOrigin(row), static_cast<std::size_t>(grouping_) - 1);
  }

 private:
  void rebuild();
  void addReportRows(std::uint32_t report);
  void addNestedRows(std::vector<Row> launches);
  void addOriginRows(std::uint32_t report, const std::vector<Row>& launches);
  std::vector<Row> filterLaunches(std::uint32_t report) const;
  /// Null until setOrigins() provides them.
  const OriginIndex* findOrigins(std::uint32_t report) const;

  static QString formatOriginLabel(const OriginGroup& group, std::size_t kind);
  std::string makeExpansionKey(const Row& row) const;

  void sortRows(std::vector<Row>& rows) const;
  int findRow(std::uint32_t report, Kind kind, std::uint32_t group, std::size_t launch) const;

  std::vector<ListedReport> reports_;
  std::vector<Row> rows_;

  QString filter_;
  LaunchOrder order_ = LaunchOrder::Time;
  LaunchGrouping grouping_ = LaunchGrouping::Kernel;
  std::shared_ptr<const OriginIndexByPath> origins_;
  bool hasMatch_ = false;
  std::set<std::string> collapsedReports_;
  std::set<std::pair<std::string, std::string>> expandedKernels_;  ///< Path and makeExpansionKey().
};

}  // namespace stallscope
