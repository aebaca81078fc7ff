#include "core/performance_model/transformations/work_distance.h"

#include <algorithm>
#include <cmath>

#include "core/performance_model/predictor.h"

namespace stallscope {

double computeWorkDistance(const Workload& a, const Workload& b, const Machine& machine) {
  const Prediction first = predictTime(a, machine);
  const Prediction second = predictTime(b, machine);
  double difference = 0;
  double total = 0;
  for (std::size_t index = 0; index <= std::to_underlying(Resource::Latency); ++index) {
    difference += std::abs(first.resourceNs[index] - second.resourceNs[index]);
    total += std::max(first.resourceNs[index], second.resourceNs[index]);
  }
  return total > 0 ? difference / total : 0;
}

}  // namespace stallscope
