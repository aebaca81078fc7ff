#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stallscope {

/// The parameter names of the definition of `functionName` in `source` that contains `entryLine`,
/// which selects among overloads. A name that is uncertain is empty. The result is empty if there
/// is no such definition, or if a pack or a preprocessor directive makes the positions uncertain.
std::vector<std::string> parseParameterNames(std::string_view source, std::string_view functionName,
                                             int entryLine);

/// The parameter types in the demangled name `kernel`; empty if it has no parameter list.
std::vector<std::string> parseParameterTypes(std::string_view kernel);

}  // namespace stallscope
