#pragma once

#include "core/performance_model/machine.h"
#include "core/performance_model/workload.h"

namespace stallscope {

struct Prediction {
  double timeNs = 0;
  /// The time that each resource would need alone. None exceeds `timeNs`.
  ByResource<double> resourceNs{};
  Resource limiter = Resource::Latency;  ///< The resource that needs most.
};

/// A pure function of work and capacities; docs/model.md derives it.
Prediction predictTime(const Workload& workload, const Machine& machine);

/// The blocks of the busiest SM over the average.
double computeBlockSkew(double blockCount, double smCount);

}  // namespace stallscope
