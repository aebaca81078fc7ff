#pragma once

#include <optional>
#include <string_view>

namespace stallscope {

/// The unit of a `run.*` value that run rules can read, as formatValue() takes it. Empty if there
/// is no value with that `name`.
std::optional<std::string_view> findRunValueUnit(std::string_view name);

}  // namespace stallscope
