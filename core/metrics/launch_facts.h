#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/metrics/launch_scope.h"

namespace stallscope {

/// gpu.*: the facts of the nearest entry of the GPU list.
void provideGpuFacts(LaunchScope& scope, ProviderResults& output);

/// kernel.*
void provideKernelFacts(LaunchScope& scope, ProviderResults& output);

/// opcodes.*: the executed instructions of each class.
void provideOpcodeClasses(LaunchScope& scope, ProviderResults& output);

/// tensor_ops.*, tensor_peak.* and tensor_work.busy
void provideTensorWork(LaunchScope& scope, ProviderResults& output);
/// access.*: the executed accesses of each kind and width.
void provideAccessWidths(LaunchScope& scope, ProviderResults& output);

/// every_launch.*: whether all kernels of the report match a list of name patterns.
void provideReportFacts(LaunchScope& scope, ProviderResults& output);

/// Whether `kernel` contains any of `patterns` as a substring.
bool matchesPattern(std::string_view kernel, const std::vector<std::string>& patterns);

/// Classifies the kernel as user source, library or Triton code, which selects its remedies.
Audience classifyAudience(const Launch& launch, const VendorConfig& vendorConfig);

}  // namespace stallscope
