#include "tests/tools/repeated_inputs.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <limits>
#include <nlohmann/json.hpp>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>
#include <ranges>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace stallscope {
namespace {

enum BlockHeaderField : std::uint8_t {
  kSourceCountField = 1,
  kResultCountField = 2,
  kPayloadSizeField = 5
};

/// Removes a record with a 32-bit length prefix from the front of `bytes`, and returns it with that
/// prefix.
std::string_view takeRecord(std::string_view& bytes) {
  std::uint32_t size = 0;
  std::memcpy(&size, bytes.data(), std::min(sizeof size, bytes.size()));
  const std::string_view record = bytes.substr(0, sizeof size + size);
  bytes.remove_prefix(record.size());
  return record;
}

std::string makeResultBlock(std::string_view result) {
  std::string header;
  protozero::pbf_writer writer(header);
  writer.add_uint32(kResultCountField, 1);
  writer.add_uint64(kPayloadSizeField, result.size());
  const auto size = static_cast<std::uint32_t>(header.size());
  return std::string(reinterpret_cast<const char*>(&size), sizeof size) + header +
         std::string(result);
}

}  // namespace

void writeRepeatedNcuRep(std::ostream& out, const std::string& content, std::size_t byteCount) {
  std::string_view bytes = std::string_view(content).substr(4);
  takeRecord(bytes);
  std::string resultBlocks;
  while (!bytes.empty()) {
    std::array<std::uint64_t, kPayloadSizeField + 1> fields{};
    const std::string_view message = takeRecord(bytes).substr(4);
    for (protozero::pbf_reader header(message.data(), message.size()); header.next();) {
      if (header.wire_type() == protozero::pbf_wire_type::varint && header.tag() < fields.size()) {
        fields.at(header.tag()) = header.get_uint64();
      } else {
        header.skip();
      }
    }
    std::string_view payload = bytes.substr(0, fields[kPayloadSizeField]);
    bytes.remove_prefix(payload.size());
    for (std::size_t index = 0; index < fields[kSourceCountField]; ++index) takeRecord(payload);
    for (std::size_t index = 0; index < fields[kResultCountField]; ++index)
      resultBlocks += makeResultBlock(takeRecord(payload));
  }
  if (resultBlocks.empty()) throw std::runtime_error("the report has no launch to repeat");
  out << content;
  for (std::size_t size = content.size(); size < byteCount; size += resultBlocks.size())
    out << resultBlocks;
}

void writeRepeatedRawCsv(std::ostream& out, const std::string& content, std::size_t launchCount) {
  auto lines = content | std::views::split('\n') | std::ranges::to<std::vector<std::string>>();
  std::erase(lines, "");
  if (lines.size() < 3) throw std::runtime_error("the CSV has no launch to repeat");
  out << lines[0] << '\n' << lines[1] << '\n';
  for (std::size_t index = 0; index < launchCount; ++index) {
    const std::string_view row = lines[2 + (index % (lines.size() - 2))];
    out << '"' << index << '"' << row.substr(row.find(',')) << '\n';
  }
}

void writeRepeatedTorchTrace(std::ostream& out, const std::string& content, std::size_t byteCount) {
  nlohmann::ordered_json trace = nlohmann::ordered_json::parse(content);
  nlohmann::ordered_json events = std::move(trace.at("traceEvents"));
  trace.erase("traceEvents");
  double firstUs = std::numeric_limits<double>::max();
  double lastUs = 0;
  for (const auto& event : events) {
    firstUs = std::min(firstUs, event.value("ts", firstUs));
    lastUs = std::max(lastUs, event.value("ts", 0.0) + event.value("dur", 0.0));
  }
  std::string head = trace.dump();
  head.pop_back();
  out << head << (trace.empty() ? "" : ",") << "\"traceEvents\": [";
  constexpr std::int64_t kIdStride = 10'000'000;
  for (std::size_t size = 0; size < byteCount && !events.empty();) {
    for (auto& event : events) {
      const std::string text = (size == 0 ? "\n" : ",\n") + event.dump(2);
      out << text;
      size += text.size();
      if (event.contains("ts")) event["ts"] = event["ts"].get<double>() + lastUs - firstUs;
      for (const char* key : {"correlation", "External id"}) {
        if (event.contains("args") && event["args"].contains(key))
          event["args"][key] = event["args"][key].get<std::int64_t>() + kIdStride;
      }
    }
  }
  out << "\n]}\n";
}

}  // namespace stallscope
