#include "core/history/measurement.h"

#include <fmt/format.h>
#include <git2.h>
#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <utility>
#include <vector>

#include "core/base/errors.h"

namespace stallscope {
namespace {

using NamedCounter = std::pair<std::string_view, double>;

/// Omits AMD's device properties ("$name"), which the user can override.
std::vector<NamedCounter> listCollectedCounters(const Launch& launch) {
  const auto names = launch.metrics.getLayout()->getNames();
  const auto values = launch.metrics.getValues();
  std::vector<NamedCounter> counters;
  for (std::size_t slot = 0; slot < values.size(); ++slot) {
    if (values[slot].isNumber() && !names[slot].starts_with('$'))
      counters.emplace_back(names[slot], values[slot].getNumber());
  }
  return counters;
}

}  // namespace

Measurement loadMeasurement(const ListedReport& listed, std::size_t launchIndex) try {
  return {listed, std::make_shared<const Launch>(listed.report->loadLaunch(launchIndex))};
} catch (const InputError&) {
  return {listed, std::make_shared<const Launch>(
                      listed.report->loadLaunch(launchIndex, LaunchParts::Counters))};
}

std::string computeContentHash(std::string_view bytes) {
  [[maybe_unused]] static const int initializationCount = git_libgit2_init();
  git_oid hash{};
  if (git_odb_hash(&hash, bytes.empty() ? "" : bytes.data(), bytes.size(), GIT_OBJECT_BLOB) != 0)
    throw std::runtime_error(git_error_last()->message);
  return git_oid_tostr_s(&hash);
}

std::string computeMeasurementId(const std::string& path, const Launch& launch) {
  std::vector<NamedCounter> counters = listCollectedCounters(launch);
  std::ranges::sort(counters);
  std::string text = fmt::format("{}\n{}\n{}\n{}\n", path, launch.index, launch.kernel,
                                 launch.durationNs.getNumberOr(-1));
  for (const auto& [name, value] : counters)
    fmt::format_to(std::back_inserter(text), "{}={}\n", name, value);
  return computeContentHash(text);
}

bool isSameMeasurement(const Launch& a, const Launch& b) {
  return a.kernel == b.kernel && !(a.durationNs - b.durationNs).isTrue() &&
         std::ranges::none_of(listCollectedCounters(a), [&](const NamedCounter& counter) {
           return (b.metrics.getValue(counter.first) - counter.second).isTrue();
         });
}

std::size_t countCounters(const Launch& launch) { return listCollectedCounters(launch).size(); }

}  // namespace stallscope
