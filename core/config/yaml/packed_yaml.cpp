#include "core/config/yaml/packed_yaml.h"

namespace stallscope {
namespace {

constexpr int kPackedCountBytes = 3;  // Enough for any size within the limits on YAML.

void packCount(std::size_t count, std::string& bytes) {
  for (int i = 0; i < kPackedCountBytes; ++i) bytes += static_cast<char>(count >> (8 * i));
}

std::size_t unpackCount(std::string_view& bytes) {
  std::size_t count = 0;
  for (int i = 0; i < kPackedCountBytes; ++i)
    count |= std::size_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
  bytes.remove_prefix(kPackedCountBytes);
  return count;
}

void unpackNode(std::string_view& bytes, const std::shared_ptr<const std::string>& file,
                YamlNode& node) {
  node.kind = static_cast<YamlNode::Kind>(unpackCount(bytes));
  node.location = {file, static_cast<int>(unpackCount(bytes)),
                   static_cast<int>(unpackCount(bytes))};
  node.keyLocation = node.location;
  for (std::string* text : {&node.key, &node.scalar}) {
    const std::size_t size = unpackCount(bytes);
    *text = bytes.substr(0, size);
    bytes.remove_prefix(size);
  }
  node.children.resize(unpackCount(bytes));
  for (YamlNode& child : node.children) unpackNode(bytes, file, child);
}

}  // namespace

void packYaml(const YamlNode& node, std::string& bytes) {
  for (const int count : {static_cast<int>(node.kind), node.location.line, node.location.column})
    packCount(count, bytes);
  for (const std::string* text : {&node.key, &node.scalar}) {
    packCount(text->size(), bytes);
    bytes += *text;
  }
  packCount(node.children.size(), bytes);
  for (const YamlNode& child : node.children) packYaml(child, bytes);
}

YamlNode unpackYaml(const PackedYaml& packed) {
  std::string_view bytes = packed.bytes;
  YamlNode root;
  unpackNode(bytes, std::make_shared<const std::string>("resources/" + std::string(packed.path)),
             root);
  return root;
}

}  // namespace stallscope
