#include "core/performance_model/workload.h"

namespace stallscope {

Work& Work::operator+=(const Work& other) {
  for (std::size_t unit = 0; unit < kUnitCount; ++unit) unitCycles[unit] += other.unitCycles[unit];
  waitCycles += other.waitCycles;
  delayCycles += other.delayCycles;
  return *this;
}

Work& Work::operator*=(double factor) {
  for (double& cycles : unitCycles) cycles *= factor;
  waitCycles *= factor;
  delayCycles *= factor;
  return *this;
}

Work sumWork(const Workload& workload) {
  Work total;
  for (const OperationGroup& group : workload.groups) total += group.work;
  return total;
}

}  // namespace stallscope
