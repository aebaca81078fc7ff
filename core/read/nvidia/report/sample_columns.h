#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/model/program.h"
#include "core/model/samples.h"

namespace stallscope {

/// An encoded metric whose instances are keyed by instruction address.
struct SampledMetric {
  std::string_view column;
  std::string_view message;
};

/// Null if `program` has no instruction at one of the addresses, unless `skipUnresolved` is set.
std::shared_ptr<const Samples> decodeSampledMetrics(std::span<const SampledMetric> metrics,
                                                    const Program& program,
                                                    bool skipUnresolved = false);

/// Every address in `metrics`, including duplicates.
std::vector<std::uint64_t> collectSampledAddresses(std::span<const SampledMetric> metrics);

}  // namespace stallscope
