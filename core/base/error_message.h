#pragma once

#include <exception>
#include <new>
#include <string>

#include "core/base/i18n.h"

namespace stallscope {

/// The user-facing message for `error`. `input` is the file that was being read, if any.
inline std::string formatErrorMessage(const std::exception& error, const std::string& input = {}) {
  if (dynamic_cast<const std::bad_alloc*>(&error) == nullptr) return error.what();
  return (input.empty() ? "" : input + ": ") +
         i18n("out of memory. Open fewer reports at once, or select fewer launches.");
}

}  // namespace stallscope
