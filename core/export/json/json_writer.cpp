#include "core/export/json/json_writer.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/base/format.h"
#include "core/base/utf8.h"

namespace stallscope {

namespace {

constexpr auto kIsPlain = [] {
  std::array<bool, 256> plain{};
  for (int c = ' '; c <= '~'; ++c) plain[c] = c != '"' && c != '\\';
  return plain;
}();

}  // namespace

void JsonWriter::writeSeparator() {
  if (needsComma_) out_ += ',';
  needsComma_ = true;
}

JsonWriter& JsonWriter::writeLiteral(std::string_view token) {
  writeSeparator();
  out_ += token;
  return *this;
}

JsonWriter& JsonWriter::writeKey(std::string_view name) {
  // Keys are the most frequent call, so each is built in a stack buffer and appended once.
  std::array<char, 64> token;
  if (name.size() + 4 > token.size()) return writeEscapedKey(name);
  char* end = token.data();
  if (needsComma_) *end++ = ',';
  *end++ = '"';
  end = std::copy(name.begin(), name.end(), end);
  *end++ = '"';
  *end++ = ':';
  out_.append(token.data(), static_cast<std::size_t>(end - token.data()));
  needsComma_ = false;
  return *this;
}

JsonWriter& JsonWriter::writeEscapedKey(std::string_view name) {
  writeString(name);
  out_ += ':';
  needsComma_ = false;
  return *this;
}

JsonWriter& JsonWriter::writeString(std::string_view value) {
  writeSeparator();
  out_ += '"';
  if (std::all_of(value.begin(), value.end(),
                  [](char c) { return kIsPlain[static_cast<unsigned char>(c)]; })) {
    out_ += value;
  } else {
    for (const char c : toPrintable(value)) {
      if (c == '"' || c == '\\' || c == '\n' || c == '\t') out_ += '\\';
      out_ += c == '\n' ? 'n' : c == '\t' ? 't' : c;
    }
  }
  out_ += '"';
  return *this;
}

JsonWriter& JsonWriter::writeNumber(Value value) {
  if (!value.isNumber()) return writeNull();
  writeSeparator();
  appendNumber(out_, value.getNumber());
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  writeSeparator();
  out_ += bracket;
  needsComma_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  out_ += bracket;
  needsComma_ = true;
  return *this;
}

}  // namespace stallscope
