#pragma once

#include <optional>
#include <string>
#include <vector>

namespace stallscope {

/// A kernel name without the parts that vary by tool: the return type, casts and qualifiers.
struct ParsedKernelName {
  std::vector<std::string> scopes;  ///< Some tools omit the unambiguous ones.
  std::string function;
  std::optional<std::string> templateArguments;  ///< Without scopes, as is `parameters`.
  std::optional<std::string> parameters;
  std::vector<std::vector<std::string>>
      argumentScopes;  ///< Of each name in the template arguments.
};

/// `kernel` may be mangled.
ParsedKernelName parseKernelName(const std::string& kernel);

/// Returns 0 if `a` and `b` name different kernels, and a higher score for each matching part.
int scoreKernelNameMatch(const ParsedKernelName& a, const ParsedKernelName& b);

}  // namespace stallscope
