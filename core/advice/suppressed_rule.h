#pragma once

#include <string>

namespace stallscope {

/// A rule that would have fired but would mislead for this kernel.
struct SuppressedRule {
  std::string rule;
  std::string title;
  std::string reason;
};

}  // namespace stallscope
