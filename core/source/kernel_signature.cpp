#include "core/source/kernel_signature.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <span>

#include "core/base/strings.h"
#include "core/source/cpp_tokens.h"

namespace stallscope {
namespace {

using CppTokens = std::span<const CppToken>;

/// Removes the leading group from `open` to the matching `close` from `tokens`, and returns the
/// tokens inside. Without a matching `close`, it returns the rest.
CppTokens extractTokenGroup(CppTokens& tokens, std::string_view open, std::string_view close) {
  std::size_t end = 1;
  for (int depth = 1; end < tokens.size(); ++end) {
    depth += tokens[end].text == open ? 1 : tokens[end].text == close ? -1 : 0;
    if (depth == 0) break;
  }
  const CppTokens inside = tokens.subspan(1, end - 1);
  tokens = tokens.subspan(std::min(end + 1, tokens.size()));
  return inside;
}

bool startsWithToken(CppTokens tokens, std::string_view text) {
  return !tokens.empty() && tokens.front().text == text;
}

/// Splits at the commas outside brackets.
std::vector<CppTokens> splitParameterList(CppTokens list) {
  std::vector<CppTokens> parameters;
  if (list.empty() || (list.size() == 1 && list[0].text == "void")) return parameters;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t index = 0; index < list.size(); ++index) {
    const char c = list[index].text[0];
    depth += contains("([{<", {&c, 1}) ? 1 : contains(")]}>", {&c, 1}) ? -1 : 0;
    if (depth != 0 || c != ',') continue;
    parameters.push_back(list.subspan(start, index - start));
    start = index + 1;
  }
  parameters.push_back(list.subspan(start));
  return parameters;
}

bool isTypeQualifier(std::string_view word) {
  static const std::vector<std::string_view> kQualifiers = splitWords(
      "const volatile struct class enum union typename __restrict __restrict__ __grid_constant__");
  return std::ranges::contains(kQualifiers, word);
}

bool isFundamentalType(std::string_view word) {
  static const std::vector<std::string_view> kTypes =
      splitWords("void bool char short int long float double signed unsigned auto");
  return std::ranges::contains(kTypes, word);
}

/// The identifier that `parameter` declares; empty unless it has the form "TYPE NAME".
std::string_view findDeclaredName(CppTokens parameter) {
  const CppTokens declaration(parameter.begin(),
                              std::ranges::find_if(parameter, [](CppToken token) {
                                return token.text == "=" || token.text == "[";
                              }));
  if (declaration.size() < 2) return {};
  const CppToken& name = declaration.back();
  const CppTokens type = declaration.first(declaration.size() - 1);
  const bool isName = name.isIdentifier() && !isTypeQualifier(name.text) &&
                      !isFundamentalType(name.text) && type.back().text != ":" &&
                      !std::ranges::all_of(type, isTypeQualifier, &CppToken::text);
  return isName ? name.text : std::string_view();
}

std::set<std::string_view> collectMacroNames(CppTokens tokens) {
  std::set<std::string_view> names;
  for (const CppToken& token : tokens) {
    if (!token.isDirective()) continue;
    const std::vector<CppToken> words = tokenizeCpp(token.text.substr(1));
    if (words.size() > 1 && words[0].text == "define") names.insert(words[1].text);
  }
  return names;
}

}  // namespace

std::vector<std::string> parseParameterNames(std::string_view source, std::string_view functionName,
                                             int entryLine) {
  const std::vector<CppToken> tokens = tokenizeCpp(source);
  const CppTokens head(tokens.begin(),
                       std::ranges::upper_bound(tokens, entryLine, {}, &CppToken::line));
  // From the last occurrence of the name to the end of the entry line.
  const CppTokens fromName(std::ranges::find_last(head, functionName, &CppToken::text));
  if (fromName.empty() || std::ranges::any_of(fromName, &CppToken::isDirective)) return {};
  const std::size_t nameIndex = head.size() - fromName.size();
  const bool isLineAmbiguous = std::ranges::any_of(head.first(nameIndex), [&](CppToken token) {
    return token.line == fromName.front().line && token.text == functionName;
  });
  CppTokens rest = CppTokens(tokens).subspan(nameIndex + 1);
  if (startsWithToken(rest, "<")) extractTokenGroup(rest, "<", ">");
  if (isLineAmbiguous || !startsWithToken(rest, "(")) return {};
  const CppTokens list = extractTokenGroup(rest, "(", ")");
  if (startsWithToken(rest, "noexcept")) rest = rest.subspan(1);
  if (!startsWithToken(rest, "{")) return {};
  const CppTokens body = extractTokenGroup(rest, "{", "}");
  const auto isEllipsis = [](CppToken a, CppToken b) { return a.text == "." && b.text == "."; };
  if (body.empty() || body.back().line < entryLine ||
      std::ranges::any_of(list, &CppToken::isDirective) ||
      std::ranges::adjacent_find(list, isEllipsis) != list.end())
    return {};

  // A macro after the name, as in "float* out UNUSED", would otherwise pass as the name.
  const std::set<std::string_view> macros = collectMacroNames(head);
  std::set<std::string_view> usedWords;
  for (const CppToken& token : body) usedWords.insert(token.text);
  std::vector<std::string> names;
  int possibleMacroCount = 0;
  for (const CppTokens parameter : splitParameterList(list)) {
    const std::string_view name = findDeclaredName(parameter);
    names.emplace_back(usedWords.contains(name) && !macros.contains(name) ? name : "");
    if (parameter.size() <= 1 || std::ranges::contains(parameter, "(", &CppToken::text))
      ++possibleMacroCount;
  }
  // One macro that is not one parameter changes the count, which the caller checks. Two can cancel.
  return possibleMacroCount > 1 ? std::vector<std::string>() : names;
}

std::vector<std::string> parseParameterTypes(std::string_view kernel) {
  const std::vector<CppToken> tokens = tokenizeCpp(kernel);
  CppTokens list;
  for (CppTokens rest = tokens; !rest.empty();) {
    list = {};
    if (startsWithToken(rest, "(")) {
      list = extractTokenGroup(rest, "(", ")");
    } else {
      rest = rest.subspan(1);
    }
  }
  std::vector<std::string> types;
  if (!kernel.ends_with(')')) return types;
  for (const CppTokens type : splitParameterList(list)) {
    types.push_back(type.empty() ? std::string()
                                 : std::string(type.front().text.begin(), type.back().text.end()));
  }
  return types;
}

}  // namespace stallscope
