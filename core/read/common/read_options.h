#pragma once

#include <functional>
#include <map>
#include <stop_token>
#include <string>

#include "core/config/config.h"
#include "core/model/report.h"
#include "core/read/text/decimal_mark.h"

namespace stallscope {

struct ReadOptions {
  /// Reading throws Cancelled within milliseconds of a stop request.
  std::stop_token stop;
  /// From 0 to 1. Called on a reading thread, one call at a time.
  std::function<void(double)> progress;
  /// While a large file is read: a usable report of the launches found so far. They keep their
  /// indexes in later calls and in the result. Called on a reading thread, one call at a time.
  std::function<void(ReportPtr)> partial;
  /// Disambiguates a file whose numbers are valid with either decimal mark.
  DecimalMark decimalMark = DecimalMark::Detect;
  /// Values that replace columns of an AMD sysinfo.csv, such as {"num_xcd", "8"}.
  std::map<std::string, std::string> deviceOverrides;
  /// Provides the GPU specifications used to validate that file. Null for the built-in YAML.
  ConfigPtr config;
  /// Whether to read the runs of a trace too. If true, a trace without counters becomes a report
  /// with one launch per kernel; if false, it is rejected.
  bool withRuns = false;
};

}  // namespace stallscope
