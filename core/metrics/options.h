#pragma once

#include <stop_token>

namespace stallscope {

struct AnalysisOptions {
  bool explain = true;  ///< Fill in meanings, formulas and raw counters.
  bool rollUpInlined = false;
  std::stop_token stop;  ///< Checked between the steps, which then throw Cancelled.
  /// Only the verdict, the model, the findings, the notices and what is missing.
  bool isBrief = false;
};

}  // namespace stallscope
