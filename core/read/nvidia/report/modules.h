#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "core/base/bounded_cache.h"
#include "core/binary/kernel_program.h"
#include "core/read/nvidia/report/blocks.h"

namespace stallscope {

/// The binaries of one report, with the text of their source files where it holds them. They are
/// decoded on demand into bounded caches that all reports share. Thread-safe.
class ReportModules {
 public:
  ReportModules(BytesPtr bytes, std::map<SourceKey, std::vector<ByteRange>> sources)
      : bytes_(std::move(bytes)), sources_(std::move(sources)) {}

  /// Null if the report lacks the module or its binary.
  std::shared_ptr<const Cubin> loadCubin(SourceKey key) const;
  /// The same object for all launches of the kernel, for as long as it is cached.
  std::shared_ptr<const Program> loadProgram(SourceKey key, const Cubin& cubin,
                                             const LoadedKernel& kernel) const;

 private:
  BytesPtr bytes_;
  std::map<SourceKey, std::vector<ByteRange>> sources_;
  std::uint64_t owner_ = allocateCacheOwnerId();
};

}  // namespace stallscope
