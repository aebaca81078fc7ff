#include "core/config/yaml/yaml_parser.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <unordered_map>

#include <span>
#include "core/base/i18n.h"
#include "core/config/yaml/yaml_node.h"

namespace stallscope {
namespace {

YamlError makeYamlDepthError(const YamlLocation& location) {
  return {location, i18n("nested deeper than the limit of {0} levels", kMaxYamlDepth)};
}

YamlError makeYamlSizeError(const YamlLocation& location) {
  return {location,
          i18n("with aliases expanded, the file passes the limit of {0} values or {1} bytes",
               kMaxYamlNodes, kMaxYamlExpandedBytes)};
}

/// Builds the tree from parser events, so that limits are enforced before allocation.
class YamlTreeBuilder : public YAML::EventHandler {
 public:
  explicit YamlTreeBuilder(const std::string& file)
      : file_(std::make_shared<const std::string>(file)) {}

  YamlNode takeRoot() { return std::move(root_); }
  YamlLocation toLocation(const YAML::Mark& mark) const {
    return {file_, std::max(mark.line, 0) + 1, std::max(mark.column, 0) + 1};
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (!root_.isNull()) throw YamlError(toLocation(mark), i18n("a file holds one YAML document"));
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    finishNode({.location = toLocation(mark)}, anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end())
      throw YamlError(toLocation(mark), i18n("an alias contains itself"));
    countSubtree(found->second, openNodes_.size(), toLocation(mark));
    finishNode(found->second, YAML::NullAnchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    finishNode({.kind = YamlNode::Kind::Scalar, .scalar = value, .location = toLocation(mark)},
               anchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    beginCollection(YamlNode::Kind::List, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    beginCollection(YamlNode::Kind::Map, mark, anchor);
  }
  void OnSequenceEnd() override { endCollection(); }
  void OnMapEnd() override { endCollection(); }

 private:
  struct OpenNode {
    YamlNode node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::optional<YamlNode> key;
    std::unordered_map<std::string, std::size_t> indexByKey;  ///< Of the keys so far.
  };

  void beginCollection(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    openNodes_.push_back({{.kind = kind, .location = toLocation(mark)}, anchor});
    countNode(openNodes_.back().node, openNodes_.size(), toLocation(mark));
  }

  void endCollection() {
    OpenNode closed = std::move(openNodes_.back());
    openNodes_.pop_back();
    finishNode(std::move(closed.node), closed.anchor);
  }

  void finishNode(YamlNode node, YAML::anchor_t anchor) {
    countNode(node, openNodes_.size(), node.location);
    if (anchor != YAML::NullAnchor) {
      countSubtree(node, openNodes_.size(), node.location);
      anchors_[anchor] = node;
    }
    if (openNodes_.empty()) {
      root_ = std::move(node);
    } else if (openNodes_.back().node.kind == YamlNode::Kind::List) {
      openNodes_.back().node.children.push_back(std::move(node));
    } else if (!openNodes_.back().key) {
      openNodes_.back().key = std::move(node);
    } else {
      addEntry(openNodes_.back(), std::move(node));
    }
  }

  /// As in PyYAML, which reads rocprof-compute's files, a repeated key replaces the earlier one.
  static void addEntry(OpenNode& map, YamlNode value) {
    const YamlNode key = std::move(map.key).value_or(YamlNode());
    value.key = key.getText();
    value.keyLocation = key.location;
    map.key.reset();
    if (value.key != "<<") return setEntry(map, std::move(value), true);
    // A merge key imports the entries of one or more maps; explicit keys take precedence.
    const bool isList = value.kind == YamlNode::Kind::List;
    for (YamlNode& merged : isList ? std::span(value.children) : std::span(&value, 1)) {
      if (merged.kind != YamlNode::Kind::Map)
        throw YamlError(value.keyLocation, i18n("<< takes a map or a list of maps"));
      for (YamlNode& entry : merged.children) setEntry(map, std::move(entry), false);
    }
  }

  static void setEntry(OpenNode& map, YamlNode value, bool replaces) {
    std::vector<YamlNode>& entries = map.node.children;
    const auto [existing, added] = map.indexByKey.try_emplace(value.key, entries.size());
    if (added) entries.emplace_back();
    if (added || replaces) entries[existing->second] = std::move(value);
  }

  void countNode(const YamlNode& node, std::size_t depth, const YamlLocation& location) {
    if (depth > kMaxYamlDepth) throw makeYamlDepthError(location);
    byteCount_ += node.scalar.size() + node.key.size();
    if (++nodeCount_ > kMaxYamlNodes || byteCount_ > kMaxYamlExpandedBytes)
      throw makeYamlSizeError(location);
  }

  void countSubtree(const YamlNode& node, std::size_t depth, const YamlLocation& location) {
    countNode(node, depth, location);
    for (const YamlNode& child : node.children) countSubtree(child, depth + 1, location);
  }

  std::shared_ptr<const std::string> file_;
  std::vector<OpenNode> openNodes_;
  std::map<YAML::anchor_t, YamlNode> anchors_;
  YamlNode root_;
  std::size_t nodeCount_ = 0;
  std::size_t byteCount_ = 0;
};

/// yaml-cpp scans a whole flow collection before it emits an event, so check its limits first.
void checkFlowCollectionLimits(std::string_view text, const YamlTreeBuilder& builder) {
  constexpr int kMaxBracketDepth = 1000;
  YAML::Mark mark;
  int bracketDepth = 0;
  std::size_t commaCount = 0;
  for (const char c : text) {
    mark.line += c == '\n' ? 1 : 0;
    mark.column = c == '\n' ? 0 : mark.column + 1;
    bracketDepth = std::max(0, bracketDepth + (c == '[' || c == '{'   ? 1
                                               : c == ']' || c == '}' ? -1
                                                                      : 0));
    if (bracketDepth > kMaxBracketDepth) throw makeYamlDepthError(builder.toLocation(mark));
    if (bracketDepth > 0 && c == ',' && ++commaCount > kMaxYamlNodes)
      throw makeYamlSizeError(builder.toLocation(mark));
  }
}

}  // namespace

YamlNode parseYaml(std::string_view text, const std::string& file) {
  YamlTreeBuilder builder(file);
  if (text.size() > kMaxYamlBytes) {
    throw YamlError(builder.toLocation({}),
                    i18n("larger than the limit of {0} bytes", kMaxYamlBytes));
  }
  checkFlowCollectionLimits(text, builder);
  try {
    std::istringstream stream{std::string(text)};
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    throw YamlError(builder.toLocation(error.mark), error.msg);
  }
  return builder.takeRoot();
}

}  // namespace stallscope
