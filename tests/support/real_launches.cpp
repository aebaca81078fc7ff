#include "tests/support/real_launches.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>
#include <tuple>

#include "core/base/errors.h"
#include "core/read/read_report.h"
#include "tests/support/test_files.h"

namespace stallscope {

std::vector<std::string> splitAtSeparator(const std::string& text, char separator) {
  std::vector<std::string> fields;
  std::istringstream stream(text);
  for (std::string field; std::getline(stream, field, separator);) fields.push_back(field);
  return fields;
}

std::vector<TsvRow> readTsvFile(const std::string& path) {
  const std::vector<std::string> lines = splitAtSeparator(readFileContent(path), '\n');
  const std::vector<std::string> names = splitAtSeparator(lines.at(0), '\t');
  std::vector<TsvRow> rows(lines.size() - 1);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::vector<std::string> fields = splitAtSeparator(lines[i + 1], '\t');
    for (std::size_t column = 0; column < std::min(names.size(), fields.size()); ++column)
      rows[i][names[column]] = fields[column];
  }
  return rows;
}

std::string findOriginRepository(const std::vector<TsvRow>& origins, const std::string& path) {
  if (path.starts_with("pairs/conv7-")) return "conv7";
  const auto origin = std::ranges::find_if(
      origins, [&](const TsvRow& row) { return row.at("file").starts_with(path); });
  return origin != origins.end() ? origin->at("github_repository") : path;
}

Value computeMedianOfValues(std::vector<double> values) {
  if (values.empty()) return {};
  std::ranges::sort(values);
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

std::vector<RealLaunch> listDistinctRealLaunches(const std::string& dataDirectory) {
  namespace fs = std::filesystem;
  std::set<std::string> paths;
  for (const char* directory : {"nvidia", "kernels", "pairs", "amd"}) {
    for (const auto& entry :
         fs::recursive_directory_iterator(fs::path(dataDirectory) / directory)) {
      const fs::path path = entry.path().lexically_relative(dataDirectory);
      const std::string name = path.filename().string();
      if (name == "sysinfo.csv") paths.insert(path.parent_path().string());
      if (name.contains(".ncu-rep") || name.contains(".nsight-cuprof-report") ||
          name.ends_with("raw.csv") || name.ends_with("details.csv") || name.ends_with("gui.csv"))
        paths.insert(path.string());
    }
  }
  const std::vector<TsvRow> origins = readTsvFile(dataDirectory + "/origins.tsv");
  std::vector<RealLaunch> launches;
  for (const std::string& path : paths) {
    const ReportPtr report = readReport(dataDirectory + "/" + path);
    std::set<std::tuple<std::string, Extent, Extent, double>> shapes;
    for (std::size_t index = 0; index < report->launches.size(); ++index) {
      const Launch launch = report->loadLaunch(index, LaunchParts::Counters);
      if (shapes
              .emplace(launch.kernel, launch.grid, launch.block,
                       launch.metrics.getValue("Grid_Size").getNumberOr(0))
              .second)
        launches.push_back({path, findOriginRepository(origins, path), report, index});
    }
  }
  return launches;
}

}  // namespace stallscope
