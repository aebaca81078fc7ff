#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace stallscope::amdgcn {

/// The indexes of consecutive registers.
struct RegisterRange {
  int first = 0;
  int count = 0;
};

std::string_view extractMnemonic(std::string_view text);
/// The runs of letters and digits.
std::vector<std::string_view> splitTokens(std::string_view text);
/// The comma-separated operands of the instruction `text`. The last one includes the modifiers.
std::vector<std::string_view> splitOperands(std::string_view text);
/// A decimal or "0x" hexadecimal integer.
std::optional<int> parseIntegerToken(std::string_view token);
/// The registers that an operand such as "-v3" or "s[4:7] offset:8" names, if their prefix is
/// `file`.
RegisterRange parseRegisterRange(std::string_view operand, char file);

}  // namespace stallscope::amdgcn
