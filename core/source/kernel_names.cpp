#include "core/source/kernel_names.h"

#include <algorithm>
#include <map>

#include <numeric>
#include <set>

namespace stallscope {
namespace {

constexpr std::size_t kMaxDisambiguatorLength = 40;

bool isWordCharacter(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' ||
         (c & 0x80) != 0;
}

std::vector<std::string_view> tokenizeKernelName(std::string_view text, bool withScopes) {
  std::vector<std::string_view> words;
  for (std::size_t position = 0; position < text.size();) {
    std::size_t end = position;
    while (end < text.size() && isWordCharacter(text[end])) ++end;
    const bool isScope =
        text.substr(end).starts_with("::") || text.substr(position).starts_with("unnamed>::");
    if (end > position && (withScopes || !isScope))
      words.push_back(text.substr(position, end - position));
    position = end + 1;
  }
  return words;
}

using Words = std::vector<std::string_view>;

/// For each name, the words at which it differs from the names that share its prefix up to there.
std::vector<Words> findDistinguishingWords(const std::vector<Words>& names) {
  struct PrefixGroup {
    std::vector<std::size_t> members;
    std::size_t position = 0;
  };
  std::vector<Words> distinguishingWords(names.size());
  std::vector<PrefixGroup> pending{{std::vector<std::size_t>(names.size())}};
  std::iota(pending[0].members.begin(), pending[0].members.end(), 0);
  while (!pending.empty()) {
    const PrefixGroup group = std::move(pending.back());
    pending.pop_back();
    std::map<std::string_view, std::vector<std::size_t>> byWord;
    for (const std::size_t member : group.members)
      byWord[group.position < names[member].size() ? names[member][group.position] : ""].push_back(
          member);
    for (auto& [word, members] : byWord) {
      if (word.empty()) continue;
      for (const std::size_t member : members) {
        if (byWord.size() > 1) distinguishingWords[member].push_back(word);
      }
      if (members.size() > 1) pending.push_back({std::move(members), group.position + 1});
    }
  }
  return distinguishingWords;
}

/// Always includes the last word, which distinguishes the name from the most similar one.
std::string formatDisambiguator(const Words& distinguishingWords) {
  std::string result;
  for (std::size_t i = 0; i < distinguishingWords.size(); ++i) {
    if (result.size() >= kMaxDisambiguatorLength && i + 1 < distinguishingWords.size()) {
      return result + ", …, " + std::string(distinguishingWords.back());
    }
    result += (result.empty() ? "" : ", ") + std::string(distinguishingWords[i]);
  }
  return result;
}

/// A function named "kernel" or "Kernel" is qualified with its namespace.
std::string getDistinctiveName(const std::string& kernel) {
  std::string function = extractFunctionName(kernel);
  const std::size_t end = kernel.find("::" + function);
  if ((function != "kernel" && function != "Kernel") || end == kernel.npos) return function;
  std::size_t start = end;
  while (start > 0 && isWordCharacter(kernel[start - 1])) --start;
  return start == end ? function : kernel.substr(start, end - start) + "::" + function;
}
}  // namespace

std::string extractFunctionName(std::string_view kernel) {
  std::string name;
  const bool hasReturnType =
      kernel.starts_with("void ") || kernel.find('(') != std::string_view::npos;
  int depth = 0;
  for (std::size_t i = 0; i < kernel.size(); ++i) {
    const char c = kernel[i];
    if (depth == 0 && c == '(' && !name.empty() && !kernel.substr(i).starts_with("(anonymous"))
      break;
    if (depth == 0 && kernel.substr(i).starts_with(" [clone")) break;
    if (depth == 0 && !name.empty() && name != "void" && kernel.substr(i).starts_with(" (")) break;
    if (c == '<' || c == '(') {
      ++depth;
    } else if (depth > 0) {
      depth -= c == '>' || c == ')' ? 1 : 0;
    } else if (kernel.substr(i).starts_with("::") || (c == ' ' && hasReturnType)) {
      name.clear();
      i += c == ':' ? 1 : 0;
    } else {
      name += c;
    }
  }
  if (name.ends_with(".kd")) name.resize(name.size() - 3);
  return name.empty() ? std::string(kernel) : name;
}

std::vector<std::string> makeShortKernelNames(const std::vector<std::string>& kernels) {
  std::vector<std::string> names;
  std::map<std::string, std::vector<std::size_t>> indexesByName;
  for (const std::string& kernel : kernels) {
    names.push_back(getDistinctiveName(kernel));
    indexesByName[names.back()].push_back(names.size() - 1);
  }
  for (const auto& [name, members] : indexesByName) {
    if (members.size() < 2) continue;
    std::vector<Words> words;
    words.reserve(members.size());
    for (const std::size_t member : members)
      words.push_back(tokenizeKernelName(kernels[member], false));
    if (std::set(words.begin(), words.end()).size() < words.size()) {
      for (std::size_t i = 0; i < members.size(); ++i)
        words[i] = tokenizeKernelName(kernels[members[i]], true);
    }
    const std::vector<Words> distinguishingWords = findDistinguishingWords(words);
    std::map<std::string, int> useCounts;
    for (std::size_t i = 0; i < members.size(); ++i) {
      const std::string detail = formatDisambiguator(distinguishingWords[i]);
      std::string& shortName = names[members[i]];
      if (!detail.empty()) shortName += "<" + detail + ">";
      if (const int useCount = ++useCounts[shortName]; useCount > 1)
        shortName += " #" + std::to_string(useCount);
    }
  }
  return names;
}

}  // namespace stallscope
