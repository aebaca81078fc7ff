#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/metrics/launch_scope.h"

namespace stallscope {

// The one table of what C++ derives for formulas. Scopes, tables and lint all read it.

struct Provider {
  LaunchParts requiredParts;
  void (*compute)(LaunchScope& scope, ProviderResults& output);
  /// Computes one member on demand. Replaces `compute` where most names are never read.
  Value (*computeOne)(LaunchScope& scope, std::string_view member) = nullptr;
};

const Provider& getProvider(ProviderKind providerKind);

/// The names that start with one prefix.
struct DerivedNames {
  std::string_view prefix;
  ProviderKind providerKind;
  std::string_view unit;
  /// Whether a launch that has the data gets prefix + member.
  bool (*hasMember)(const std::string& member, const VendorConfig& vendorConfig);
};

/// Null if no provider has names like this one.
const DerivedNames* findDerivedFamily(MetricId name);

/// Empty if the name has none, or is not derived.
std::string_view getDerivedUnit(MetricId name);

bool isDerivedName(std::string_view name, const VendorConfig& vendorConfig);

/// The raw metrics and derived values that `names` transitively depend on, in order of appearance.
std::vector<MetricId> collectLeafMetrics(const std::vector<MetricId>& names,
                                         const VendorConfig& vendorConfig);

/// How much of a launch must be loaded for `names` to have their values.
LaunchParts getRequiredLaunchParts(const std::vector<MetricId>& names,
                                   const VendorConfig& vendorConfig);

}  // namespace stallscope
