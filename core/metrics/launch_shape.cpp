#include "core/metrics/launch_shape.h"

namespace stallscope {

LaunchShape getLaunchShape(LaunchScope& scope) {
  return {scope.getLaunch().grid,        scope.getLaunch().block,
          scope.getValue("grid_blocks"), scope.getValue("block_size"),
          scope.getValue("registers"),   scope.getValue("shared_per_block"),
          scope.getLaunch().vendor};
}

}  // namespace stallscope
