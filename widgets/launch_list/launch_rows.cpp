#include "widgets/launch_list/launch_rows.h"

#include <algorithm>

#include <array>
#include <map>
#include <utility>
#include "widgets/common/text.h"

namespace stallscope {

int LaunchRows::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

const KernelGroup& LaunchRows::getGroup(int row) const {
  return (*reports_[rows_[row].report].groups)[rows_[row].group];
}

std::vector<std::size_t> LaunchRows::getLaunches(int row) const {
  if (rows_[row].kind == Kind::Launch) return {rows_[row].launch};
  return rows_[row].kind == Kind::Origin ? getOrigin(rows_[row]).launches : getGroup(row).launches;
}

void LaunchRows::setReports(std::vector<ListedReport> reports) {
  beginResetModel();
  rows_.clear();
  reports_ = std::move(reports);
  origins_.reset();

  endResetModel();
  rebuild();
}

void LaunchRows::setFilter(const QString& filter) {
  filter_ = filter.trimmed();
  rebuild();
}

void LaunchRows::setOrder(LaunchOrder order) {
  order_ = order;
  rebuild();
}

void LaunchRows::setOrigins(std::shared_ptr<const OriginIndexByPath> origins) {
  if (origins == origins_) return;
  const auto previousOrigins =
      std::exchange(origins_, std::move(origins));  // The old rows still read it.
  rebuild();
}

void LaunchRows::setGrouping(LaunchGrouping grouping) {
  beginResetModel();
  rows_.clear();  // Origin rows are invalid in another grouping.
  grouping_ = grouping;
  endResetModel();
  rebuild();
}

bool LaunchRows::isExpanded(int row) const {
  const std::string& path = getReport(row).path;
  if (rows_[row].kind == Kind::Report) return !collapsedReports_.contains(path);
  return rows_[row].kind != Kind::Launch &&
         expandedKernels_.contains({path, makeExpansionKey(rows_[row])});
}

void LaunchRows::setExpanded(int row, bool expanded) {
  if (rows_[row].kind == Kind::Launch || isExpanded(row) == expanded) return;
  const auto toggleKey = [](auto& set, const auto& key) {
    if (set.erase(key) == 0) set.insert(key);
  };
  if (rows_[row].kind == Kind::Report) {
    toggleKey(collapsedReports_, getReport(row).path);
  } else {
    toggleKey(expandedKernels_, std::pair(getReport(row).path, makeExpansionKey(rows_[row])));
  }
  rebuild();
}

int LaunchRows::findVisibleRow(const std::string& path, std::size_t launch, bool wholeKernel) {
  const auto listed = std::find_if(reports_.begin(), reports_.end(), [&](const ListedReport& each) {
    return each.report->path == path;
  });
  if (listed == reports_.end() || launch >= listed->report->launches.size()) return -1;
  const auto report = static_cast<std::uint32_t>(listed - reports_.begin());
  const std::string& kernel = listed->report->getKernelName(launch);
  const auto& groups = *listed->groups;
  const auto group = static_cast<std::uint32_t>(
      std::find_if(groups.begin(), groups.end(),
                   [&](const KernelGroup& each) { return each.kernel == kernel; }) -
      groups.begin());
  const int kernelRow = findRow(report, Kind::Kernel, group, 0);
  if (wholeKernel && kernelRow >= 0) return kernelRow;
  const int launchRow = findRow(report, Kind::Launch, group, launch);
  // A collapsed kernel's row represents its launches, so that other kernels stay visible.
  if (launchRow >= 0 || !isGroupedByOrigin()) return launchRow >= 0 ? launchRow : kernelRow;
  const auto originRow = std::ranges::find_if(rows_, [&](const Row& row) {
    return row.kind == Kind::Origin && row.report == report &&
           std::ranges::binary_search(getOrigin(row).launches, launch);
  });
  return originRow == rows_.end() ? -1 : static_cast<int>(originRow - rows_.begin());
}

int LaunchRows::findRow(std::uint32_t report, Kind kind, std::uint32_t group,
                        std::size_t launch) const {
  const auto found = std::find_if(rows_.begin(), rows_.end(), [&](const Row& row) {
    return row.report == report && row.kind == kind && row.group == group &&
           (kind == Kind::Kernel || row.launch == launch);
  });
  return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

void LaunchRows::rebuild() {
  beginResetModel();
  rows_.clear();
  hasMatch_ = false;
  for (std::uint32_t report = 0; report < reports_.size(); ++report) addReportRows(report);
  endResetModel();
}

void LaunchRows::addReportRows(std::uint32_t report) {
  const std::string& path = reports_[report].report->path;
  const std::vector<KernelGroup>& groups = *reports_[report].groups;
  rows_.push_back({Kind::Report, false, report});
  const std::vector<Row> launches = filterLaunches(report);
  hasMatch_ = hasMatch_ || !launches.empty();
  if (collapsedReports_.contains(path)) return;
  if (isGroupedByOrigin() && findOrigins(report) != nullptr) return addOriginRows(report, launches);

  std::vector<Row> top;
  std::map<std::uint32_t, std::vector<Row>> expandedRows;
  for (auto first = launches.begin(); first != launches.end();) {
    const auto last = std::find_if(first, launches.end(),
                                   [&](const Row& row) { return row.group != first->group; });
    const KernelGroup& group = groups[first->group];
    // A kernel's row represents all its launches, so it is omitted if only a subset matches.
    if (grouping_ == LaunchGrouping::Kernel && last - first > 1 &&
        last - first == std::ssize(group.launches)) {
      top.push_back({Kind::Kernel, false, report, first->group, first->launch});
      if (expandedKernels_.contains({path, group.kernel}))
        expandedRows[first->group].assign(first, last);
    } else {
      top.insert(top.end(), first, last);
    }
    first = last;
  }
  sortRows(top);
  for (const Row& row : top) {
    rows_.push_back(row);
    if (const auto nestedRows = expandedRows.find(row.group); nestedRows != expandedRows.end())
      addNestedRows(std::move(nestedRows->second));
  }
}

void LaunchRows::addNestedRows(std::vector<Row> launches) {
  sortRows(launches);
  for (Row& launch : launches) launch.nested = true;
  rows_.insert(rows_.end(), launches.begin(), launches.end());
}

std::vector<LaunchRows::Row> LaunchRows::filterLaunches(std::uint32_t report) const {
  std::vector<bool> originMatches(reports_[report].report->launches.size());
  const OriginIndex* origins = filter_.isEmpty() ? nullptr : findOrigins(report);
  for (std::size_t kind = 0; origins != nullptr && kind < origins->size(); ++kind) {
    for (const OriginGroup& origin : (*origins)[kind]) {
      // Skip an origin common to all launches, such as the program name: it would match them all.
      if (origin.name.empty() || (*origins)[kind].size() == 1 ||
          !formatOriginLabel(origin, kind).contains(filter_, Qt::CaseInsensitive))
        continue;
      for (const std::size_t launch : origin.launches) originMatches[launch] = true;
    }
  }
  std::vector<Row> launches;
  const std::vector<KernelGroup>& groups = *reports_[report].groups;
  for (std::uint32_t group = 0; group < groups.size(); ++group) {
    const bool nameMatches =
        filter_.isEmpty() || toQString(groups[group].kernel).contains(filter_, Qt::CaseInsensitive);
    for (const std::size_t launch : groups[group].launches) {
      if (nameMatches || originMatches[launch])
        launches.push_back(
            {Kind::Launch, false, report, group, static_cast<std::uint32_t>(launch)});
    }
  }
  return launches;
}

const OriginIndex* LaunchRows::findOrigins(std::uint32_t report) const {
  if (!origins_) return nullptr;
  const auto found = origins_->find(reports_[report].report->path);
  return found == origins_->end() ? nullptr : &found->second;
}

const OriginGroup& LaunchRows::getOrigin(const Row& row) const {
  return (*findOrigins(row.report))[static_cast<std::size_t>(grouping_) - 1][row.origin];
}

QString LaunchRows::formatOriginLabel(const OriginGroup& group, std::size_t kind) {
  if (group.name.empty())
    return std::array{tr("No range"), tr("Process not collected"),
                      tr("Stream not collected")}[kind];
  return static_cast<OriginKind>(kind) == OriginKind::Stream
             ? tr("Stream %1").arg(toQString(group.name))
             : toQString(group.name);
}

std::string LaunchRows::makeExpansionKey(const Row& row) const {
  return row.kind == Kind::Origin ? "\n" + getOrigin(row).name
                                  : (*reports_[row.report].groups)[row.group].kernel;
}

void LaunchRows::addOriginRows(std::uint32_t report, const std::vector<Row>& launches) {
  std::vector<const Row*> rowOfLaunch(reports_[report].report->launches.size());
  for (const Row& row : launches) rowOfLaunch[row.launch] = &row;
  std::vector<Row> origins((*findOrigins(report))[static_cast<std::size_t>(grouping_) - 1].size(),
                           {Kind::Origin, false, report});
  for (std::uint32_t origin = 0; origin < origins.size(); ++origin) origins[origin].origin = origin;
  std::ranges::stable_sort(origins, [&](const Row& a, const Row& b) {
    return order_ == LaunchOrder::Time
               ? getOrigin(a).totalNs.getNumberOr(0) > getOrigin(b).totalNs.getNumberOr(0)
               : order_ == LaunchOrder::Name && getOrigin(a).name < getOrigin(b).name;
  });
  for (Row& origin : origins) {
    std::vector<Row> nestedRows;
    for (const std::size_t launch : getOrigin(origin).launches) {
      if (rowOfLaunch[launch] != nullptr) nestedRows.push_back(*rowOfLaunch[launch]);
    }
    if (nestedRows.empty()) continue;
    // Groups are sorted by descending time, so the lowest group index represents the row.
    const Row& representative = *std::ranges::min_element(nestedRows, {}, &Row::group);
    origin.group = representative.group;
    origin.launch = representative.launch;
    rows_.push_back(origin);
    if (expandedKernels_.contains({reports_[report].report->path, makeExpansionKey(origin)}))
      addNestedRows(std::move(nestedRows));
  }
}

void LaunchRows::sortRows(std::vector<Row>& rows) const {
  if (rows.empty()) return;
  const ListedReport& listed = reports_[rows.front().report];
  const std::vector<KernelGroup>& groups = *listed.groups;
  if (order_ == LaunchOrder::Name) {
    std::stable_sort(rows.begin(), rows.end(), [&](const Row& a, const Row& b) {
      return a.group != b.group && groups[a.group].shortName < groups[b.group].shortName;
    });
    return;
  }
  std::vector<std::pair<double, Row>> keyed;
  keyed.reserve(rows.size());
  for (const Row& row : rows) {
    const Value time = row.kind == Kind::Kernel ? groups[row.group].totalNs
                                                : listed.report->launches[row.launch].getTotalNs();
    keyed.emplace_back(order_ == LaunchOrder::Time ? -time.getNumberOr(-1) : row.launch, row);
  }
  std::stable_sort(keyed.begin(), keyed.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  for (std::size_t index = 0; index < rows.size(); ++index) rows[index] = keyed[index].second;
}

}  // namespace stallscope
