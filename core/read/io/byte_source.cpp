#include "core/read/io/byte_source.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <system_error>

#include "core/base/errors.h"
#include "core/base/i18n.h"
#include "core/base/notice.h"
#include "core/read/io/limits.h"
#include "core/read/io/spool.h"

namespace stallscope {
namespace {

using FilePtr = std::shared_ptr<std::FILE>;

/// A job may have a thousand ranks, which could exceed the process's file descriptor limit.
constexpr int kMaxOpenFiles = 128;
std::atomic<int> openFileCount = 0;

[[noreturn]] void throwErrnoError(const std::string& name) {
  const std::string cause = std::generic_category().message(errno);
  throw InputError(name, "", i18n("cannot be read: {0}", cause));
}

FilePtr wrapFileHandle(std::FILE* file, const std::string& name) {
  if (file == nullptr) throwErrnoError(name);
  ++openFileCount;
  return {file, [](std::FILE* open) {
            --openFileCount;
            std::fclose(open);
          }};
}

FilePtr openForReading(const std::string& path) {
  // Without O_NONBLOCK, opening a named pipe would wait for its writer, and could not be stopped.
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  return wrapFileHandle(descriptor < 0 ? nullptr : fdopen(descriptor, "rb"), path);
}

struct FileStamp {
  bool regular = false;
  std::uint64_t size = 0;
  std::int64_t seconds = 0;
  std::int64_t nanoseconds = 0;

  bool operator==(const FileStamp&) const = default;
};

FileStamp readFileStamp(std::FILE* file, const std::string& name) {
  struct stat status{};
  if (fstat(fileno(file), &status) != 0) throwErrnoError(name);
#ifdef __APPLE__
  const timespec modified = status.st_mtimespec;
#else
  const timespec modified = status.st_mtim;
#endif
  return {S_ISREG(status.st_mode), static_cast<std::uint64_t>(status.st_size), modified.tv_sec,
          modified.tv_nsec};
}

class FileBytes : public ByteSource {
 public:
  /// With a null `file`, each read opens `name` again.
  FileBytes(const std::string& name, FilePtr file, FileStamp stamp, bool plain)
      : ByteSource(name, stamp.size), file_(std::move(file)), stamp_(stamp), plain_(plain) {}

  bool isPlainFile() const override { return plain_; }

 private:
  std::string_view readValidRange(ByteRange range, std::string& scratch) const override {
    const FilePtr reopened = file_ ? nullptr : openForReading(getName());
    std::FILE* file = file_ ? file_.get() : reopened.get();
    if (scratch.size() < range.size) scratch.resize(range.size);
    std::size_t bytesRead = 0;
    while (bytesRead < range.size) {
      const ssize_t count = pread(fileno(file), scratch.data() + bytesRead, range.size - bytesRead,
                                  static_cast<off_t>(range.offset + bytesRead));
      if (count == 0) break;
      if (count < 0 && errno != EINTR) throwErrnoError(getName());
      if (count > 0) bytesRead += static_cast<std::size_t>(count);
    }
    if (bytesRead < range.size || readFileStamp(file, getName()) != stamp_) {
      throw InputError(getName(), "", i18n("the file has changed since it was opened; reload it"));
    }
    return {scratch.data(), bytesRead};
  }

  FilePtr file_;
  FileStamp stamp_;
  bool plain_;
};

class MemoryBytes : public ByteSource {
 public:
  MemoryBytes(std::string bytes, const std::string& name)
      : ByteSource(name, bytes.size()), bytes_(std::move(bytes)) {}

 private:
  std::string_view readValidRange(ByteRange range, std::string& /*scratch*/) const override {
    return std::string_view(bytes_).substr(range.offset, range.size);
  }

  std::string bytes_;
};

BytesPtr spoolStream(std::FILE* stream, const std::string& name, const std::stop_token& stop) {
  constexpr int kStopCheckMs = 50;
  Spool spool(name);
  std::string buffer(kMiB / 4, '\0');
  for (pollfd input{fileno(stream), POLLIN, 0};;) {
    throwIfStopped(stop);
    if (poll(&input, 1, kStopCheckMs) <= 0) continue;
    const ssize_t count = ::read(input.fd, buffer.data(), buffer.size());
    if (count == 0) return spool.finish();
    if (count > 0) spool.append({buffer.data(), static_cast<std::size_t>(count)});
    if (count < 0 && errno != EINTR && errno != EAGAIN) throwErrnoError(name);
  }
}

}  // namespace

std::string_view ByteSource::read(ByteRange range, std::string& scratch) const {
  if (range.offset >= size_) return {};
  return readValidRange({range.offset, std::min(range.size, size_ - range.offset)}, scratch);
}

std::string ByteSource::copy(ByteRange range) const {
  std::string scratch;
  const std::string_view bytes = read(range, scratch);
  if (bytes.data() != scratch.data()) scratch = bytes;
  return scratch;
}

BytesPtr openBytes(const std::string& path, const std::stop_token& stop) {
  if (path == "-") return spoolStream(stdin, path, stop);
  FilePtr file = openForReading(path);
  const FileStamp stamp = readFileStamp(file.get(), path);
  if (!stamp.regular) return spoolStream(file.get(), path, stop);
  if (openFileCount > kMaxOpenFiles) file.reset();
  return std::make_shared<FileBytes>(path, std::move(file), stamp, true);
}

BytesPtr makeMemorySource(std::string bytes, const std::string& name) {
  return std::make_shared<MemoryBytes>(std::move(bytes), name);
}

BytesPtr makeFileSource(std::shared_ptr<std::FILE> file, const std::string& name) {
  const FileStamp stamp = readFileStamp(file.get(), name);
  return std::make_shared<FileBytes>(name, std::move(file), stamp, false);
}

}  // namespace stallscope
