#pragma once

#include "core/base/errors.h"

namespace stallscope {

/// The input does not show its decimal mark. A front end can add how to set it.
class DecimalMarkError : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace stallscope
