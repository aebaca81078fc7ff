#include "widgets/run/run_grids.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/presentation/content/run_content.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

/// The translation context of this file.
struct RunGrids {
  Q_DECLARE_TR_FUNCTIONS(stallscope::RunGrids)
};

namespace {

GridCell makeShareGridCell(Value percent, const QColor& color) {
  GridCell cell = GridCell::makeNumber(percent, toPercentText(percent));
  cell.barPercent = percent;
  cell.barColor = color;
  return cell;
}

GridCell makeTimeGridCell(Value ns) { return GridCell::makeNumber(ns, toDurationText(ns)); }

GridCell makeCountGridCell(std::uint64_t count) {
  return GridCell::makeNumber(static_cast<double>(count), toCountText(count));
}

}  // namespace

MetricGrid buildRunKernelGrid(const ProfiledRun& run) {
  MetricGrid grid{{RunGrids::tr("Kernel"), RunGrids::tr("Share"), RunGrids::tr("Time"),
                   RunGrids::tr("Launches"), RunGrids::tr("Profile"), RunGrids::tr("Mean"),
                   RunGrids::tr("Grid"), RunGrids::tr("Block")},
                  {}};
  const std::vector<RunKernel>& kernels = run.summary->kernels;
  for (std::size_t i = 0; i < kernels.size(); ++i) {
    const RunKernel& kernel = kernels[i];
    const KernelProfile& profile = run.profiles[i];
    const GridShape& shape = kernel.typicalShape;
    grid.rows.push_back(
        {{GridCell::makeText(toQString(kernel.shortName)),
          makeShareGridCell(kernel.sharePct,
                            kernel.isCommunication ? getTheme().purple : getTheme().accent),
          makeTimeGridCell(kernel.totalNs), makeCountGridCell(kernel.launchCount),
          GridCell::makeText(!profile.report            ? "–"
                             : profile.warnings.empty() ? "✓"
                                                        : "✓ ⚠",
                             !profile.report),
          makeTimeGridCell(kernel.getMeanNs()),
          GridCell::makeNumber(computeExtentVolume(shape.grid),
                               toQString(formatKernelGrid(kernel))),
          GridCell::makeNumber(computeExtentVolume(shape.block),
                               toQString(formatRunExtent(shape.block)))},
         toQString(kernel.kernel +
                   (kernel.hasSeveralShapes ? "\n" + getSeveralShapesNote() : ""))});
  }
  if (std::ranges::none_of(
          run.profiles, [](const KernelProfile& profile) { return profile.report != nullptr; })) {
    constexpr int kProfileColumn = 4;
    grid.columns.removeAt(kProfileColumn);
    for (GridRow& row : grid.rows) row.cells.erase(row.cells.begin() + kProfileColumn);
  }
  return grid;
}

MetricGrid buildRunRangeGrid(const RunSummary& summary, RangeKind kind) {
  MetricGrid grid{{RunGrids::tr("Name"), RunGrids::tr("Share"), RunGrids::tr("Time"),
                   RunGrids::tr("Directly"), RunGrids::tr("Launches")},
                  {}};
  for (const RangeTime& range : summary.ranges) {
    if (range.kind != kind) continue;
    grid.rows.push_back(
        {{GridCell::makeText(toQString(range.name)),
          makeShareGridCell(range.sharePct, getTheme().accent), makeTimeGridCell(range.kernelNs),
          makeTimeGridCell(range.selfNs), makeCountGridCell(range.launchCount)},
         toQString(range.name) + "\n" +
             RunGrids::tr("The time includes what is nested in it; “directly” does not.")});
  }
  return grid;
}

MetricGrid buildRunStepGrid(const RunSummary& summary) {
  MetricGrid grid{{RunGrids::tr("Step"), RunGrids::tr("Start"), RunGrids::tr("Time"),
                   RunGrids::tr("Kernel time"), RunGrids::tr("Launches")},
                  {}};
  for (const StepTime& step : summary.steps) {
    grid.rows.push_back({{GridCell::makeText(toQString(step.name)),
                          makeTimeGridCell(static_cast<double>(step.span.start)),
                          makeTimeGridCell(step.getTimeNs()), makeTimeGridCell(step.kernelNs),
                          makeCountGridCell(step.launchCount)},
                         toQString(step.name)});
  }
  return grid;
}

MetricGrid buildTimeChangeGrid(const TimeChangeTable& table) {
  MetricGrid grid{{RunGrids::tr("Name"), RunGrids::tr("Before"), RunGrids::tr("After"),
                   RunGrids::tr("Difference")},
                  {}};
  if (table.hasLaunchCounts) grid.columns << RunGrids::tr("Launches");
  double maxDifferenceNs = 0;
  for (const NamedTimeChange& row : table.rows)
    maxDifferenceNs =
        std::max(maxDifferenceNs, std::abs((row.afterNs - row.beforeNs).getNumberOr(0)));
  for (const NamedTimeChange& row : table.rows) {
    GridCell difference =
        GridCell::makeNumber(row.afterNs - row.beforeNs, toQString(formatTimeDifference(row)));
    difference.barPercent =
        100 * Value(std::abs(difference.number.getNumberOr(0))) / maxDifferenceNs;
    difference.barColor = difference.number > 0 ? getTheme().vermilion : getTheme().green;
    grid.rows.push_back(
        {{GridCell::makeText(toQString(row.shortName)), makeTimeGridCell(row.beforeNs),
          makeTimeGridCell(row.afterNs), difference},
         toQString(row.name)});
    if (table.hasLaunchCounts) {
      grid.rows.back().cells.push_back(GridCell::makeNumber(
          static_cast<double>(row.afterLaunchCount), toQString(formatLaunchCountChange(row))));
    }
  }
  return grid;
}

}  // namespace stallscope
