#pragma once

#include <string>

#include "core/config/yaml/yaml_node.h"
#include "core/lint/lint_context.h"

namespace stallscope {

/// Reports each name of the formula that is neither defined nor a counter.
void lintNames(const LintContext& context, const Formula& formula, const std::string& metric);

/// The same for every name that the quantities, nodes, rules and texts of a document use.
void lintVendorConfigNames(const LintContext& context, const YamlNode& document);

}  // namespace stallscope
