#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/profile/patterns/sites.h"
#include "core/source/kernel_parameters.h"

namespace stallscope {

/// The unit of a fact that is an argument's number in formulas, and its name in texts.
inline constexpr std::string_view kArgumentUnit = "argument";

/// What rules can read about a kernel's code, as code.SITE.FACT and code.loop.FACT. Each site is
/// found on first use.
class CodeFacts {
 public:
  /// The arguments must outlive it.
  CodeFacts(const Launch& launch, const CodeProfile& profile, const VendorConfig& vendorConfig)
      : code_(launch, profile, vendorConfig) {}

  const WeightedCode& getCode() const { return code_; }
  const Site& getSite(SiteKind kind);
  /// `name` is what follows "code.". Not collected if there is no such fact.
  Value evaluateFact(std::string_view name);
  /// As formatArgumentLabel(), for a fact whose unit is kArgumentUnit.
  std::string formatArgument(int number);

 private:
  WeightedCode code_;
  std::array<std::optional<Site>, kSiteIds.size()> sites_;
  std::optional<std::vector<KernelParameter>> parameters_;
};

/// Empty if there is no such fact.
std::optional<std::string_view> findCodeFactUnit(std::string_view name);

}  // namespace stallscope
