#pragma once

#include <bit>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/model/launch.h"

namespace stallscope {

// Maps structs to Protocol Buffers messages. Decoding throws protozero::exception.

/// Specialized for each struct as a tuple of member pointers. A member's field number is its
/// position, from 1, so members may only be appended.
template <typename Struct>
inline constexpr auto kWireFields = nullptr;
template <typename First, typename Second>
inline constexpr auto kWireFields<std::pair<First, Second>> =
    std::tuple{&std::pair<First, Second>::first, &std::pair<First, Second>::second};

template <typename Type, template <typename...> typename Template>
inline constexpr bool kIsInstanceOf = false;
template <template <typename...> typename Template, typename... Arguments>
inline constexpr bool kIsInstanceOf<Template<Arguments...>, Template> = true;

/// Arrays that are stored as the bytes of their elements.
template <typename Field>
concept PackedWireField =
    std::is_same_v<Field, std::vector<Value>> || std::is_same_v<Field, Extent>;
static_assert(std::endian::native == std::endian::little);

template <typename Struct>
std::string encodeWireMessage(const Struct& value);
template <typename Struct>
Struct decodeWireMessage(std::string_view bytes);

template <typename Field>
void encodeWireField(protozero::pbf_writer& writer, protozero::pbf_tag_type tag,
                     const Field& field) {
  if constexpr (std::is_integral_v<Field> || std::is_enum_v<Field>) {
    writer.add_sint64(tag, static_cast<std::int64_t>(field));
  } else if constexpr (std::is_same_v<Field, double> || std::is_same_v<Field, Value>) {
    writer.add_double(tag, std::bit_cast<double>(field));
  } else if constexpr (std::is_same_v<Field, std::string>) {
    writer.add_bytes(tag, field);
  } else if constexpr (PackedWireField<Field>) {
    if (!field.empty())
      writer.add_bytes(tag, reinterpret_cast<const char*>(field.data()),
                       field.size() * sizeof(field[0]));
  } else if constexpr (kIsInstanceOf<Field, std::optional> ||
                       kIsInstanceOf<Field, std::shared_ptr>) {
    if (field) encodeWireField(writer, tag, *field);
  } else if constexpr (kIsInstanceOf<Field, std::vector> || kIsInstanceOf<Field, std::map>) {
    for (const auto& element : field) encodeWireField(writer, tag, element);
  } else {
    writer.add_bytes(tag, encodeWireMessage(field));
  }
}

inline void requireWireType(const protozero::pbf_reader& reader, protozero::pbf_wire_type type) {
  if (reader.wire_type() != type) throw protozero::unknown_pbf_wire_type_exception();
}

inline std::string_view readWireBytes(protozero::pbf_reader& reader) {
  requireWireType(reader, protozero::pbf_wire_type::length_delimited);
  const protozero::data_view view = reader.get_view();
  return {view.data(), view.size()};
}

template <typename Field>
void decodeWireField(protozero::pbf_reader& reader, Field& field) {
  if constexpr (std::is_integral_v<Field> || std::is_enum_v<Field>) {
    requireWireType(reader, protozero::pbf_wire_type::varint);
    field = static_cast<Field>(reader.get_sint64());
  } else if constexpr (std::is_same_v<Field, double> || std::is_same_v<Field, Value>) {
    requireWireType(reader, protozero::pbf_wire_type::fixed64);
    field = reader.get_double();
  } else if constexpr (std::is_same_v<Field, std::string>) {
    field = readWireBytes(reader);
  } else if constexpr (PackedWireField<Field>) {
    const std::string_view bytes = readWireBytes(reader);
    if constexpr (kIsInstanceOf<Field, std::vector>) field.resize(bytes.size() / sizeof(field[0]));
    if (bytes.empty() || bytes.size() != field.size() * sizeof(field[0]))
      throw protozero::invalid_length_exception();
    std::memcpy(static_cast<void*>(field.data()), bytes.data(), bytes.size());
  } else if constexpr (kIsInstanceOf<Field, std::optional>) {
    decodeWireField(reader, field.emplace());
  } else if constexpr (kIsInstanceOf<Field, std::shared_ptr>) {
    auto element = std::make_shared<std::remove_const_t<typename Field::element_type>>();
    decodeWireField(reader, *element);
    field = std::move(element);
  } else if constexpr (kIsInstanceOf<Field, std::vector>) {
    decodeWireField(reader, field.emplace_back());
  } else if constexpr (kIsInstanceOf<Field, std::map>) {
    using Entry = std::pair<typename Field::key_type, typename Field::mapped_type>;
    field.insert(decodeWireMessage<Entry>(readWireBytes(reader)));
  } else {
    field = decodeWireMessage<Field>(readWireBytes(reader));
  }
}

template <typename Struct>
std::string encodeWireMessage(const Struct& value) {
  std::string bytes;
  protozero::pbf_writer writer(bytes);
  protozero::pbf_tag_type tag = 0;
  std::apply([&](auto... members) { (encodeWireField(writer, ++tag, value.*members), ...); },
             kWireFields<Struct>);
  return bytes;
}

/// Skips unknown fields. Absent fields keep their default values.
template <typename Struct>
Struct decodeWireMessage(std::string_view bytes) {
  Struct value{};
  for (protozero::pbf_reader reader(bytes.data(), bytes.size()); reader.next();) {
    protozero::pbf_tag_type tag = 0;
    const auto decodeIfCurrent = [&](auto member) {
      if (++tag != reader.tag()) return false;
      decodeWireField(reader, value.*member);
      return true;
    };
    if (!std::apply([&](auto... members) { return (decodeIfCurrent(members) || ...); },
                    kWireFields<Struct>))
      reader.skip();
  }
  return value;
}

}  // namespace stallscope
