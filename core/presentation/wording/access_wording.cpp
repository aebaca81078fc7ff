#include "core/presentation/wording/access_wording.h"

#include <fmt/ranges.h>

#include <bit>
#include <cmath>
#include <vector>

#include "core/base/format.h"
#include "core/base/i18n.h"

namespace stallscope {
namespace {

/// A ratio of cost to ideal cost up to this value is not reported.
constexpr double kNotableExcess = 1.05;

std::string formatAccessCostValue(Value cost) {
  return formatNumber(std::round(100 * cost.getNumber()) / 100);
}
std::string formatAbsoluteBytes(std::int64_t bytes) {
  return formatNumber(static_cast<double>(std::abs(bytes)));
}

std::string getAccessPatternLabel(AccessPattern pattern) {
  constexpr std::array kLabels = {std::string_view(),     i18nMark("contiguous"),
                                  i18nMark("broadcast"),  i18nMark("strided"),
                                  i18nMark("misaligned"), i18nMark("indirect")};
  return translateText(kLabels.at(static_cast<std::size_t>(pattern)));
}

std::string describeAccessTarget(const Access& access,
                                 std::span<const KernelParameter> parameters) {
  std::string target = i18n("memory");
  if (access.space == MemorySpace::Global) target = i18n("global memory");
  if (access.space == MemorySpace::Shared) target = i18n("shared memory");
  if (access.space == MemorySpace::Local) target = i18n("local memory");
  if (access.argument > 0) target = formatArgumentLabel(parameters, access.argument);
  std::string description = i18n("Load from {0}", target);
  if (access.operation == MemoryOperation::Store) description = i18n("Store to {0}", target);
  if (access.operation == MemoryOperation::Atomic)
    description = i18n("Atomic operation on {0}", target);
  if (access.operation == MemoryOperation::Copy)
    description = i18n("Asynchronous copy from {0}", target);
  return access.bits > 0 ? i18n("{0}, {1} bits per thread.", description, access.bits)
                         : i18n("{0}.", description);
}

std::string describeAccessStride(const Access& access,
                                 std::span<const KernelParameter> parameters) {
  const AddressStride& step = access.strideX;
  if (step.factor != 0) {
    return i18n("The stride between adjacent threads is {1} bytes × {0}.",
                formatArgumentLabel(parameters, step.argument), formatAbsoluteBytes(step.factor));
  }
  if (step.argument > 0)
    return i18n("The stride between adjacent threads depends on {0}.",
                formatArgumentLabel(parameters, step.argument));
  if (step.isRuntimeDependent)
    return i18n("The stride between adjacent threads is known only at run time.");
  const std::int64_t bytes = step.bytes.value_or(0);
  if (8 * std::abs(bytes) <= access.bits)
    return i18n("The threads access several short, separate address ranges.");
  return i18n("The stride between adjacent threads is {0} bytes.", formatAbsoluteBytes(bytes));
}

std::string describeAccessPattern(const Access& access,
                                  std::span<const KernelParameter> parameters) {
  switch (access.pattern) {
    case AccessPattern::Contiguous:
      return i18n("Adjacent threads access adjacent elements.");
    case AccessPattern::Broadcast:
      return std::popcount(access.lanes.activeMask) == 1
                 ? i18n("Only one thread of the warp is active.")
                 : i18n("Adjacent threads access the same address.");
    case AccessPattern::Strided:
      return describeAccessStride(access, parameters);
    case AccessPattern::Misaligned:
      return i18n(
          "Adjacent threads access adjacent elements, but the first address is not 32-byte "
          "aligned.");
    case AccessPattern::Indirect:
      return i18n("The address depends on a value that each thread loaded.");
    case AccessPattern::Unknown:
      break;
  }
  return access.isPredictionRejected
             ? i18n("The pattern predicted from the code does not match the measurement.")
             : "";
}

std::string formatAccessCost(const Access& access) {
  if (!access.getCost().isNumber()) return {};
  std::string cost = formatAccessCostValue(access.getCost());
  if (access.predictedIfUnaligned.isNumber())
    cost += "–" + formatAccessCostValue(access.predictedIfUnaligned);
  const bool shared = access.space == MemorySpace::Shared;
  if (cost == "1") {
    cost = shared ? i18n("1 wavefront") : i18n("1 sector");
  } else {
    cost = shared ? i18n("{0} wavefronts", cost) : i18n("{0} sectors", cost);
  }
  if (!(access.getCost() > kNotableExcess * access.ideal)) return cost;
  return i18n("{0} instead of {1}", cost, formatAccessCostValue(access.ideal));
}

std::string describeAccessCost(const Access& access) {
  const std::string cost = formatAccessCost(access);
  if (cost.empty()) return {};
  if (access.measured.isNumber()) return i18n("Measured per request: {0}.", cost);
  if (access.strideX.isRuntimeDependent)
    return i18n("From the code alone, if that stride is large: {0}.", cost);
  if (access.predictedIfUnaligned.isNumber())
    return i18n("From the code alone, depending on alignment: {0}.", cost);
  return i18n("From the code alone: {0}.", cost);
}

std::string describeAccessRemedy(const Access& access) {
  if (access.padding) {
    return i18n("{0} bytes of padding after every {1} bytes would remove the bank conflict.",
                formatAbsoluteBytes(access.padding->bytes),
                formatAbsoluteBytes(access.padding->rowBytes));
  }
  if (!access.group || access.group->widenedBits <= access.bits) return {};
  return i18n(
      "It is one of {0} accesses to adjacent elements, which could be vectorized to {1} bits.",
      access.group->accessCount, access.group->widenedBits);
}

}  // namespace

std::string formatAccessSummary(const Access& access) {
  std::string summary = formatAccessCost(access);
  if (access.pattern != AccessPattern::Unknown)
    summary = getAccessPatternLabel(access.pattern) + (summary.empty() ? "" : ": " + summary);
  // An indirect access is evident from the code, so it is not marked as predicted.
  if (summary.empty() || access.measured.isNumber() || access.pattern == AccessPattern::Indirect)
    return summary;
  return i18n("predicted {0}", summary);
}

std::string describeAccess(const Access& access, std::span<const KernelParameter> parameters) {
  std::vector sentences{describeAccessTarget(access, parameters),
                        describeAccessPattern(access, parameters), describeAccessCost(access),
                        describeAccessRemedy(access)};
  std::erase(sentences, "");
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string formatAccessChange(const Access& before, const Access& after) {
  const std::string oldSummary = formatAccessSummary(before);
  std::string newSummary = formatAccessSummary(after);
  if (oldSummary == newSummary) return newSummary;
  if (!before.measured.isNumber() || !after.measured.isNumber() || before.space != after.space)
    return (oldSummary.empty() ? "?" : oldSummary) + " → " +
           (newSummary.empty() ? "?" : newSummary);
  const std::string costs =
      formatAccessCostValue(before.measured) + " → " + formatAccessCostValue(after.measured);
  std::string text = after.space == MemorySpace::Shared ? i18n("{0} wavefronts", costs)
                                                        : i18n("{0} sectors", costs);
  if (before.pattern != after.pattern && before.pattern != AccessPattern::Unknown &&
      after.pattern != AccessPattern::Unknown) {
    text += " · " + getAccessPatternLabel(before.pattern) + " → " +
            getAccessPatternLabel(after.pattern);
  }
  return text;
}

}  // namespace stallscope
