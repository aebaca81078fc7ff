#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/errors.h"
#include "core/base/notice.h"
#include "core/expr/expression.h"

namespace stallscope {

inline constexpr std::size_t kMaxYamlBytes = 2 * 1024 * 1024;
inline constexpr std::size_t kMaxYamlDepth = 32;
/// Counted with every alias expanded.
inline constexpr std::size_t kMaxYamlNodes = 200'000;
inline constexpr std::size_t kMaxYamlExpandedBytes = 8 * 1024 * 1024;

struct YamlLocation {
  std::shared_ptr<const std::string> file;
  int line = 0;  ///< From 1, like the column.
  int column = 0;
};

class YamlError : public InputError {
 public:
  YamlError(const YamlLocation& location, const std::string& cause);
  const YamlLocation& getLocation() const { return location_; }
  const std::string& getCause() const { return cause_; }

 private:
  YamlLocation location_;
  std::string cause_;
};

/// An expression with its source text and YAML location.
struct Formula {
  Expression expression;
  std::string source;
  YamlLocation location;

  bool isSpecified() const { return !source.empty(); }
};

/// A parsed YAML value with its location. The accessors throw YamlError on the wrong type.
struct YamlNode {
  enum class Kind : std::uint8_t { Null, Scalar, List, Map };

  Kind kind = Kind::Null;
  std::string key;  ///< The key in the parent map.
  std::string scalar;
  std::vector<YamlNode> children;
  YamlLocation location;
  YamlLocation keyLocation;

  bool isNull() const { return kind == Kind::Null; }
  /// A null node if the map has no such key.
  const YamlNode& operator[](std::string_view name) const;
  const YamlNode& getRequired(std::string_view name) const;
  /// Throws YamlError for a key that is not in the space-separated list `keys`.
  void validateKeys(std::string_view keys) const;

  // A null node reads as empty.
  const std::string& getText() const;
  const std::vector<YamlNode>& getList() const;
  const std::vector<YamlNode>& getEntries() const;
  /// A scalar, or a list of them.
  std::vector<std::string> getTexts() const;
  /// The index of the text in the space-separated list `choices`; 0 for a null node.
  std::size_t parseChoice(std::string_view choices) const;
  bool parseBool() const;
  double parseNumber() const;
  /// An expression, or a list of alternatives of which the first that was collected counts.
  Formula toFormula() const;
  /// A formula about one launch: it cannot aggregate.
  Formula toLaunchFormula() const;

  [[noreturn]] void fail(const std::string& cause) const { throw YamlError(location, cause); }
};

/// Parses `source`. Errors are reported at `location`.
Formula parseFormula(const std::string& source, const YamlLocation& location);

}  // namespace stallscope
