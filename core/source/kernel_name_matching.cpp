#include "core/source/kernel_name_matching.h"

#include <re2/re2.h>
#include <algorithm>
#include <string_view>
#include "core/base/demangle.h"
#include "core/base/strings.h"

namespace stallscope {
namespace {

std::string normalizeKernelName(std::string name) {
  static const std::pair<RE2, const char*> kNormalizations[] = {
      {R"(( \[clone \.kd\]| \(\.kd\)|\.kd)$)", ""},
      {R"((\(anonymous namespace\)|<?unnamed>|_GLOBAL__N_\w+)::)", ""},
      {R"(\[lambda(\([^\[\]]*\)) \(instance (\d+)\)\])", R"({lambda\1#\2})"},
      {R"(\([\w: ]+\)(-?\d))", R"(\1)"},
      {R"(\b(\d+)[uUlL]+\b)", R"(\1)"},
      {R"(\btrue\b)", "1"},
      {R"(\bfalse\b)", "0"},
      {R"(\b(const|__restrict__|__restrict|restrict)\b)", ""}};
  for (const auto& [pattern, normalized] : kNormalizations)
    RE2::GlobalReplace(&name, pattern, normalized);
  return name;
}

std::string stripScopesAndWhitespace(std::string_view arguments) {
  static const RE2 kScopeOrWhitespace(R"(\b[A-Za-z_]\w*::|\s)");
  std::string normalized(arguments);
  RE2::GlobalReplace(&normalized, kScopeOrWhitespace, "");
  return normalized;
}

/// Removes the bracketed suffix from `name`, and returns its contents.
std::optional<std::string> extractBracketedSuffix(std::string_view& name, char open, char close) {
  name = trimWhitespace(name);
  if (!name.ends_with(close)) return {};
  int depth = 0;
  for (std::size_t position = name.size(); position-- > 0;) {
    depth += name[position] == close ? 1 : name[position] == open ? -1 : 0;
    if (depth > 0) continue;
    std::string inside =
        stripScopesAndWhitespace(name.substr(position + 1, name.size() - position - 2));
    name = name.substr(0, position);
    return inside;
  }
  return {};
}

/// Removes the scope qualifiers from `name`, and returns them.
std::vector<std::string> extractScopes(std::string_view& name) {
  std::vector<std::string> scopes;
  for (std::size_t scope = 0; (scope = name.find("::")) != name.npos; name.remove_prefix(scope + 2))
    scopes.emplace_back(name.substr(0, scope));
  return scopes;
}

std::vector<std::vector<std::string>> parseNameScopes(std::string_view text) {
  static const RE2 kName(R"(\b([A-Za-z_]\w*(?:::[A-Za-z_]\w*)*))");
  std::vector<std::vector<std::string>> scopes;
  re2::StringPiece rest(text.data(), text.size());
  for (std::string found; RE2::FindAndConsume(&rest, kName, &found);) {
    std::string_view name = found;
    scopes.push_back(extractScopes(name));
  }
  return scopes;
}

/// Whether the shorter list is a subsequence of the longer.
bool areScopesCompatible(const std::vector<std::string>& a, const std::vector<std::string>& b) {
  const std::vector<std::string>& shorter = a.size() < b.size() ? a : b;
  auto expected = shorter.begin();
  for (const std::string& scope : a.size() < b.size() ? b : a) {
    if (expected != shorter.end() && *expected == scope) ++expected;
  }
  return expected == shorter.end();
}

}  // namespace

ParsedKernelName parseKernelName(const std::string& kernel) {
  const std::string normalized =
      normalizeKernelName(demangleKernelName(normalizeKernelName(kernel)));
  std::string_view name = normalized;
  ParsedKernelName parsed;
  parsed.parameters = extractBracketedSuffix(name, '(', ')');
  if (parsed.parameters == "void") parsed.parameters = "";
  const std::string_view withArguments = trimWhitespace(name);
  parsed.templateArguments = extractBracketedSuffix(name, '<', '>');
  parsed.argumentScopes = parseNameScopes(withArguments.substr(name.size()));
  // Only a template has a return type. In other names, such as Julia's, spaces are part of the
  // name.
  if (parsed.templateArguments || name.starts_with("void "))
    name.remove_prefix(name.rfind(' ') + 1);
  parsed.scopes = extractScopes(name);
  parsed.function = name;
  return parsed;
}

int scoreKernelNameMatch(const ParsedKernelName& a, const ParsedKernelName& b) {
  if (a.function != b.function || !areScopesCompatible(a.scopes, b.scopes)) return 0;
  const auto isNameOnly = [](const ParsedKernelName& name) {
    return !name.templateArguments && !name.parameters;
  };
  const int score = a.scopes == b.scopes ? 2 : 1;
  if (isNameOnly(a) != isNameOnly(b)) return score;
  if (a.templateArguments != b.templateArguments ||
      !std::ranges::equal(a.argumentScopes, b.argumentScopes, areScopesCompatible))
    return 0;
  if (a.parameters == b.parameters) return score + 4;
  // A template's parameters are written out by some tools, and numbered by others.
  return a.templateArguments ? score + 2 : 0;
}

}  // namespace stallscope
