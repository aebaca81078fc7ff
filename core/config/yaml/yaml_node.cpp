#include "core/config/yaml/yaml_node.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/base/i18n.h"
#include "core/expr/parser.h"

namespace stallscope {

YamlError::YamlError(const YamlLocation& location, const std::string& cause)
    : InputError(location.file ? *location.file : "YAML",
                 i18n("line {0}, column {1}", location.line, location.column), cause),
      location_(location),
      cause_(cause) {}

const YamlNode& YamlNode::operator[](std::string_view name) const {
  static const YamlNode absent;
  for (const YamlNode& entry : getEntries()) {
    if (entry.key == name) return entry;
  }
  return absent;
}

const YamlNode& YamlNode::getRequired(std::string_view name) const {
  const YamlNode& entry = (*this)[name];
  if (entry.isNull()) fail(i18n("the key '{0}' is missing", name));
  return entry;
}

void YamlNode::validateKeys(std::string_view keys) const {
  const std::string padded = " " + std::string(keys) + " ";
  std::string word;
  for (const YamlNode& entry : getEntries()) {
    word.assign(" ").append(entry.key).append(" ");
    if (entry.key.find(' ') != std::string::npos || padded.find(word) == std::string::npos) {
      throw YamlError(entry.keyLocation,
                      i18n("unknown key '{0}'; known here: {1}", entry.key, keys));
    }
  }
}

const std::string& YamlNode::getText() const {
  if (!isNull() && kind != Kind::Scalar) fail(i18n("expected a text"));
  return scalar;
}

const std::vector<YamlNode>& YamlNode::getList() const {
  if (!isNull() && kind != Kind::List) fail(i18n("expected a list"));
  return children;
}

const std::vector<YamlNode>& YamlNode::getEntries() const {
  if (!isNull() && kind != Kind::Map) fail(i18n("expected keys with values"));
  return children;
}

std::vector<std::string> YamlNode::getTexts() const {
  if (kind == Kind::Scalar) return {scalar};
  std::vector<std::string> result;
  for (const YamlNode& item : getList()) result.push_back(item.getText());
  return result;
}

std::size_t YamlNode::parseChoice(std::string_view choices) const {
  if (isNull()) return 0;
  const std::string padded = " " + std::string(choices) + " ";
  const std::size_t position = padded.find(" " + getText() + " ");
  if (position == std::string::npos || scalar.find(' ') != std::string::npos) {
    fail(i18n("expected one of: {0}", choices));
  }
  return static_cast<std::size_t>(std::count(padded.data(), padded.data() + position, ' '));
}

bool YamlNode::parseBool() const {
  if (getText() == "true" || scalar == "True") return true;
  if (!isNull() && scalar != "false" && scalar != "False") fail(i18n("expected true or false"));
  return false;
}

double YamlNode::parseNumber() const {
  double result = 0;
  const char* last = getText().data() + scalar.size();
  const auto [end, error] = std::from_chars(scalar.data(), last, result);
  if (error != std::errc() || end != last || !std::isfinite(result)) {
    fail(i18n("expected a number, with a point for decimals"));
  }
  return result;
}

Formula YamlNode::toFormula() const {
  if (isNull()) return {};
  if (kind != Kind::List) return parseFormula(getText(), location);
  if (children.empty()) fail(i18n("the formula ends too early"));
  Formula result{.expression = {.op = Op::First}, .location = location};
  for (const YamlNode& item : children) {
    Formula alternative = parseFormula(item.getText(), item.location);
    result.source += (result.source.empty() ? "first(" : ", ") + alternative.source;
    result.expression.height =
        std::max(result.expression.height, alternative.expression.height + 1);
    result.expression.operands.push_back(std::move(alternative.expression));
  }
  result.source += ")";
  return result;
}

Formula YamlNode::toLaunchFormula() const {
  Formula result = toFormula();
  if (hasAggregate(result.expression)) {
    fail(i18n("this formula is for one launch, so it cannot use AVG, SUM or the like"));
  }
  return result;
}

Formula parseFormula(const std::string& source, const YamlLocation& location) {
  try {
    return {parseExpression(source), source.substr(0, source.find_last_not_of(" \n") + 1),
            location};
  } catch (const ExpressionError& error) {
    throw YamlError(location, i18n("{0}, at character {1} of the formula", error.what(),
                                   error.getOffset() + 1));
  }
}

}  // namespace stallscope
