#include "core/binary/amdgcn/tokens.h"

#include <algorithm>
#include <charconv>

#include "core/base/strings.h"

namespace stallscope::amdgcn {

std::string_view extractMnemonic(std::string_view text) {
  text = trimWhitespace(text);
  return text.substr(0, text.find_first_of(" \t"));
}

std::vector<std::string_view> splitTokens(std::string_view text) {
  const auto isAlphanumeric = [](char c) { return isAsciiLetter(c) || isAsciiDigit(c); };
  std::vector<std::string_view> tokens;
  for (auto end = text.begin(); end != text.end();) {
    const auto start = std::find_if(end, text.end(), isAlphanumeric);
    end = std::find_if_not(start, text.end(), isAlphanumeric);
    if (start != end) tokens.emplace_back(start, end);
  }
  return tokens;
}

std::vector<std::string_view> splitOperands(std::string_view text) {
  std::vector<std::string_view> operands;
  text = trimWhitespace(text).substr(extractMnemonic(text).size());
  while (!text.empty()) {
    operands.push_back(text.substr(0, text.find(',')));
    text.remove_prefix(std::min(operands.back().size() + 1, text.size()));
  }
  return operands;
}

std::optional<int> parseIntegerToken(std::string_view token) {
  const int base = dropPrefix(token, "0x") ? 16 : 10;
  int number = 0;
  const auto [end, error] =
      std::from_chars(token.data(), token.data() + token.size(), number, base);
  return error == std::errc() && end == token.data() + token.size() ? std::optional(number)
                                                                    : std::nullopt;
}

RegisterRange parseRegisterRange(std::string_view operand, char file) {
  constexpr int kLastRegister = 255;
  if (!operand.contains(file)) return {};
  const std::vector<std::string_view> tokens = splitTokens(operand);
  if (tokens.empty() || !tokens[0].starts_with(file)) return {};
  const bool isRange = tokens[0].size() == 1 && tokens.size() > 2;
  const int first = parseIntegerToken(isRange ? tokens[1] : tokens[0].substr(1)).value_or(-1);
  const int last = isRange ? parseIntegerToken(tokens[2]).value_or(-1) : first;
  if (first < 0 || last < first || last > kLastRegister) return {};
  return {first, last - first + 1};
}

}  // namespace stallscope::amdgcn
