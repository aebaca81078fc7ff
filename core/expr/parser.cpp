#include "core/expr/parser.h"

#include <algorithm>
#include <charconv>

#include "core/base/i18n.h"
#include "core/expr/syntax.h"

namespace stallscope {
namespace {

bool isDigitCharacter(char c) { return c >= '0' && c <= '9'; }

bool startsName(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$';
}

bool continuesName(char c) { return startsName(c) || isDigitCharacter(c) || c == '.' || c == ':'; }

class Parser {
 public:
  explicit Parser(std::string_view source) : source_(source) {}

  Expression parseAll() {
    if (source_.size() > kMaxExpressionLength) {
      fail(i18n("the formula is longer than the limit of {0} characters", kMaxExpressionLength));
    }
    Expression result = parseConditional();
    if (peek() != '\0' || position_ < source_.size()) failUnexpected();
    return result;
  }

 private:
  Expression parseConditional() {
    Expression then = parseBinary(0);
    if (!acceptToken("if")) return then;
    std::vector<Expression> operands;
    operands.push_back(parseBinary(0));
    operands.push_back(std::move(then));
    expectToken("else");
    enterNestingLevel();
    operands.push_back(parseConditional());
    --nestingDepth_;
    return makeNode(Op::IfElse, std::move(operands));
  }

  Expression parseBinary(int minPrecedence) {
    enterNestingLevel();
    Expression left = parseUnary();
    bool compared = false;
    while (const BinaryOperator* next = peekOperator(minPrecedence)) {
      const bool comparison = next->op >= Op::Less && next->op <= Op::NotEqual;
      if (comparison && compared) fail(i18n("join comparisons with 'and'"));
      compared = comparison;
      position_ += next->symbol.size();
      std::vector<Expression> operands;
      operands.reserve(2);
      operands.push_back(std::move(left));
      operands.push_back(
          parseBinary(next->op == Op::Power ? kSignPrecedence : next->precedence + 1));
      left = makeNode(next->op, std::move(operands));
    }
    --nestingDepth_;
    return left;
  }

  Expression parseUnary() {
    if (acceptToken("+")) return parseBinary(kSignPrecedence);
    const bool negated = acceptToken("-");
    if (!negated && !acceptToken("not")) return parsePrimary();
    std::vector<Expression> operands;
    operands.push_back(parseBinary(negated ? kSignPrecedence : kNotPrecedence));
    return makeNode(negated ? Op::Negate : Op::Not, std::move(operands));
  }

  Expression parsePrimary() {
    const char c = peek();
    if (acceptToken("(")) {
      Expression inner = parseConditional();
      expectToken(")");
      return inner;
    }
    if (c == '"' || c == '\'') return parseString(c);
    if (isDigitCharacter(c) || c == '.') return parseNumber();
    if (acceptToken("None")) return {};
    if (acceptToken("true") || acceptToken("True")) return {.op = Op::Number, .number = 1};
    if (acceptToken("false") || acceptToken("False")) return {.op = Op::Number, .number = 0};
    if (!startsName(c) || matchesToken("if") || matchesToken("else") || matchesToken("and") ||
        matchesToken("or"))
      failUnexpected();
    const std::size_t start = position_;
    while (position_ < source_.size() && continuesName(source_[position_])) ++position_;
    std::string name(source_.substr(start, position_ - start));
    if (acceptToken("(")) return parseCall(name, start);
    if (acceptToken("[")) name += parseSubscript();
    return makeNameExpression(name);
  }

  std::string parseSubscript() {
    peek();
    const std::size_t start = position_;
    if (!acceptToken("*") && !acceptToken("i")) {
      while (position_ < source_.size() && isDigitCharacter(source_[position_])) ++position_;
    }
    if (position_ == start) failUnexpected();
    std::string index = "[" + std::string(source_.substr(start, position_ - start)) + "]";
    expectToken("]");
    return index;
  }

  Expression parseCall(const std::string& name, std::size_t start) {
    std::vector<Expression> arguments;
    do {
      arguments.push_back(parseConditional());
    } while (acceptToken(","));
    expectToken(")");
    bool known = false;
    for (const FunctionSignature& function : kFunctions) {
      if (function.name != name) continue;
      known = true;
      if (arguments.size() >= function.minArgumentCount &&
          arguments.size() <= function.maxArgumentCount) {
        return makeNode(function.op, std::move(arguments));
      }
    }
    position_ = start;
    fail(known ? i18n("wrong number of arguments for {0}()", name)
               : i18n("unknown function {0}()", name));
  }

  Expression parseNumber() {
    Expression result{.op = Op::Number};
    const char* last = source_.data() + source_.size();
    const auto [end, error] = std::from_chars(source_.data() + position_, last, result.number);
    if (error != std::errc()) failUnexpected();
    position_ = static_cast<std::size_t>(end - source_.data());
    return result;
  }

  Expression parseString(char quote) {
    const std::size_t end = source_.find(quote, position_ + 1);
    if (end == std::string_view::npos) fail(i18n("expected '{0}'", quote));
    Expression result{.op = Op::Text,
                      .text = std::string(source_.substr(position_ + 1, end - position_ - 1))};
    position_ = end + 1;
    return result;
  }

  Expression makeNode(Op op, std::vector<Expression> operands) {
    Expression result{.op = op, .operands = std::move(operands)};
    for (const Expression& operand : result.operands) {
      result.height = std::max(result.height, operand.height + 1);
    }
    if (result.height > kMaxExpressionHeight) {
      fail(i18n("the formula chains more than the limit of {0} operations", kMaxExpressionHeight));
    }
    return result;
  }

  void enterNestingLevel() {
    if (++nestingDepth_ > kMaxExpressionNesting) {
      fail(i18n("nested deeper than the limit of {0} levels", kMaxExpressionNesting));
    }
  }

  const BinaryOperator* peekOperator(int minPrecedence) {
    const char c = peek();
    for (const BinaryOperator& candidate : kBinaryOperators) {
      if (candidate.symbol.front() == c && matchesToken(candidate.symbol)) {
        return candidate.precedence >= minPrecedence ? &candidate : nullptr;
      }
    }
    return nullptr;
  }

  char peek() {
    position_ = std::min(source_.find_first_not_of(" \t\r\n", position_), source_.size());
    return position_ < source_.size() ? source_[position_] : '\0';
  }

  bool matchesToken(std::string_view token) {
    if (peek() != token.front() || !source_.substr(position_).starts_with(token)) return false;
    const std::size_t end = position_ + token.size();
    return !startsName(token.front()) || end == source_.size() || !continuesName(source_[end]);
  }

  bool acceptToken(std::string_view token) {
    const bool matched = matchesToken(token);
    if (matched) position_ += token.size();
    return matched;
  }

  void expectToken(std::string_view token) {
    if (!acceptToken(token)) fail(i18n("expected '{0}'", token));
  }

  [[noreturn]] void failUnexpected() const {
    fail(position_ >= source_.size() ? i18n("the formula ends too early")
                                     : i18n("unexpected '{0}'", source_.substr(position_, 12)));
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw ExpressionError(position_, cause);
  }

  std::string_view source_;
  std::size_t position_ = 0;
  int nestingDepth_ = 0;
};

}  // namespace

Expression parseExpression(std::string_view source) { return Parser(source).parseAll(); }

}  // namespace stallscope
