#pragma once

#include <cstdint>
#include <optional>
#include <protozero/pbf_reader.hpp>
#include <string_view>

#include "core/base/value.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

// Protobuf tags (field number and wire type) of the report's messages.

constexpr std::uint32_t makeVarintTag(std::uint32_t number) { return number << 3; }
constexpr std::uint32_t makeBytesTag(std::uint32_t number) { return number << 3 | 2; }

namespace block_field {
inline constexpr auto kSourceCount = makeVarintTag(1);
inline constexpr auto kResultCount = makeVarintTag(2);
inline constexpr auto kStrings = makeBytesTag(4);
inline constexpr auto kPayloadSize = makeVarintTag(5);
inline constexpr auto kProcess = makeBytesTag(6);
}  // namespace block_field

namespace result_field {
inline constexpr auto kMangledName = makeBytesTag(5);
inline constexpr auto kFunctionName = makeBytesTag(6);
inline constexpr auto kDemangledName = makeBytesTag(7);
inline constexpr auto kGrid = makeBytesTag(10);
inline constexpr auto kBlock = makeBytesTag(11);
inline constexpr auto kMetric = makeBytesTag(13);
inline constexpr auto kSource = makeBytesTag(15);
inline constexpr auto kNvtx = makeBytesTag(21);
inline constexpr auto kStream = makeVarintTag(23);
}  // namespace result_field

namespace metric_field {
inline constexpr auto kName = makeVarintTag(1);
inline constexpr auto kValue = makeBytesTag(2);
inline constexpr auto kInstance = makeBytesTag(3);
}  // namespace metric_field

namespace source_field {
inline constexpr auto kReference = makeVarintTag(1);
inline constexpr auto kCubin = makeBytesTag(4);
inline constexpr auto kImportedFile = makeBytesTag(8);
inline constexpr auto kFunctionTable = makeBytesTag(9);
}  // namespace source_field

inline std::string_view readBytesField(protozero::pbf_reader& message) {
  const protozero::data_view view = message.get_view();
  return {view.data(), view.size()};
}

inline protozero::pbf_reader makeProtobufReader(std::string_view bytes) {
  return {bytes.data(), bytes.size()};
}

/// A metric's value. Addresses and timestamps need all 64 bits, so `integer` stores them exactly.
struct WireValue {
  Value number;
  std::uint64_t integer = 0;
  std::optional<std::string_view> text;
};

inline WireValue decodeValue(protozero::pbf_reader message) {
  constexpr std::uint32_t kFloat = 2 << 3 | 5;
  constexpr std::uint32_t kDouble = 3 << 3 | 1;
  WireValue value;
  while (message.next()) {
    const std::uint32_t field = message.tag_and_type();
    if (field == makeVarintTag(4) || field == makeVarintTag(5)) {
      value.integer = message.get_uint64();
      value.number = static_cast<double>(value.integer);
    } else if (field == kFloat || field == kDouble) {
      const double number = field == kFloat ? message.get_float() : message.get_double();
      value.number = number;
      value.integer = number >= 0 && number < 0x1p64 ? static_cast<std::uint64_t>(number) : 0;
    } else if (field == makeBytesTag(1)) {
      value.text = readBytesField(message);
    } else {
      message.skip();
    }
  }
  return value;
}

/// The name and total of a metric. Its instances stay in the message.
struct WireMetric {
  std::uint64_t name = 0;  ///< Index into the string table.
  WireValue value;
  bool hasInstances = false;
};

WireMetric decodeMetric(std::string_view bytes);

/// Calls `visit(key, value)` for each instance of a metric, with the key still encoded.
template <typename Visit>
void forEachEncodedKey(std::string_view metric, Visit visit) {
  protozero::pbf_reader message = makeProtobufReader(metric);
  while (message.next(3, protozero::pbf_wire_type::length_delimited)) {
    protozero::pbf_reader instance = message.get_message();
    std::string_view key;
    WireValue value;
    while (instance.next()) {
      if (instance.tag_and_type() == makeBytesTag(1)) {
        key = readBytesField(instance);
      } else if (instance.tag_and_type() == makeBytesTag(2)) {
        value = decodeValue(instance.get_message());
      } else {
        instance.skip();
      }
    }
    visit(key, value);
  }
}

/// Calls `visit(key, value)` for each instance of a metric.
template <typename Visit>
void forEachInstance(std::string_view metric, Visit visit) {
  forEachEncodedKey(metric, [&](std::string_view key, const WireValue& value) {
    visit(decodeValue(makeProtobufReader(key)), value);
  });
}

/// The kernel name variants of a result.
struct KernelNames {
  std::string mangled;
  std::string function;
  std::string demangled;

  /// Null unless `field` holds a name.
  std::string* findMember(std::uint32_t field);
  const std::string& getPreferredName() const;
};

/// Iterates over the top-level fields of a message in a file and reads their content on demand.
/// Throws protozero::exception if the message is corrupt.
class FieldWalker {
 public:
  FieldWalker(const ByteSource& bytes, ByteRange message, std::size_t windowSize,
              std::string& scratch)
      : bytes_(bytes),
        position_(message.offset),
        end_(message.end()),
        windowSize_(windowSize),
        scratch_(scratch) {}

  bool readNext();
  std::uint32_t getTag() const { return field_; }
  std::uint64_t getVarint() const { return number_; }
  /// Up to `maxBytes` bytes of the current length-delimited field.
  std::string_view readContent(std::uint64_t maxBytes = UINT64_MAX);

 private:
  std::string_view readRange(std::uint64_t offset, std::uint64_t size);

  const ByteSource& bytes_;
  std::uint64_t position_;
  std::uint64_t end_;
  std::size_t windowSize_;
  std::string& scratch_;
  std::string_view window_;
  std::uint64_t windowOffset_ = 0;
  std::uint32_t field_ = 0;
  std::uint64_t number_ = 0;
  ByteRange content_;
};

}  // namespace stallscope
