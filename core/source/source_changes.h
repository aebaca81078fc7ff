#pragma once

#include <string>
#include <vector>
#include "core/model/launch.h"

namespace stallscope {

struct ChangedLine {
  int oldLineNumber = 0;  ///< 0 for an added line.
  int newLineNumber = 0;  ///< 0 for a deleted line. A context line has both numbers.
  std::string text;
};

struct FileChanges {
  std::string oldPath;  ///< As recorded in the report.
  std::string newPath;
  std::vector<ChangedLine> lines;
  bool isTooLong = false;
};

struct SourceChanges {
  bool isEmbedded = false;  ///< Both reports hold the text of their kernel.
  std::vector<FileChanges> files;
};

/// Compares whole files if the function names are equal, else the line range of each kernel.
SourceChanges computeSourceChanges(const Launch& before, const Launch& after);

}  // namespace stallscope
