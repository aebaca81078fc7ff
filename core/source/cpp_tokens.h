#pragma once

#include <string_view>
#include <vector>

namespace stallscope {

/// An identifier, a literal, a whole preprocessor directive, or one punctuation character.
struct CppToken {
  std::string_view text;  ///< Never empty. Points into the tokenized source.
  int line = 0;           ///< Of its first character, from 1.

  bool isIdentifier() const;
  bool isDirective() const { return text.front() == '#'; }
};

/// Skips whitespace and comments, and expands no macros. Accepts any bytes.
std::vector<CppToken> tokenizeCpp(std::string_view source);

}  // namespace stallscope
