#pragma once

#include "core/metrics/launch_scope.h"

namespace stallscope {

/// How a kernel was launched.
struct LaunchShape {
  Extent grid{};  ///< As in Launch, as is `block`.
  Extent block{};
  Value blockCount;
  Value threadsPerBlock;
  Value registersPerThread;
  Value sharedBytes;
  Vendor vendor = Vendor::Nvidia;
};

LaunchShape getLaunchShape(LaunchScope& scope);

}  // namespace stallscope
