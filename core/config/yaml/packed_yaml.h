#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/config/yaml/yaml_node.h"

// Parsing the built-in YAML would take most of the start-up time, so the build parses it and
// compiles the result into the programs. The packed form never leaves them.
namespace stallscope {

struct PackedYaml {
  std::string_view path;  ///< Below resources/, such as "rules/common.yaml".
  std::string_view bytes;
};

/// Sorted by path. The build generates its definition.
std::span<const PackedYaml> getBuiltinYaml();

void packYaml(const YamlNode& node, std::string& bytes);
YamlNode unpackYaml(const PackedYaml& packed);

}  // namespace stallscope
