#include "core/read/io/spool.h"

#include <fcntl.h>
#include <unistd.h>
#include <atomic>
#include <cerrno>
#include <cstdlib>

#include "core/base/errors.h"
#include "core/base/i18n.h"

namespace stallscope {

namespace {

constexpr std::size_t kAllSpoolsMemoryBytes = 4 * kSpoolMemoryBytes;

std::atomic<std::size_t> spooledMemoryBytes = 0;

/// std::filesystem::temp_directory_path() fails without naming the directory.
std::string getSpoolDirectory() {
  const char* directory = std::getenv("TMPDIR");
  return directory != nullptr && *directory != '\0' ? directory : P_tmpdir;
}

[[noreturn]] void throwSpoolError(const std::string& input) {
  const std::string cause = std::generic_category().message(errno);
  throw InputError(
      getSpoolDirectory(), "",
      i18n("cannot hold a temporary copy of {0}: {1}. Set TMPDIR to a folder with room", input,
           cause));
}

/// The file is unlinked, so it is deleted however the process exits.
std::shared_ptr<std::FILE> createSpoolFile(const std::string& input) {
  std::string path = getSpoolDirectory() + "/stallscope-XXXXXX";
  const int descriptor = mkostemp(path.data(), O_CLOEXEC);
  if (descriptor < 0) throwSpoolError(input);
  unlink(path.c_str());
  return {fdopen(descriptor, "w+b"), [](std::FILE* file) { std::fclose(file); }};
}

void writeSpoolBytes(std::FILE* file, std::string_view bytes, const std::string& input) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() || std::fflush(file) != 0)
    throwSpoolError(input);
}

}  // namespace

void Spool::append(std::string_view bytes) {
  size_ += bytes.size();
  if (size_ > kMaxDecompressedBytes) {
    throw InputError(name_, "", i18n("exceeds the limit of {0} GiB", kMaxDecompressedBytes >> 30));
  }
  if (pending_.size() + bytes.size() > (file_ ? kMiB : kSpoolMemoryBytes)) flush();
  pending_ += bytes;
}

void Spool::flush() {
  if (!file_) file_ = createSpoolFile(name_);
  writeSpoolBytes(file_.get(), pending_, name_);
  pending_.clear();
}

BytesPtr Spool::finish() {
  if (file_ || spooledMemoryBytes + size_ > kAllSpoolsMemoryBytes) {
    flush();
    return makeFileSource(file_, name_);
  }
  pending_.shrink_to_fit();
  spooledMemoryBytes += size_;
  const BytesPtr bytes = makeMemorySource(std::move(pending_), name_);
  return {bytes.get(), [bytes](const ByteSource*) { spooledMemoryBytes -= bytes->size(); }};
}

MaterializedFile::MaterializedFile(const ByteSource& bytes, const std::stop_token& stop)
    : path_(bytes.getName()) {
  if (bytes.isPlainFile()) return;
  path_ = getSpoolDirectory() + "/stallscope-XXXXXX";
  const int descriptor = mkostemp(path_.data(), O_CLOEXEC);
  if (descriptor < 0) throwSpoolError(bytes.getName());
  copy_.reset(fdopen(descriptor, "wb"), [path = path_](std::FILE* file) {
    std::fclose(file);
    unlink(path.c_str());
  });
  std::string scratch;
  for (std::uint64_t offset = 0; offset < bytes.size(); offset += kMiB) {
    throwIfStopped(stop);
    writeSpoolBytes(copy_.get(), bytes.read({offset, kMiB}, scratch), bytes.getName());
  }
}

}  // namespace stallscope
