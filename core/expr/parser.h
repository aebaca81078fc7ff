#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/expr/expression.h"

namespace stallscope {

class ExpressionError : public std::runtime_error {
 public:
  ExpressionError(std::size_t offset, const std::string& cause)
      : std::runtime_error(cause), offset_(offset) {}
  std::size_t getOffset() const { return offset_; }

 private:
  std::size_t offset_;
};

/// Throws ExpressionError.
Expression parseExpression(std::string_view source);

}  // namespace stallscope
