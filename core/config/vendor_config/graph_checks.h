#pragma once

#include <vector>

#include "core/config/vendor_config/vendor_config.h"

// Evaluation recurses through quantities and nodes, so both graphs are checked when they load.
namespace stallscope {

/// Throws CycleError for a cycle, and YamlError for a chain that is too deep to evaluate.
void checkQuantityGraph(const VendorConfig& vendorConfig);

/// The same for the tree, which must also stay small. `entries` is parallel to the nodes.
void checkNodeGraph(const VendorConfig& vendorConfig, const std::vector<YamlNode>& entries);

/// Throws YamlError if an entry of kRequiredIds is not defined.
void checkRequiredIds(const VendorConfig& vendorConfig);

/// Throws CycleError for rules that absorb each other, since all would be suppressed.
void checkAbsorption(const VendorConfig& vendorConfig);

/// Throws YamlError if a rule names a factor that no file defines.
void checkRuleReferences(const VendorConfig& vendorConfig);

}  // namespace stallscope
