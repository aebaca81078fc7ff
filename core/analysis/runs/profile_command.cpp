#include "core/analysis/runs/profile_command.h"

#include <re2/re2.h>
#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include "core/base/demangle.h"
#include "core/base/i18n.h"
#include "core/base/strings.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

using PatternTokens = std::vector<std::string>;

/// Escapes only metacharacters: the profilers' regex engines reject other escapes.
std::string escapeRegexLiteral(std::string_view text) {
  std::string pattern;
  for (const char c : text) {
    if (contains("\\^$.|?*+()[]{}", {&c, 1})) pattern += '\\';
    pattern += c;
  }
  return pattern;
}

/// Match an optional space, on which tools differ, and a const, which they print before or after
/// the type.
constexpr const char* kSpaceToken = " ?";
constexpr const char* kConstToken = "( |const)*";
constexpr const char* kAnyScopesToken = "([^,]*::)?";

std::string buildScopesPattern(std::string_view scopes) {
  static const RE2 kUnnamed(R"(\\\(anonymous namespace\\\)|<?unnamed>)");
  std::string pattern = escapeRegexLiteral(trimWhitespace(scopes));
  RE2::GlobalReplace(&pattern, kUnnamed, "(<?unnamed>|.anonymous namespace.)");
  return pattern;
}

/// The offset of `function` in `kernel`.
std::size_t findFunctionNameOffset(const std::string& kernel, const std::string& function) {
  return std::min({kernel.find(function + "<"), kernel.find(function + "("), kernel.rfind(function),
                   kernel.size()});
}

re2::StringPiece getTextAfterFunctionName(const std::string& kernel) {
  const std::string function = extractFunctionName(kernel);
  return re2::StringPiece(kernel).substr(
      std::min(findFunctionNameOffset(kernel, function) + function.size(), kernel.size()));
}

/// Splits the text after the function name into regex tokens that match each tool's spelling.
PatternTokens splitNameIntoPatternTokens(const std::string& kernel, bool withScopes) {
  static const RE2 kScopes(R"( ?((?:(?:\w+|\(anonymous namespace\)|<?unnamed>)::)+))");
  static const RE2 kNumber(R"( ?(?:\([\w: ]+\))?(-?\d+|true|false)[uUlL]*\b)");
  static const RE2 kLambda(
      R"( ?(?:\{lambda\([^{}]*\)#(\d+)\}|\[lambda\([^\[\]]*\) \(instance (\d+)\)\]))");
  static const RE2 kOther(R"( *(\w+|.))", RE2::Latin1);
  re2::StringPiece rest = getTextAfterFunctionName(kernel);
  PatternTokens tokens;
  for (std::string text, other; !rest.empty();) {
    if (RE2::Consume(&rest, kScopes, &text)) {
      tokens.push_back(withScopes ? buildScopesPattern(text) : kAnyScopesToken);
    } else if (RE2::Consume(&rest, kNumber, &text)) {
      const std::string number = text == "true"    ? "(true|1)"
                                 : text == "false" ? "(false|0)"
                                                   : text + "[ul]*";
      tokens.push_back((text.starts_with('-') ? "[^,>]*" : "[^,>-]*\\b") + number);
    } else if (RE2::Consume(&rest, kLambda, &text, &other)) {
      tokens.push_back(" ?.lambda[^#\\]]*[# ]" + text + other + "\\)?[\\]}]");
    } else if (!RE2::Consume(&rest, kOther, &text)) {
      break;
    } else {
      tokens.push_back(text == "const" ? kConstToken : escapeRegexLiteral(text));
    }
  }
  return tokens;
}

std::string joinPatternTokens(const PatternTokens& tokens, std::size_t tokenCount) {
  const auto end = tokens.begin() + static_cast<std::ptrdiff_t>(tokenCount);
  const auto argumentEnd = std::find(end, tokens.end(), ",");
  const std::string separator = std::find(tokens.begin(), argumentEnd, kConstToken) != argumentEnd
                                    ? kConstToken
                                    : kSpaceToken;
  std::string pattern;
  for (auto token = tokens.begin(); token != end; ++token) {
    if (*token == kConstToken) continue;
    const bool omitsSeparator = token == tokens.begin() || token->starts_with('[') ||
                                token->starts_with("([") ||
                                (separator == kSpaceToken && *token == ",");
    pattern += omitsSeparator ? *token : separator + *token;
  }
  return pattern;
}

std::size_t countCommonPrefixTokens(const PatternTokens& a, const PatternTokens& b) {
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

/// Matches `function` with exactly its scope qualifiers.
std::string buildQualifiedNamePattern(const std::string& kernel, const std::string& function) {
  static const RE2 kLastScopes(R"(((?:(?:\w+|\(anonymous namespace\)|<?unnamed>)::)*)$)");
  std::string scopes;
  RE2::PartialMatch(kernel.substr(0, findFunctionNameOffset(kernel, function)), kLastScopes,
                    &scopes);
  return "(^| )" + buildScopesPattern(scopes) + escapeRegexLiteral(function);
}

/// Tools print different scopes, so a pattern includes them only if they alone disambiguate.
bool differsOnlyInScopes(const std::vector<std::string>& names,
                         const std::vector<std::size_t>& members) {
  std::set<PatternTokens> seen;
  return members.size() > 1 && std::ranges::any_of(members, [&](std::size_t member) {
           PatternTokens tokens = splitNameIntoPatternTokens(names[member], false);
           std::erase(tokens, kAnyScopesToken);
           return !seen.insert(std::move(tokens)).second;
         });
}

/// The identifiers in the template and parameter lists of `names`.
std::set<std::string> collectArgumentIdentifiers(const std::vector<std::string>& names) {
  static const RE2 kWord(R"((\w+))");
  std::set<std::string> words;
  for (const std::string& name : names) {
    re2::StringPiece rest = getTextAfterFunctionName(name);
    for (std::string word; RE2::FindAndConsume(&rest, kWord, &word);) words.insert(word);
  }
  return words;
}

/// Appends to the patterns of `members`, which share a prefix, the tokens that make each unique.
void appendDistinguishingSuffixes(const std::vector<std::string>& names,
                                  const std::vector<std::size_t>& members, bool withScopes,
                                  std::vector<std::string>& patterns) {
  std::vector<std::pair<PatternTokens, std::size_t>> sorted;
  sorted.reserve(members.size());
  for (const std::size_t member : members)
    sorted.emplace_back(members.size() > 1 ? splitNameIntoPatternTokens(names[member], withScopes)
                                           : PatternTokens(),
                        member);
  std::sort(sorted.begin(), sorted.end());
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    const PatternTokens& tokens = sorted[i].first;
    std::size_t commonPrefixLength =
        i > 0 ? countCommonPrefixTokens(tokens, sorted[i - 1].first) : 0;
    if (i + 1 < sorted.size())
      commonPrefixLength =
          std::max(commonPrefixLength, countCommonPrefixTokens(tokens, sorted[i + 1].first));
    // Includes the first differing token and its terminator.
    const std::size_t tokenCount = std::min(commonPrefixLength + 2, tokens.size());
    patterns[sorted[i].second] +=
        tokenCount > 0 ? joinPatternTokens(tokens, tokenCount) : "([<(. ]|$)";
  }
}

}  // namespace

std::vector<std::string> buildKernelPatterns(const std::vector<RunKernel>& kernels) {
  std::vector<std::string> names;
  std::map<std::string, std::vector<std::size_t>> byFunction;
  for (const RunKernel& kernel : kernels) {
    names.push_back(demangleKernelName(kernel.kernel));
    byFunction[extractFunctionName(names.back())].push_back(names.size() - 1);
  }
  const std::set<std::string> inArguments = collectArgumentIdentifiers(names);
  std::vector<std::string> patterns(kernels.size());
  for (const auto& [function, members] : byFunction) {
    const bool withScopes = differsOnlyInScopes(names, members);
    std::map<std::string, std::vector<std::size_t>> byPrefix;
    for (const std::size_t member : members) {
      const std::string& name = names[member];
      const bool needsAnchor = inArguments.contains(function) &&
                               name.find('<') >= findFunctionNameOffset(name, function);
      patterns[member] = withScopes
                             ? buildQualifiedNamePattern(name, function)
                             : (needsAnchor ? "^[^<]*\\b" : "\\b") + escapeRegexLiteral(function);
      byPrefix[withScopes ? patterns[member] : ""].push_back(member);
    }
    for (const auto& prefixGroup : byPrefix)
      appendDistinguishingSuffixes(names, prefixGroup.second, withScopes, patterns);
  }
  return patterns;
}

std::string buildProfileCommand(const RunKernel& kernel, std::size_t kernelIndex,
                                const std::string& pattern, const Run& run) {
  constexpr std::size_t kMaxFileNameLength = 24;
  std::string name = fmt::format("k{}_{}", kernelIndex,
                                 extractFunctionName(kernel.kernel).substr(0, kMaxFileNameLength));
  std::replace_if(
      name.begin(), name.end(), [](char c) { return !isAsciiLetter(c) && !isAsciiDigit(c); }, '_');
  // rocprof-compute 3.0 matches -k as a substring, not as a regex.
  if (run.vendor == Vendor::Amd)
    return fmt::format("rocprof-compute profile -n {} -k {} -- ./your_program", name,
                       quoteShellArgument(std::string(extractFunctionName(kernel.kernel))));
  return fmt::format(
      "ncu --set full --clock-control none --import-source yes --kernel-name-base demangled "
      "--kernel-name {} "
      "{}--launch-skip {} --launch-count 1 -f -o {} ./your_program",
      quoteShellArgument("regex:" + pattern),
      run.hasOtherGpus ? fmt::format("--devices {} ", run.deviceOrdinal) : "",
      kernel.launchesBeforeTypical, name);
}

}  // namespace stallscope
