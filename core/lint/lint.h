#pragma once

#include <string>
#include <vector>

namespace stallscope {

struct Diagnostic {
  std::string file;
  int line = 0;
  int column = 0;
  std::string metric;  ///< The row, rule or quantity; empty for a file-level diagnostic.
  /// "syntax", "cycle", "duplicate_id", "unknown_name", "typed_divisor", "unit_mismatch" or
  /// "columns_disagree"
  std::string code;
  std::string text;
};

/// Checks the YAML at or below `paths`, merged with the built-in YAML. Throws InputError only if
/// there is nothing to read.
std::vector<Diagnostic> lintConfigFiles(const std::vector<std::string>& paths);

}  // namespace stallscope
