#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

namespace stallscope {

struct ByteRange {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;

  std::uint64_t end() const { return offset + size; }
};

/// A thread-safe, random-access sequence of bytes.
class ByteSource {
 public:
  ByteSource(std::string getName, std::uint64_t size) : name_(std::move(getName)), size_(size) {}
  virtual ~ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;

  /// The name used in messages.
  const std::string& getName() const { return name_; }
  std::uint64_t size() const { return size_; }

  /// Reads `range`, clamped to size(). The result may point into `scratch`, which only grows.
  /// Throws InputError if the file has changed since it was opened.
  std::string_view read(ByteRange range, std::string& scratch) const;
  std::string copy(ByteRange range) const;
  /// Whether name() is the path of a file that holds exactly these bytes.
  virtual bool isPlainFile() const { return false; }

 private:
  virtual std::string_view readValidRange(ByteRange range, std::string& scratch) const = 0;

  std::string name_;
  std::uint64_t size_;
};

using BytesPtr = std::shared_ptr<const ByteSource>;

/// A pipe or standard input ("-") is read to its end first. Throws InputError and Cancelled.
BytesPtr openBytes(const std::string& path, const std::stop_token& stop = {});
/// Wraps the entire content of an open, unlinked file.
BytesPtr makeFileSource(std::shared_ptr<std::FILE> file, const std::string& name);
BytesPtr makeMemorySource(std::string bytes, const std::string& name);

}  // namespace stallscope
