#pragma once

#include <string>

#include "core/base/i18n.h"

namespace stallscope {

/// A user-facing warning or note about a result. Scripts rely on `code`.
struct Notice {
  std::string code;
  Message text;
};

}  // namespace stallscope
