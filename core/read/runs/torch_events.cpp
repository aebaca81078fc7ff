#include "core/read/runs/torch_events.h"

#include <charconv>
#include <cmath>
#include <functional>
#include <utility>

#include "core/base/strings.h"
#include "core/read/text/json_cursor.h"
#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

/// Epoch microseconds exceed the precision of a double, so the fraction is parsed separately.
std::optional<std::int64_t> parseMicrosAsNanoseconds(std::string_view text) {
  constexpr std::int64_t kMaxMicros = std::int64_t{1} << 52;
  std::int64_t micros = 0;
  const char* const end = text.end();
  auto [digit, error] = std::from_chars(text.begin(), end, micros);
  if (error != std::errc() || micros > kMaxMicros || micros < -kMaxMicros) return {};
  std::int64_t fraction = 0;
  if (digit != end && *digit == '.') ++digit;
  for (int scale = 1000; digit != end && isAsciiDigit(*digit); ++digit, scale /= 10)
    fraction += scale * (*digit - '0');
  if (digit == end) return micros * 1000 + (text.starts_with('-') ? -1 : 1) * ((fraction + 5) / 10);
  const std::optional<double> real = parseNumber(text, DecimalMark::Point);
  if (!real || !(std::abs(*real) < kMaxMicros)) return {};
  return std::llround(*real * 1000);
}

/// Before PyTorch 1.12, categories were spelled "Kernel", "Memcpy" and so on.
TorchCategory parseTorchCategory(std::string_view text) {
  using enum TorchCategory;
  constexpr std::pair<std::string_view, TorchCategory> kCategories[] = {
      {"cpu_op", Operator},
      {"cuda_runtime", Call},
      {"kernel", Kernel},
      {"cuda_driver", Call},
      {"gpu_memcpy", Copy},
      {"gpu_memset", Fill},
      {"user_annotation", Annotation},
      {"operator", Operator},
      {"runtime", Call},
      {"memcpy", Copy},
      {"memset", Fill}};
  for (const auto& [name, category] : kCategories) {
    if (name.size() == text.size() && equalsIgnoringCase(name, text)) return category;
  }
  return Other;
}

std::optional<std::uint64_t> parseTorchInteger(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && end == text.data() + text.size()) return value;
  return parseUnsignedInteger(text);
}

/// A process or thread id is a number or a name.
std::uint64_t parseTorchId(std::string_view text) {
  return parseTorchInteger(text).value_or(std::hash<std::string_view>()(text));
}

/// The members of an event as text, since most events are discarded without conversion.
class TorchEventParser {
 public:
  explicit TorchEventParser(JsonCursor& cursor) : cursor_(cursor) {}

  bool parse() {
    return cursor_.readObject([this](std::string_view key) { return readMember(key); });
  }
  bool hasPhase() const { return !phase_.empty(); }
  bool isRelevant() const {
    return category_.value_or(TorchCategory::Other) != TorchCategory::Other &&
           (phase_.empty() || phase_ == "X");
  }

  TorchEvent makeEvent() const {
    const std::optional<std::int64_t> start = parseMicrosAsNanoseconds(start_);
    const std::optional<std::int64_t> duration = parseMicrosAsNanoseconds(duration_);
    const auto parseIfPresent = [](std::string_view text) {
      return text.empty() ? std::nullopt : parseTorchInteger(text);
    };
    return {category_.value_or(TorchCategory::Other),
            name_,
            start && duration ? std::optional(TimeSpan{*start, *start + *duration}) : std::nullopt,
            parseTorchId(process_),
            parseTorchId(thread_),
            parseIfPresent(device_),
            parseIfPresent(stream_),
            parseIfPresent(correlation_),
            parseIfPresent(byteCount_).value_or(0),
            shape_};
  }

 private:
  bool readMember(std::string_view key) {
    if (key == "ph") return cursor_.readValue(phase_);
    if (category_ == TorchCategory::Other) return cursor_.skipValue();
    if (key == "name") return cursor_.readValue(name_);
    if (key == "pid") return cursor_.readValue(process_);
    if (key == "tid") return cursor_.readValue(thread_);
    if (key == "ts") return cursor_.readValue(start_);
    if (key == "dur") return cursor_.readValue(duration_);
    if (key == "args" && cursor_.peekToken() == '{')
      return cursor_.readObject([this](std::string_view name) { return readArgument(name); });
    std::string_view text;
    if (!cursor_.readValue(text)) return false;
    if (key == "cat") category_ = parseTorchCategory(text);
    return true;
  }

  bool readArgument(std::string_view key) {
    if (key == "correlation") return cursor_.readValue(correlation_);
    if (key == "device") return cursor_.readValue(device_);
    if (key == "stream") return cursor_.readValue(stream_);
    if (key == "bytes") return cursor_.readValue(byteCount_);
    if (key == "grid") return readExtent(shape_.grid);
    return key == "block" ? readExtent(shape_.block) : cursor_.skipValue();
  }

  bool readExtent(Extent& extent) {
    if (cursor_.peekToken() != '[') return cursor_.skipValue();
    extent = {0, 1, 1};
    std::size_t axis = 0;
    return cursor_.readArray([&] {
      std::string_view text;
      if (!cursor_.readValue(text)) return false;
      const std::uint64_t size = parseTorchInteger(text).value_or(0);
      if (axis < extent.size())
        extent[axis++] = size <= UINT32_MAX ? static_cast<std::uint32_t>(size) : 0;
      return true;
    });
  }

  JsonCursor& cursor_;
  std::optional<TorchCategory> category_;
  std::string_view phase_, name_, process_, thread_, start_, duration_;
  std::string_view device_, stream_, correlation_, byteCount_;
  GridShape shape_;
};

}  // namespace

std::size_t findNextTorchEvent(std::string_view text, std::size_t offset) {
  for (; (offset = text.find('{', offset)) != text.npos; ++offset) {
    JsonCursor cursor(text, offset);
    TorchEventParser parser(cursor);
    if (parser.parse() && parser.hasPhase()) break;
  }
  return offset;
}

TorchEventBatch parseTorchEvents(std::string_view text, std::size_t startOffset,
                                 std::size_t endOffset, bool isFileEnd) {
  using enum TorchEventBatch::Status;
  TorchEventBatch batch{.startOffset = startOffset, .nextOffset = startOffset};
  while (batch.status == HasMore) {
    JsonCursor cursor(text, batch.nextOffset);
    while (cursor.peekToken() == ',') cursor.consumeToken(',');
    const std::size_t eventOffset = batch.nextOffset = cursor.getOffset();
    if (cursor.consumeToken(']')) {
      batch.status = ArrayEnded;
      break;
    }
    if (eventOffset >= endOffset && !(isFileEnd && cursor.isAtEnd())) break;
    // An unescaped quote can close an event early, so the next token is validated too.
    TorchEventParser parser(cursor);
    const bool isParsed = parser.parse();
    if (const char next = cursor.peekToken();
        isParsed && (next == ',' || next == ']' || next == '{' || cursor.isAtEnd())) {
      if (parser.isRelevant()) batch.events.push_back(parser.makeEvent());
      batch.invalidValueCount += cursor.getInvalidValueCount();
      batch.nextOffset = cursor.getOffset();
      continue;
    }
    if (cursor.isAtEnd() && !isFileEnd) break;
    const std::size_t nextOffset = findNextTorchEvent(text, eventOffset + 1);
    if (nextOffset != text.npos) {
      batch.nextOffset = nextOffset;
    } else if (!isFileEnd) {
      break;
    } else {
      batch.status = cursor.isAtEnd() ? Truncated : ArrayEnded;
    }
    if (batch.status != Truncated && batch.damagedCount++ == 0)
      batch.firstDamagedOffset = eventOffset;
  }
  return batch;
}

}  // namespace stallscope
