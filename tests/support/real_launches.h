#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/value.h"
#include "core/model/report.h"

namespace stallscope {

// The real profiles, with the repositories that they come from.

using TsvRow = std::map<std::string, std::string>;
std::vector<std::string> splitAtSeparator(const std::string& text, char separator);
std::vector<TsvRow> readTsvFile(const std::string& path);

/// The repository of `path` in origins.tsv. Answers to one course assignment count as one.
std::string findOriginRepository(const std::vector<TsvRow>& origins, const std::string& path);

/// Not collected if `values` is empty.
Value computeMedianOfValues(std::vector<double> values);

struct RealLaunch {
  std::string path;  ///< Relative to the data directory.
  std::string repository;
  ReportPtr report;
  std::size_t index = 0;
};

/// The first launch of each kernel and launch shape of every real report and workload.
std::vector<RealLaunch> listDistinctRealLaunches(const std::string& dataDirectory);

}  // namespace stallscope
