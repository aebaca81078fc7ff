#include "core/read/text/json.h"

#include <rapidjson/reader.h>
#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <utility>

#include "core/base/errors.h"
#include "core/base/i18n.h"
#include "core/base/strings.h"
#include "core/read/io/limits.h"
#include "core/read/io/messages.h"
#include "core/read/text/numbers.h"

namespace stallscope {

namespace {

constexpr std::string_view kJsonByteOrderMark = "\xEF\xBB\xBF";

/// Dispatches parser events to a pattern. RapidJSON prescribes the public method names.
class JsonDispatcher {
 public:
  explicit JsonDispatcher(const JsonPattern& root) : next_(&root) {}

  bool Null() { return dispatchScalar(JsonValue::Type::Other, {}); }
  bool Bool(bool value) { return dispatchScalar(JsonValue::Type::Number, value ? "1" : "0"); }
  // Numbers are parsed as strings, so these are never called.
  static bool Int(int /*value*/) { return false; }
  static bool Uint(unsigned /*value*/) { return false; }
  static bool Int64(std::int64_t /*value*/) { return false; }
  static bool Uint64(std::uint64_t /*value*/) { return false; }
  static bool Double(double /*value*/) { return false; }
  bool RawNumber(const char* text, std::size_t size, bool /*copy*/) {
    return dispatchScalar(JsonValue::Type::Number, {text, size});
  }
  bool String(const char* text, std::size_t size, bool /*copy*/) {
    return dispatchScalar(JsonValue::Type::Text, {text, size});
  }
  bool Key(const char* text, std::size_t size, bool /*copy*/) {
    const JsonPattern* object = containerStack_[depth_].pattern;
    next_ = object != nullptr ? object->findMemberPattern({text, size}) : nullptr;
    if (next_ != nullptr && next_ == object->getElementPattern()) key_.assign(text, size);
    return true;
  }
  bool StartObject() { return beginContainer(); }
  bool StartArray() { return beginContainer(); }
  bool EndObject(std::size_t /*count*/) { return endContainer(); }
  bool EndArray(std::size_t /*count*/) { return endContainer(); }

  std::uint64_t valueCount = 0;
  bool hasOversizedValue = false;

 private:
  struct OpenContainer {
    const JsonPattern* pattern = nullptr;
    std::size_t count = 0;
  };

  bool dispatchScalar(JsonValue::Type type, std::string_view text) {
    hasOversizedValue = text.size() > kMaxLineBytes;
    if (hasOversizedValue) return false;
    ++valueCount;
    const std::size_t index = containerStack_[depth_].count++;
    if (next_ != nullptr && next_->onValue) next_->onValue({type, text, key_, index});
    return true;
  }

  bool beginContainer() {
    ++valueCount;
    if (depth_ == kMaxJsonDepth) return false;
    const std::size_t index = containerStack_[depth_].count++;
    if (next_ != nullptr && next_->onBegin) next_->onBegin({.key = key_, .index = index});
    containerStack_[++depth_] = {next_};
    expectElement();
    return true;
  }

  bool endContainer() {
    const JsonPattern* closed = containerStack_[depth_--].pattern;
    if (closed != nullptr && closed->onEnd) closed->onEnd();
    expectElement();
    return true;
  }

  void expectElement() {
    next_ = containerStack_[depth_].pattern != nullptr
                ? containerStack_[depth_].pattern->getElementPattern()
                : nullptr;
  }

  std::array<OpenContainer, kMaxJsonDepth + 1> containerStack_{};
  std::size_t depth_ = 0;
  const JsonPattern* next_;
  std::string key_;
};

/// A RapidJSON input stream over text chunks. An empty chunk marks the end of input.
class JsonStream {
 public:
  using Ch = char;

  explicit JsonStream(const std::function<std::string_view()>& readNextChunk)
      : readNextChunk_(&readNextChunk) {
    refillBuffer();
  }

  char Peek() const { return *position_; }
  [[gnu::always_inline]] char Take() {
    const char character = *position_;
    if (++position_ == end_) [[unlikely]]
      refillBuffer();
    return character;
  }
  /// Reads string characters up to the closing quote, an escape, or the chunk's last byte.
  std::string_view readUnescapedRun() {
    const char* start = position_;
    position_ = std::find_if(start, end_ - 1, [](char c) {
      return c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ';
    });
    return {start, position_};
  }
  std::size_t Tell() const { return endOffset_ - static_cast<std::size_t>(end_ - position_); }

  // Only for parsing in place, which is not used.
  static char* PutBegin() { return nullptr; }
  static void Put(char /*c*/) {}
  static std::size_t PutEnd(char* /*begin*/) { return 0; }

 private:
  [[gnu::noinline]] void refillBuffer() {
    std::string_view chunk = (*readNextChunk_)();
    static constexpr char kEnd = 0;
    if (chunk.empty()) chunk = {&kEnd, 1};
    position_ = chunk.data();
    end_ = position_ + chunk.size();
    endOffset_ += chunk.size();
  }

  const std::function<std::string_view()>* readNextChunk_;
  const char* position_ = nullptr;
  const char* end_ = nullptr;
  std::size_t endOffset_ = 0;
};

}  // namespace
}  // namespace stallscope

// RapidJSON provides these two fast paths only for in-memory streams.
template <>
[[gnu::always_inline]] inline void rapidjson::SkipWhitespace(stallscope::JsonStream& is) {
  while (is.Peek() <= ' ' &&
         (is.Peek() == ' ' || is.Peek() == '\n' || is.Peek() == '\r' || is.Peek() == '\t'))
    is.Take();
}

template <>
template <>
inline void rapidjson::Reader::ScanCopyUnescapedString(stallscope::JsonStream& is,
                                                       StackStream<char>& os) {
  const std::string_view run = is.readUnescapedRun();
  if (!run.empty()) std::memcpy(os.Push(static_cast<SizeType>(run.size())), run.data(), run.size());
}

namespace stallscope {

std::optional<std::uint64_t> JsonValue::toInteger() const {
  if (type != Type::Number) return {};
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && end == text.data() + text.size()) return value;
  const double real = toNumber().value_or(-1);
  if (!(real >= 0 && real < 0x1p63)) return {};
  return static_cast<std::uint64_t>(real);
}

std::optional<double> JsonValue::toNumber() const {
  return type == Type::Number ? parseNumber(text, DecimalMark::Point) : std::nullopt;
}

JsonPattern& JsonPattern::operator[](std::string_view key) {
  for (const auto& [name, pattern] : members_) {
    if (name == key) return *pattern;
  }
  return *members_.emplace_back(key, std::make_unique<JsonPattern>()).second;
}

JsonPattern& JsonPattern::addWildcard() {
  if (!wildcard_) wildcard_ = std::make_unique<JsonPattern>();
  return *wildcard_;
}

void JsonPattern::bindTo(std::optional<std::uint64_t>& target) {
  onValue = [&target](const JsonValue& value) { target = value.toInteger(); };
}

void JsonPattern::bindTo(std::uint64_t& target) {
  onValue = [&target](const JsonValue& value) { target = value.toInteger().value_or(target); };
}

void JsonPattern::bindTo(std::string& target) {
  onValue = [&target](const JsonValue& value) {
    if (value.type == JsonValue::Type::Text) target = value.text;
  };
}

std::string extractJsonObjectHead(std::string_view head) {
  head = trimWhitespace(head);
  while (head.starts_with('\n') || head.starts_with('\r')) head = trimWhitespace(head.substr(1));
  if (!dropPrefix(head, "{")) return {};
  std::string compact(head);
  std::erase_if(compact, [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; });
  return compact;
}

std::string unescapeJsonString(std::string_view content) {
  std::string result(content);
  JsonPattern pattern;
  pattern.bindTo(result);
  JsonDispatcher dispatcher(pattern);
  const std::string quoted = '"' + result + '"';
  rapidjson::StringStream stream(quoted.c_str());
  rapidjson::Reader().Parse(stream, dispatcher);
  return result;
}

InputError makeJsonValueTooLongError(const ByteSource& bytes, std::uint64_t offset) {
  return {bytes.getName(), formatByteLocation(offset),
          i18n("a value exceeds the limit of {0} MiB", kMaxLineBytes / kMiB)};
}

void readJson(const ByteSource& bytes, const JsonPattern& pattern, const std::stop_token& stop,
              const std::function<void(double)>& progress) {
  constexpr std::uint64_t kChunkBytes = kMiB / 4;
  const std::uint64_t start = bytes.copy({0, 3}) == kJsonByteOrderMark ? 3 : 0;
  JsonDispatcher dispatcher(pattern);
  std::string scratch;
  std::uint64_t offset = start;
  std::uint64_t previousValueCount = 0;
  std::uint64_t lastValueOffset = 0;
  const std::function<std::string_view()> readNextChunk = [&] {
    throwIfStopped(stop);
    if (std::exchange(previousValueCount, dispatcher.valueCount) != dispatcher.valueCount)
      lastValueOffset = offset;
    if (offset - lastValueOffset > kMaxLineBytes)
      throw makeJsonValueTooLongError(bytes, lastValueOffset);
    if (progress) progress(static_cast<double>(offset) / static_cast<double>(bytes.size() + 1));
    const std::string_view chunk = bytes.read({offset, kChunkBytes}, scratch);
    offset += chunk.size();
    return chunk;
  };
  JsonStream stream(readNextChunk);
  constexpr unsigned kFlags =
      rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseNanAndInfFlag;
  const rapidjson::ParseResult result = rapidjson::Reader().Parse<kFlags>(stream, dispatcher);
  if (!result.IsError()) return;
  if (dispatcher.hasOversizedValue) throw makeJsonValueTooLongError(bytes, lastValueOffset);
  const std::string location = formatByteLocation(std::min(start + result.Offset(), bytes.size()));
  if (result.Code() == rapidjson::kParseErrorTermination) {
    throw InputError(bytes.getName(), location,
                     i18n("nested deeper than the limit of {0} levels", kMaxJsonDepth));
  }
  throw InputError(bytes.getName(), location,
                   start + stream.Tell() >= bytes.size() ? i18n("the JSON is cut short")
                                                         : i18n("this is not valid JSON"));
}

}  // namespace stallscope
