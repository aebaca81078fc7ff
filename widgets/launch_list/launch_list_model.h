#pragma once

#include <QFontMetrics>
#include <QModelIndex>
#include <QString>
#include <QVariant>
#include <cstdint>
#include <map>
#include <vector>
#include "widgets/common/elide.h"
#include "widgets/launch_list/launch_rows.h"

namespace stallscope {

/// What the rows of the launch list show.
class LaunchListModel : public LaunchRows {
  Q_OBJECT

 public:
  static constexpr int kTagRole = Qt::UserRole + 10;
  static constexpr int kTimeRole = Qt::UserRole + 11;

  using LaunchRows::LaunchRows;
  QVariant data(const QModelIndex& index, int role) const override;
  void setReports(std::vector<ListedReport> reports) override;
  void setBaseline(const ReportPtr& report, std::size_t launch);
  /// The name of a row's report or kernel, elided so that it stays distinct.
  QString elideNameAt(int row, const QFontMetrics& metrics, int width) const;

 private:
  QVariant getReportData(int row, int role) const;
  QVariant getOriginData(const Row& row, int role) const;

  std::vector<Value> totalNs_;  ///< For each report.
  DistinctNames fileNames_{{}};
  mutable std::map<std::uint32_t, DistinctNames> names_;  ///< By report, once they are painted.
  std::weak_ptr<const LaunchLoader> baselineLoader_;      ///< Identifies the file's version.
  std::size_t baselineLaunch_ = 0;
};

}  // namespace stallscope
