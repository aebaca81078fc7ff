#pragma once

#include <string>
#include <string_view>

#include "core/config/yaml/yaml_node.h"

namespace stallscope {

/// Throws YamlError.
YamlNode parseYaml(std::string_view text, const std::string& file);

}  // namespace stallscope
