#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/base/errors.h"
#include "core/read/read_report.h"
#include "tests/support/demo_launches.h"
#include "tests/support/report_writers.h"
#include "tests/support/test_files.h"

namespace stallscope {

inline ReportPtr readText(const std::string& text, const ReadOptions& options = {}) {
  return readReportFromMemory(text, "input", options);
}

/// Reads `bytes` and decodes every launch. Returns the InputError message, or empty on success.
inline std::string getReadError(const std::string& bytes) {
  try {
    const ReportPtr report = readText(bytes);
    for (std::size_t i = 0; i < report->launches.size(); ++i) report->loadLaunch(i);
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

inline std::vector<std::string> getNoticeCodes(const std::vector<Notice>& notices) {
  std::vector<std::string> codes;
  codes.reserve(notices.size());
  for (const Notice& notice : notices) codes.push_back(notice.code);
  return codes;
}

inline double getLaunchMetric(const ReportPtr& report, std::size_t launch, std::string_view name) {
  return report->loadLaunch(launch).metrics.getValue(name).getNumber();
}

/// The samples of each line, by line number and file name.
inline std::map<std::pair<int, std::string>, double> sumSamplesBySourceLine(const Launch& launch) {
  const SourceProfile source = extractSourceProfile(launch);
  std::map<std::pair<int, std::string>, double> samples;
  for (const SourceSite& site : source.sites) {
    if (site.position.file < 0 || site.samples == 0) continue;
    const std::string& path = source.files[site.position.file].path;
    samples[{site.position.line, path.substr(path.rfind('/') + 1)}] += site.samples;
  }
  return samples;
}

}  // namespace stallscope
