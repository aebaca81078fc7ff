#pragma once

#include <cstdint>
#include <stop_token>
#include "core/read/text/csv.h"
#include "core/read/text/row_errors.h"

namespace stallscope {

/// Reads the data rows of a trace CSV file.
class TraceRowReader {
 public:
  TraceRowReader(const ByteSource& bytes, std::uint64_t start, const std::stop_token& stop);

  const CsvHeader& getHeader() const { return header_; }
  /// Skips empty rows, log lines and repeated headers. Throws InputError and Cancelled.
  bool readNext();
  Cell operator[](std::size_t column) const { return row_[column]; }

  std::uint64_t getOffset() const { return line_.range.offset; }
  void markMalformed() { errors.addMalformedRows(getOffset()); }

  RowErrors errors;

 private:
  const ByteSource& bytes_;
  LineReader lines_;
  Line line_;
  CsvHeader header_;
  CsvRow row_;
};

}  // namespace stallscope
