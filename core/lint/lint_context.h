#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/config/tables/table_set.h"
#include "core/config/vendor_config/vendor_config.h"
#include "core/lint/lint.h"

namespace stallscope {

/// The configuration that one document is checked against, and the diagnostics output.
struct LintContext {
  std::vector<const VendorConfig*> vendors;  ///< Both, for a document that names no vendor.
  const std::set<std::string>& amdCounters;
  std::vector<Diagnostic>& diagnostics;

  void report(const YamlLocation& location, const std::string& metric, const std::string& code,
              const std::string& text) const {
    diagnostics.push_back(
        {location.file ? *location.file : "", location.line, location.column, metric, code, text});
  }
};

}  // namespace stallscope
