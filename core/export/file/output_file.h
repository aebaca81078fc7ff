#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace stallscope {

/// Writes a temporary file in the target's directory and renames it on commit(), so a failure
/// leaves the old file intact. Throws InputError, also if the target is read-only.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view text);
  void commit();

 private:
  [[noreturn]] void throwWriteError(int errorNumber) const;

  std::string path_;
  std::filesystem::path target_;
  std::filesystem::path temporary_;
  std::FILE* file_ = nullptr;
};

void writeFileAtomically(const std::string& path, std::string_view content);

/// Installs signal handlers that delete the temporary files of OutputFile. Call it from main().
void removeUnfinishedOutputsOnSignals();

}  // namespace stallscope
