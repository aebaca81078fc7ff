#include "core/read/runs/trace_row_reader.h"

namespace stallscope {

TraceRowReader::TraceRowReader(const ByteSource& bytes, std::uint64_t start,
                               const std::stop_token& stop)
    : bytes_(bytes), lines_(bytes, start, stop) {
  if (lines_.readNext(line_)) header_ = CsvHeader(line_.text);
}

bool TraceRowReader::readNext() {
  while (lines_.readNext(line_)) {
    row_.split(line_.text, header_.separator);
    row_.checkLimits(bytes_, line_);
    if (row_.isBlankFrom(0) || header_.size() == 0) continue;
    if (row_.size() > 1 && row_.isTruncated(line_, header_.size())) {
      errors.truncationOffset = getOffset();
    } else if (row_.size() >= header_.size() && !row_.isQuoteOpen()) {
      if (normalizeHeading(row_[0].getTrimmedView()) != header_.keys[0] || header_.keys[0].empty())
        return true;
    } else if (2 * row_.size() > header_.size()) {
      markMalformed();
    }
  }
  return false;
}

}  // namespace stallscope
