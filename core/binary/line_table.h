#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/model/program.h"

namespace stallscope {

/// One row of a line table. It applies up to the address of the next row.
struct LineRow {
  std::uint64_t address = 0;
  SourcePosition position;  ///< No file where a sequence ends.
  int call = -1;            ///< Index into LineTable::calls if the code was inlined.
};

/// The source line information of a GPU binary.
struct LineTable {
  std::vector<SourceFile> files;
  /// Sorted by address. Each kernel has a section of its own, and most start at address 0.
  std::map<std::size_t, std::vector<LineRow>> rowsBySection;
  std::vector<LineRow> loadedRows;  ///< The rows whose addresses are those of the GPU.
  std::vector<InlinedCall> calls;

  /// Both are null where the table has no line.
  const LineRow* findBySectionAddress(std::size_t section, std::uint64_t address) const;
  const LineRow* findByLoadAddress(std::uint64_t address) const;
};

/// Changes the line table inside `image`. A damaged table gives fewer rows.
LineTable readLineTable(std::string& image);

}  // namespace stallscope
