#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stallscope {

/// For each name in `kernels`, the shortest readable form that is unique among them.
std::vector<std::string> makeShortKernelNames(const std::vector<std::string>& kernels);

/// The name without return type, namespaces, template arguments and parameters.
std::string extractFunctionName(std::string_view kernel);

}  // namespace stallscope
