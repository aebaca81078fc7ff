#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/errors.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// A scalar, or the start of an array or object. Valid only during the handler call.
struct JsonValue {
  enum class Type : std::uint8_t { Other, Text, Number };
  Type type = Type::Other;
  std::string_view text;  ///< Source text for numbers; "1" or "0" for booleans.
  std::string_view key;   ///< Key in the parent object.
  std::size_t index = 0;  ///< Index in the parent array.

  std::optional<std::uint64_t> toInteger() const;
  std::optional<double> toNumber() const;
};

/// Selects the values of a document to read and their handlers. Other values are skipped.
class JsonPattern {
 public:
  using Handler = std::function<void(const JsonValue&)>;

  /// The pattern for the object member `key`.
  JsonPattern& operator[](std::string_view key);
  /// The pattern for every array element and every member without its own pattern.
  JsonPattern& addWildcard();
  /// Applies this pattern recursively to all nested values.
  void enableRecursion() { isRecursive_ = true; }

  /// Stores values of the matching type and ignores others. `target` must outlive readJson().
  void bindTo(std::optional<std::uint64_t>& target);
  void bindTo(std::uint64_t& target);
  void bindTo(std::string& target);

  Handler onValue;
  Handler onBegin;
  std::function<void()> onEnd;

  /// Null if no pattern matches.
  const JsonPattern* findMemberPattern(std::string_view key) const {
    for (const auto& [name, pattern] : members_) {
      if (name == key) return pattern.get();
    }
    return getElementPattern();
  }
  const JsonPattern* getElementPattern() const { return isRecursive_ ? this : wildcard_.get(); }

 private:
  std::vector<std::pair<std::string, std::unique_ptr<JsonPattern>>> members_;
  std::unique_ptr<JsonPattern> wildcard_;
  bool isRecursive_ = false;
};

/// The text after the opening brace, without whitespace. Empty if `head` is not a JSON object.
std::string extractJsonObjectHead(std::string_view head);

/// Resolves the escapes in `content`, the text between a string's quotes. Returns `content`
/// unchanged if an escape is invalid.
std::string unescapeJsonString(std::string_view content);

InputError makeJsonValueTooLongError(const ByteSource& bytes, std::uint64_t offset);

/// Streams a document of any size through `pattern`. `progress` receives the completed fraction.
/// Throws InputError and Cancelled.
void readJson(const ByteSource& bytes, const JsonPattern& pattern, const std::stop_token& stop,
              const std::function<void(double)>& progress = {});

}  // namespace stallscope
