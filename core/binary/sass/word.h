#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace stallscope::sass {

inline constexpr std::size_t kWordBytes = 16;

/// The 128 bits of one instruction.
struct Word {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  /// From the first kWordBytes of `bytes`, which are little-endian.
  static Word readFromBytes(std::string_view bytes) {
    Word word;
    for (std::size_t i = 0; i < 8; ++i) {
      word.low |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
      word.high |= std::uint64_t{static_cast<unsigned char>(bytes[8 + i])} << (8 * i);
    }
    return word;
  }

  /// `count` is 1 to 64.
  std::uint64_t extractBits(unsigned first, unsigned count) const {
    std::uint64_t shifted = first >= 64 ? high >> (first - 64) : low >> first;
    if (first > 0 && first < 64) shifted |= high << (64 - first);
    return shifted & (~std::uint64_t{0} >> (64 - count));
  }
  bool testBit(unsigned index) const { return extractBits(index, 1) != 0; }
};

/// A value encoded in up to four bit ranges, least significant first.
struct BitField {
  struct Run {
    std::uint8_t first = 0;
    std::uint8_t count = 0;
  };
  std::array<Run, 4> runs{};
  std::uint8_t width = 0;

  explicit operator bool() const { return width > 0; }

  /// 0 if there is no such field.
  std::uint64_t extract(Word word) const {
    std::uint64_t value = 0;
    for (unsigned i = 0, extractedBitCount = 0; extractedBitCount < width;
         extractedBitCount += runs[i++].count) {
      value |= word.extractBits(runs[i].first, runs[i].count) << extractedBitCount;
    }
    return value;
  }
  /// `word` with this field's bits, which must be clear, set to `value`.
  Word insert(Word word, std::uint64_t value) const {
    for (const Run run : runs) {
      for (unsigned bit = run.first; bit < run.first + run.count; ++bit, value >>= 1) {
        (bit < 64 ? word.low : word.high) |= (value & 1) << (bit % 64);
      }
    }
    return word;
  }
  std::int64_t extractSigned(Word word) const {
    if (width == 0) return 0;
    return static_cast<std::int64_t>(extract(word) << (64 - width)) >> (64 - width);
  }
};

/// An instruction word, with the architecture and offset that decoding needs.
struct EncodedInstruction {
  Word word;
  int architecture = 0;     ///< 86 for sm_86.
  std::int64_t offset = 0;  ///< In bytes from the function's start.
};

}  // namespace stallscope::sass
