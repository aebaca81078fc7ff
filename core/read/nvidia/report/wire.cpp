#include "core/read/nvidia/report/wire.h"

#include <algorithm>

namespace stallscope {

WireMetric decodeMetric(std::string_view bytes) {
  WireMetric metric;
  bool hasName = false;
  bool hasValue = false;
  protozero::pbf_reader message = makeProtobufReader(bytes);
  // Instances dominate the report size: stop at the first once name and value are known.
  while (!(hasName && hasValue && metric.hasInstances) && message.next()) {
    if (message.tag_and_type() == metric_field::kName) {
      metric.name = message.get_uint64();
      hasName = true;
    } else if (message.tag_and_type() == metric_field::kValue) {
      metric.value = decodeValue(message.get_message());
      hasValue = true;
    } else {
      metric.hasInstances |= message.tag_and_type() == metric_field::kInstance;
      message.skip();
    }
  }
  return metric;
}

std::string* KernelNames::findMember(std::uint32_t field) {
  if (field == result_field::kMangledName) return &mangled;
  if (field == result_field::kFunctionName) return &function;
  return field == result_field::kDemangledName ? &demangled : nullptr;
}

const std::string& KernelNames::getPreferredName() const {
  if (!demangled.empty()) return demangled;
  return function.empty() ? mangled : function;
}

std::string_view FieldWalker::readRange(std::uint64_t offset, std::uint64_t size) {
  size = std::min(size, end_ - offset);
  if (offset < windowOffset_ || offset + size > windowOffset_ + window_.size()) {
    const std::uint64_t readSize = std::max<std::uint64_t>(size, windowSize_);
    window_ = bytes_.read({offset, std::min(readSize, end_ - offset)}, scratch_);
    windowOffset_ = offset;
  }
  return window_.substr(offset - windowOffset_, size);
}

bool FieldWalker::readNext() {
  if (position_ >= end_) return false;
  const std::string_view head = readRange(position_, 2 * protozero::max_varint_length);
  const char* cursor = head.data();
  const char* const headEnd = cursor + head.size();
  field_ = static_cast<std::uint32_t>(protozero::decode_varint(&cursor, headEnd));
  std::uint64_t size = 0;
  switch (static_cast<protozero::pbf_wire_type>(field_ & 7U)) {
    case protozero::pbf_wire_type::varint:
      number_ = protozero::decode_varint(&cursor, headEnd);
      break;
    case protozero::pbf_wire_type::length_delimited:
      size = protozero::decode_varint(&cursor, headEnd);
      break;
    case protozero::pbf_wire_type::fixed64:
      size = 8;
      break;
    case protozero::pbf_wire_type::fixed32:
      size = 4;
      break;
    default:
      throw protozero::unknown_pbf_wire_type_exception();
  }
  if (field_ >> 3 == 0) throw protozero::invalid_tag_exception();
  content_ = {position_ + static_cast<std::uint64_t>(cursor - head.data()), size};
  if (size > end_ - content_.offset) throw protozero::end_of_buffer_exception();
  position_ = content_.end();
  return true;
}

std::string_view FieldWalker::readContent(std::uint64_t maxBytes) {
  return readRange(content_.offset, std::min(content_.size, maxBytes));
}

}  // namespace stallscope
