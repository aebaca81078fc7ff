#pragma once

#include <string>
#include <string_view>

#include "core/base/value.h"

namespace stallscope {

/// Appends JSON to a string without building a DOM, so that output can be streamed.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(out) {}

  /// `name` is a program constant that needs no escaping.
  JsonWriter& writeKey(std::string_view name);
  JsonWriter& writeEscapedKey(std::string_view name);
  JsonWriter& writeString(std::string_view value);
  /// null if `value` is empty.
  JsonWriter& writeStringOrNull(std::string_view value) {
    return value.empty() ? writeNull() : writeString(value);
  }
  /// null if `value` is not a number.
  JsonWriter& writeNumber(Value value);
  JsonWriter& writeCount(std::size_t value) { return writeNumber(static_cast<double>(value)); }
  JsonWriter& writeBool(bool value) { return writeLiteral(value ? "true" : "false"); }
  JsonWriter& writeNull() { return writeLiteral("null"); }
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);

  /// An array with an object for each item, whose members `write` gives.
  template <typename Items, typename Write>
  JsonWriter& writeObjects(const Items& items, Write write) {
    open('[');
    for (const auto& item : items) {
      open('{');
      write(item);
      close('}');
    }
    return close(']');
  }

  template <typename Items>
  JsonWriter& writeStrings(const Items& items) {
    open('[');
    for (const auto& item : items) writeString(item);
    return close(']');
  }

 private:
  JsonWriter& writeLiteral(std::string_view token);
  void writeSeparator();

  std::string& out_;
  bool needsComma_ = false;
};

}  // namespace stallscope
