#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/read/io/byte_source.h"
#include "core/read/text/decimal_mark.h"

namespace stallscope {

/// The number in `text` times 10^`exponent`, rounded once. Accepts well-formed digit grouping of
/// any locale. With DecimalMark::Detect, accepts only unambiguous text.
std::optional<double> parseNumber(std::string_view text, DecimalMark mark, int exponent = 0);

/// An unsigned 64-bit integer, optionally grouped ("1,024") or written as "3.0" or "1E+06".
std::optional<std::uint64_t> parseUnsignedInteger(std::string_view text);

/// Whether `text` is empty, "n/a", "nan" or a similar placeholder.
bool isMissingValue(std::string_view text);

/// Disambiguates a cell such as "1.234", whose value depends on the decimal mark.
enum class NumberHint : std::uint8_t { None, Integer, Point };

/// Detects the decimal mark of a file from its cells.
class DecimalMarkDetector {
 public:
  DecimalMarkDetector(const ByteSource& bytes, std::uint64_t start, DecimalMark configuredMark)
      : bytes_(bytes), start_(start), configuredMark_(configuredMark) {}

  /// `offset` is the file offset of the cell's line.
  void addCell(std::string_view cell, NumberHint hint, std::uint64_t offset);
  /// Whether the lines from `offset` on can be skipped.
  bool hasEnoughEvidence(std::uint64_t offset) const;
  /// DecimalMark::Detect if no cell depends on the mark. Throws InputError if it stays ambiguous.
  DecimalMark resolveMark() const;

 private:
  struct MarkCounts {
    std::size_t pointCount = 0;
    std::size_t commaCount = 0;

    std::size_t getTotal() const { return pointCount + commaCount; }
    /// DecimalMark::Detect unless one mark has a clear majority.
    DecimalMark getMajorityMark() const;
  };

  const ByteSource& bytes_;
  std::uint64_t start_;
  DecimalMark configuredMark_;
  MarkCounts unambiguousCounts_;
  MarkCounts hintedCounts_;
  std::string ambiguousCell_;
  std::uint64_t ambiguousOffset_ = 0;
};

}  // namespace stallscope
