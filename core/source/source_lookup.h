#pragma once

#include <cstdint>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "core/model/program.h"

namespace stallscope {

/// A report can name any local file, so output that leaves the machine, such as an export, quotes
/// only files below the user's source roots.
enum class SourceScope : std::uint8_t { SourceRoots, Anywhere };

struct SourceText {
  std::shared_ptr<const std::string> text;  ///< Null if it was not found, or is too large.
  std::string path;                         ///< On this machine; empty for the report's own text.
  bool isOutsideRoots = false;              ///< Neither embedded nor below a source root.
  std::string warning;  ///< That it was edited since the build, or which limit it exceeds.
};

/// Resolves `path` locally: below one of `roots` (the longest matching path suffix wins), else at
/// `path` itself. Empty if not found. Only regular files match.
std::string locateSource(const std::string& path, const std::vector<std::string>& roots,
                         const std::stop_token& stop = {});

/// The embedded text, else that of the file that locateSource() finds, if `scope` allows it.
SourceText findSource(const SourceFile& file, const std::vector<std::string>& roots,
                      SourceScope scope, const std::stop_token& stop = {});

}  // namespace stallscope
