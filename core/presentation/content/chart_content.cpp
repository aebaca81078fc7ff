#include "core/presentation/content/chart_content.h"

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <utility>
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/presentation/wording/wording.h"

namespace stallscope {
namespace {

double findMaxRoofPeak(const std::vector<Roof>& roofs) {
  double highest = 0;
  for (const Roof& roof : roofs) highest = std::max(highest, roof.peak);
  return highest;
}

std::string getRoofLabel(const std::vector<Roof>& roofs, const std::string& id) {
  const Roof* roof = findRoofById(roofs, id);
  return roof != nullptr ? roof->label : id;
}

TextGrid buildRooflinePointsGrid(const Roofline& roofline) {
  TextGrid grid{{i18n("Step"), i18n("Operations"), i18n("Performance")},
                "llr" + std::string(roofline.memoryRoofs.size(), 'r')};
  for (const Roof& level : roofline.memoryRoofs)
    grid.headings.push_back(i18n("FLOP per byte at {0}", level.label));
  for (const RooflinePoint& point : roofline.points) {
    const std::string step = std::to_string(point.launch + 1);
    if (grid.rows.empty() || grid.rows.back()[0] != step)
      grid.rows.push_back({step, getRoofLabel(roofline.computeRoofs, point.compute),
                           formatValue(point.flopPerSecond, "FLOP/s")});
    grid.rows.back().resize(grid.headings.size());
    const auto level = std::ranges::find(roofline.memoryRoofs, point.memory, &Roof::id);
    grid.rows.back()[3 + (level - roofline.memoryRoofs.begin())] = formatNumber(point.flopPerByte);
  }
  return grid;
}

void addRoofs(Plot& plot, const Roofline& roofline) {
  const double maxComputePeak = findMaxRoofPeak(roofline.computeRoofs);
  const double maxBandwidth = findMaxRoofPeak(roofline.memoryRoofs);
  for (const Roof& roof : roofline.memoryRoofs) {
    const double start = std::max(plot.x.minimum, plot.y.minimum / roof.peak);
    const double labelX = start * 1.3;
    plot.curves.push_back(
        {"",
         PlotCurve::Style::Guide,
         {{start, start * roof.peak},
          {labelX, labelX * roof.peak, roof.label + " " + formatValue(roof.peak, "bytes/s")},
          {maxComputePeak / roof.peak, maxComputePeak}}});
  }
  double previousPeak = 0;
  std::vector<Roof> roofs = roofline.computeRoofs;
  std::ranges::sort(roofs, {}, &Roof::peak);
  for (const Roof& roof : roofs) {
    if (!(roof.peak > 0)) continue;
    // Roofs with similar peaks get their labels at opposite ends, to avoid overlap.
    const bool labelsOverlap = roof.peak < 1.5 * std::exchange(previousPeak, roof.peak);
    const std::string label = roof.label + " " + formatValue(roof.peak, "FLOP/s");
    plot.curves.push_back({"",
                           PlotCurve::Style::Guide,
                           {{roof.peak / maxBandwidth, roof.peak, labelsOverlap ? label : ""},
                            {plot.x.maximum, roof.peak, labelsOverlap ? "" : label}}});
  }
}

}  // namespace

void addUnitUtilization(DocumentPage& page, const Bound& bound) {
  StackedBars bars{.unit = "%", .parts = {{i18n("Compute")}, {i18n("Memory")}}, .maximum = 100};
  for (const std::vector<Share>* side : {&bound.computeUnits, &bound.memoryUnits}) {
    for (const Share& unit : *side) {
      if (!(unit.percent >= 1)) continue;
      bars.categories.push_back(unit.label);
      bars.valueLabels.push_back(formatPercent(unit.percent));
      bars.parts[0].values.push_back(side == &bound.computeUnits ? unit.percent : Value());
      bars.parts[1].values.push_back(side == &bound.memoryUnits ? unit.percent : Value());
    }
  }
  if (bars.categories.empty()) return;
  page.addHeading(2, i18n("Utilization, in percent of each unit's peak"));
  page.addStackedBars(bars);
}

void addMemoryTraffic(DocumentPage& page, const MemoryDiagram& diagram) {
  const auto getBoxLabel = [&](const std::string& id) {
    const auto box = std::ranges::find(diagram.boxes, id, &MemoryBox::id);
    return box != diagram.boxes.end() ? box->label : id;
  };
  TextGrid grid{{"", i18n("Utilization"), ""}, "lrl"};
  const auto addRow = [&](const std::string& name, Value percent,
                          const std::vector<Evidence>& figures) {
    if (!figures.empty())
      grid.rows.push_back(
          {name, percent.isNumber() ? formatPercent(percent) : "", formatEvidenceLine(figures)});
  };
  for (const MemoryBox& box : diagram.boxes) addRow(box.label, box.utilizationPct, box.metrics);
  for (const MemoryLink& link : diagram.links)
    addRow(getBoxLabel(link.from) + " → " + getBoxLabel(link.to), link.utilizationPct,
           link.metrics);
  page.beginCollapsible(i18n("Memory traffic"));
  page.addGrid(grid);
  page.endCollapsible();
}

void addRoofline(DocumentPage& page, const Roofline& roofline, bool isPath) {
  const double maxComputePeak = findMaxRoofPeak(roofline.computeRoofs);
  if (roofline.points.empty() && isPath) {
    page.addHeading(2, i18n("The path across the roofline"));
    page.addParagraph(roofline.note);
  }

  if (roofline.points.empty() || !(maxComputePeak > 0)) return;
  Plot plot{i18n("Roofline"),
            {i18n("Arithmetic intensity (FLOP per byte)"), "", 0.1, 10, true},
            {"", "FLOP/s", maxComputePeak / 300, maxComputePeak * 2.5, true},
            {},
            380};
  for (const Roof& memory : roofline.memoryRoofs)
    plot.x.maximum = std::max(plot.x.maximum, 10 * maxComputePeak / memory.peak);
  std::map<std::string, PlotCurve> byLevel;
  for (const RooflinePoint& point : roofline.points) {
    plot.x.minimum = std::min(plot.x.minimum, point.flopPerByte / 2);
    plot.x.maximum = std::max(plot.x.maximum, point.flopPerByte * 4);
    plot.y.minimum = std::min(plot.y.minimum, point.flopPerSecond / 2);
    PlotCurve& curve = byLevel[point.memory];
    curve.name = i18n("Bytes at {0}", getRoofLabel(roofline.memoryRoofs, point.memory));
    curve.style = isPath ? PlotCurve::Style::Path : PlotCurve::Style::Marks;
    curve.points.push_back({point.flopPerByte, point.flopPerSecond,
                            isPath ? std::to_string(point.launch + 1)
                                   : getRoofLabel(roofline.computeRoofs, point.compute)});
  }
  addRoofs(plot, roofline);
  for (auto& entry : byLevel) plot.curves.push_back(std::move(entry.second));
  page.addHeading(2, isPath ? i18n("The path across the roofline") : plot.title);
  page.addPlot(plot);
  if (!page.supportsGraphics()) page.addGrid(buildRooflinePointsGrid(roofline));
  page.addParagraph(roofline.note);
}

void addUnitValues(DocumentPage& page, const Imbalance& unit) {
  if (unit.values.size() < 2) return;
  PlotCurve bars{"", PlotCurve::Style::Area};
  for (const UnitValue& each : unit.values) {
    const double left = each.index - 0.4;
    const double right = each.index + 0.4;
    bars.points.insert(bars.points.end(),
                       {{left, 0}, {left, each.value}, {right, each.value}, {right, 0}});
  }
  const double end = unit.values.back().index + 1;
  page.addPlot({getHardwareUnitLabel(unit),
                {getHardwareUnitLabel(unit), "", -1, end},
                {getMeasureLabel(unit), "", 0, unit.max * 1.1},
                {bars, {i18n("Avg"), PlotCurve::Style::Guide, {{-1, unit.avg}, {end, unit.avg}}}},
                200});
}

void addActivity(DocumentPage& page, const std::vector<TimeSeries>& series) {
  constexpr std::size_t kMaxPoints = 1000;
  Plot plot{i18n("Activity over time"), {i18n("Time"), "ns", 0, 0}, {"", "%", 0, 104}};
  for (const TimeSeries& each : series) {
    plot.curves.push_back({each.label});
    for (std::size_t index = 0; index < each.timeNs.size();
         index += each.timeNs.size() / kMaxPoints + 1) {
      plot.curves.back().points.push_back({each.timeNs[index], each.percent[index]});
      plot.x.maximum = std::max({plot.x.maximum, each.timeNs[index], each.kernelNs.getNumberOr(0)});
    }
  }
  page.addHeading(2, plot.title);
  page.addPlot(plot);
  page.addParagraph(formatActivityNote(series));
}

void addKernelTimes(DocumentPage& page, const std::vector<KernelOverview>& kernels) {
  constexpr std::size_t kMaxKernels = 20;
  if (kernels.empty() || !(kernels.front().group.totalNs > 0)) return;
  const std::span shown = std::span(kernels).first(std::min(kernels.size(), kMaxKernels));
  StackedBars bars{.unit = "ns"};
  for (const KernelOverview& kernel : shown) {
    bars.categories.push_back(kernel.group.shortName);
    bars.valueLabels.push_back(formatDuration(kernel.group.totalNs) + ", " +
                               formatPercent(kernel.group.sharePct));
  }
  for (TimePart& part : computeKernelTimeParts(shown))
    bars.parts.push_back({std::move(part.label), std::move(part.ns), part.isRemainder()});
  page.addHeading(2, i18n("Time by kernel, split by what it waits for"));
  page.addStackedBars(bars);
}

}  // namespace stallscope
