#pragma once

#include <string>

namespace stallscope {

/// A name that is not mangled is returned unchanged, as valid UTF-8.
std::string demangleKernelName(const std::string& mangled);

}  // namespace stallscope
