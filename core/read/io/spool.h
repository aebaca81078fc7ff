#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "core/read/io/byte_source.h"
#include "core/read/io/limits.h"

namespace stallscope {

/// Larger streams go to a temporary file, and so do all once several of this size are in memory.
inline constexpr std::size_t kSpoolMemoryBytes = 32 * kMiB;

/// Buffers a stream for random access. Throws InputError.
class Spool {
 public:
  explicit Spool(std::string name) : name_(std::move(name)) {}

  void append(std::string_view bytes);
  std::uint64_t size() const { return size_; }
  BytesPtr finish();

 private:
  void flush();

  std::string name_;
  std::string pending_;
  std::shared_ptr<std::FILE> file_;
  std::uint64_t size_ = 0;
};

/// Provides a path for a library that opens files itself: the input's path, or that of a temporary
/// copy with the lifetime of this object. Throws InputError and Cancelled.
class MaterializedFile {
 public:
  MaterializedFile(const ByteSource& bytes, const std::stop_token& stop);

  const std::string& getPath() const { return path_; }

 private:
  std::string path_;
  std::shared_ptr<std::FILE> copy_;
};

}  // namespace stallscope
