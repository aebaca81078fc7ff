#include "widgets/launch_list/launch_list_model.h"

#include <QStringList>
#include "core/base/format.h"
#include "core/base/paths.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/common/text.h"

namespace stallscope {

void LaunchListModel::setReports(std::vector<ListedReport> reports) {
  names_.clear();
  QStringList files;
  for (const ListedReport& listed : reports) files << toQString(getBaseName(listed.report->path));
  fileNames_ = DistinctNames(files);
  totalNs_.clear();
  for (const ListedReport& listed : reports) {
    double total = 0;
    for (const KernelGroup& group : *listed.groups) total += group.totalNs.getNumberOr(0);
    totalNs_.emplace_back(total);
  }
  LaunchRows::setReports(std::move(reports));
}

QString LaunchListModel::elideNameAt(int row, const QFontMetrics& metrics, int width) const {
  if (getRow(row).kind == Kind::Report)
    return fileNames_.elideText(metrics, toQString(getBaseName(getReport(row).path)), width);
  QString name = toQString(getGroup(row).shortName);
  if (metrics.horizontalAdvance(name) <= width) return name;
  auto cached = names_.find(getRow(row).report);
  if (cached == names_.end()) {
    QStringList all;
    for (const KernelGroup& group : *getReports()[getRow(row).report].groups)
      all << toQString(group.shortName);
    cached = names_.emplace(getRow(row).report, DistinctNames(all)).first;
  }
  return cached->second.elideText(metrics, name, width);
}

QVariant LaunchListModel::getReportData(int row, int role) const {
  const Report& report = getReport(row);
  if (role == Qt::DisplayRole) return toQString(getBaseName(report.path));
  if (role != Qt::ToolTipRole) return {};
  return makePlainToolTip(toQString(report.path) + "\n" +
                          tr("Launches: %1").arg(toCountText(report.launches.size())));
}

QVariant LaunchListModel::data(const QModelIndex& index, int role) const {
  const Row& row = getRow(index.row());
  if (row.kind == Kind::Report) return getReportData(index.row(), role);
  if (row.kind == Kind::Origin) return getOriginData(row, role);
  const Report& report = getReport(index.row());
  const KernelGroup& group = getGroup(index.row());
  const bool kernel = row.kind == Kind::Kernel;
  const Value time = kernel ? group.totalNs : report.launches[row.launch].getTotalNs();
  const Value share = time / totalNs_[row.report] * 100;
  const std::size_t count =
      kernel ? group.invocationCount : report.launches[row.launch].invocationCount;
  const QString launchLabel =
      kernel ? tr("Launches: %1").arg(toCountText(count)) : tr("Launch %1").arg(row.launch);
  switch (role) {
    case Qt::DisplayRole:
      return row.nested && !isGroupedByOrigin() ? launchLabel : toQString(group.shortName);
    case kTimeRole:
      return toDurationText(time);
    case kBarPercentRole:
      return toBarPercent(share);
    case kBarNoteRole:
      if (kernel || count > 1 || !report.runs.empty()) return "×" + toCountText(count);
      return (row.nested && !isGroupedByOrigin()) || report.launches.size() == 1
                 ? ""
                 : "#" + QString::number(row.launch);
    case kTagRole:
      return !kernel && row.launch == baselineLaunch_ && baselineLoader_.lock() == report.loader
                 ? tr("baseline")
                 : "";
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: {
      const QString text =
          toQString(group.kernel) + "\n" +
          joinNonEmptyTexts(
              {launchLabel, toDurationText(time),
               share.isNumber() ? tr("%1 of this report's time").arg(toPercentText(share)) : ""});
      return role == Qt::ToolTipRole ? makePlainToolTip(text) : text;
    }
    default:
      return {};
  }
}

void LaunchListModel::setBaseline(const ReportPtr& report, std::size_t launch) {
  baselineLoader_ = report ? report->loader : nullptr;
  baselineLaunch_ = launch;
  if (rowCount() > 0) emit dataChanged(index(0), index(rowCount() - 1), {kTagRole});
}

QVariant LaunchListModel::getOriginData(const Row& row, int role) const {
  const OriginGroup& origin = getOrigin(row);
  const QString label = formatOriginLabel(row);
  switch (role) {
    case Qt::DisplayRole:
      return label;
    case kTimeRole:
      return toDurationText(origin.totalNs);
    case kBarPercentRole:
      return toBarPercent(100 * origin.totalNs / totalNs_[row.report]);
    case kBarNoteRole:
      return "×" + toCountText(origin.launches.size());
    case Qt::ToolTipRole:
      return makePlainToolTip(label);
    default:
      return {};
  }
}

}  // namespace stallscope
