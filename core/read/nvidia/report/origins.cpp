#include "core/read/nvidia/report/origins.h"

#include "core/base/paths.h"
#include "core/base/utf8.h"
#include "core/read/nvidia/report/wire.h"

namespace stallscope {
namespace {

constexpr auto kNested = protozero::pbf_wire_type::length_delimited;

/// The first string field of `range`, searching up to two levels of nested messages.
std::string findNvtxRangeName(std::string_view range, int depth = 0) try {
  for (protozero::pbf_reader message = makeProtobufReader(range); message.next();) {
    if (message.wire_type() != kNested) {
      message.skip();
      continue;
    }
    const std::string_view content = readBytesField(message);
    if (!content.empty() && content[0] != '\n' && toPrintable(content) == content)
      return std::string(content);
    if (std::string name = depth < 2 ? findNvtxRangeName(content, depth + 1) : ""; !name.empty())
      return name;
  }
  return {};
} catch (const protozero::exception&) {
  return {};
}

void addNvtxDomainRanges(protozero::pbf_reader domain, LaunchOrigin& origin) {
  while (domain.next(3, kNested)) origin.enterRange(findNvtxRangeName(readBytesField(domain)));
}

}  // namespace

std::string decodeProcessLabel(std::string_view process) try {
  std::string id;
  std::string name;
  for (protozero::pbf_reader message = makeProtobufReader(process); message.next();) {
    if (message.tag_and_type() == makeVarintTag(1)) {
      id = std::to_string(message.get_uint64());
    } else if (message.tag_and_type() == makeBytesTag(3)) {
      name = toValidUtf8(getBaseName(readBytesField(message)));
    } else {
      message.skip();
    }
  }
  return formatProcessName(name, id);
} catch (const protozero::exception&) {
  return {};
}

void addOpenRanges(std::string_view state, LaunchOrigin& origin) {
  // Field 3 holds the domains of started ranges, and field 2 the threads with those of pushed ones.
  for (protozero::pbf_reader message = makeProtobufReader(state); message.next(3, kNested);)
    addNvtxDomainRanges(message.get_message(), origin);
  for (protozero::pbf_reader message = makeProtobufReader(state); message.next(2, kNested);) {
    for (protozero::pbf_reader thread = message.get_message(); thread.next(2, kNested);)
      addNvtxDomainRanges(thread.get_message(), origin);
  }
}

}  // namespace stallscope
