#include "core/export/file/output_file.h"

#include <fmt/format.h>

#include <random>

#include <unistd.h>
#include <array>
#include <atomic>
#include <csignal>
#include <utility>
#include "core/base/errors.h"
#include "core/base/i18n.h"
#include "core/base/notice.h"

namespace stallscope {
namespace {

/// The temporary files that exist now, in a form that a signal handler may read.
std::array<std::atomic<const char*>, 32> unfinishedOutputs;

void replaceUnfinishedOutput(const char* oldPath, const char* newPath) {
  for (std::atomic<const char*>& slot : unfinishedOutputs) {
    if (const char* expected = oldPath; slot.compare_exchange_strong(expected, newPath)) return;
  }
}

void removeUnfinishedOutputsAndRaise(int signal) {
  for (const std::atomic<const char*>& slot : unfinishedOutputs) {
    if (const char* path = slot.load()) unlink(path);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : path_(path), target_(path) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status status = fs::status(target_, error);
  if (fs::is_regular_file(status)) {
    // rename() checks only the directory's permissions, and access() always succeeds for root.
    constexpr fs::perms kWrite =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if ((status.permissions() & kWrite) == fs::perms::none || access(path.c_str(), W_OK) != 0)
      throw InputError(path_, "", i18n("is read-only, and is left as it is"));
    target_ = fs::canonical(target_, error);  // Preserves a symlink.
  }
  // A pipe or a device is written to, never replaced.
  if (!fs::exists(status) || fs::is_regular_file(status)) {
    temporary_ =
        target_.parent_path() / fmt::format(".stallscope-{:x}.tmp", std::random_device()());
    replaceUnfinishedOutput(nullptr, temporary_.c_str());
  }
  file_ =
      temporary_.empty() ? std::fopen(path.c_str(), "wbe") : std::fopen(temporary_.c_str(), "wbxe");
  if (file_ == nullptr) {
    replaceUnfinishedOutput(temporary_.c_str(), nullptr);
    throwWriteError(errno);
  }
  if (fs::is_regular_file(status)) fs::permissions(temporary_, status.permissions(), error);
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) std::fclose(file_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
  replaceUnfinishedOutput(temporary_.c_str(), nullptr);
}

void OutputFile::throwWriteError(int errorNumber) const {
  throw InputError(path_, "",
                   i18n("cannot be written: {0}", std::generic_category().message(errorNumber)));
}

void OutputFile::write(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), file_) != text.size())
    throwWriteError(errno);
}

void OutputFile::commit() {
  if (std::fclose(std::exchange(file_, nullptr)) != 0) throwWriteError(errno);
  if (!temporary_.empty() && std::rename(temporary_.c_str(), target_.c_str()) != 0)
    throwWriteError(errno);
}

void writeFileAtomically(const std::string& path, std::string_view content) {
  OutputFile file(path);
  file.write(content);
  file.commit();
}

void removeUnfinishedOutputsOnSignals() {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM}) {
    // Signals that nohup or a shell set to SIG_IGN remain ignored.
    if (std::signal(signal, removeUnfinishedOutputsAndRaise) == SIG_IGN)
      std::signal(signal, SIG_IGN);
  }
  std::signal(SIGXFSZ, SIG_IGN);  // The write then fails with EFBIG.
}

}  // namespace stallscope
