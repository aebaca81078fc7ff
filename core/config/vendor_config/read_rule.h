#pragma once

#include <vector>

#include "core/config/vendor_config/vendor_config.h"

// Reading a rule, and the keys that it shares with a node of the tree.

namespace stallscope {

std::vector<MetricId> readMetricIds(const YamlNode& node);
RuleExemption readExemption(const YamlNode& entry);
RuleDef readRule(const YamlNode& entry);

}  // namespace stallscope
