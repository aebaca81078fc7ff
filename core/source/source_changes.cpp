#include "core/source/source_changes.h"

#include <algorithm>
#include <climits>
#include <map>
#include <span>
#include <string_view>
#include <utility>
#include "core/base/strings.h"
#include "core/source/kernel_names.h"
#include "core/source/line_diff.h"

namespace stallscope {
namespace {

/// A diff takes time proportional to the product of the line counts in the worst case.
constexpr std::size_t kMaxComparedLines = 3000;
constexpr std::ptrdiff_t kDiffContextLineCount = 2;

struct NumberedLines {
  int first = 1;
  std::vector<std::string> texts;
};

NumberedLines extractNumberedLines(const SourceFile& file, int first = 1, int last = INT_MAX) {
  NumberedLines lines{first};
  int number = 0;
  for (const std::string_view line : splitLines(*file.text)) {
    ++number;
    if (number >= first && number <= last)
      lines.texts.push_back(toValidUtf8(line.substr(0, line.find_last_not_of(" \t") + 1)));
  }
  return lines;
}

/// The file of the kernel's first instruction, and the lines of it that the kernel's body spans.
struct KernelSourceRange {
  const SourceFile* file = nullptr;
  int first = INT_MAX;
  int last = 0;
};

KernelSourceRange findKernelSourceRange(const Launch& launch) {
  KernelSourceRange text;
  if (!launch.program) return text;
  const Program& program = *launch.program;
  for (std::size_t instructionIndex = 0;
       instructionIndex < program.rows.size() && program.rows[instructionIndex].function == 0;
       ++instructionIndex) {
    const SourcePosition position = program.getSourcePosition(instructionIndex, true);
    if (position.file < 0 || position.line < 1) continue;
    if (text.file == nullptr) text.file = &program.files[position.file];
    if (text.file != &program.files[position.file]) continue;
    text.first = std::min(text.first, position.line);
    text.last = std::max(text.last, position.line);
  }
  return text.file != nullptr && text.file->text ? text : KernelSourceRange();
}

FileChanges diffFileLines(const SourceFile& oldFile, const NumberedLines& before,
                          const SourceFile& newFile, const NumberedLines& after) {
  FileChanges changes{oldFile.path, newFile.path};
  const std::vector<std::string>& old = before.texts;
  const std::vector<std::string>& current = after.texts;
  if (old == current) return changes;
  // Only what lies between the first and the last change counts towards the limit.
  const auto [oldStart, newStart] =
      std::mismatch(old.begin(), old.end(), current.begin(), current.end());
  const auto [oldEnd, newEnd] = std::mismatch(old.rbegin(), std::reverse_iterator(oldStart),
                                              current.rbegin(), std::reverse_iterator(newStart));
  const std::ptrdiff_t head =
      std::max<std::ptrdiff_t>(oldStart - old.begin() - kDiffContextLineCount, 0);
  const std::ptrdiff_t tail =
      std::max<std::ptrdiff_t>(oldEnd - old.rbegin() - kDiffContextLineCount, 0);
  changes.isTooLong = std::max(old.size(), current.size()) - head - tail > kMaxComparedLines;
  if (changes.isTooLong) return changes;
  const auto oldRange = std::span(old).subspan(head, old.size() - head - tail);
  const auto newRange = std::span(current).subspan(head, current.size() - head - tail);
  for (const DiffLine& line : diffLines(oldRange, newRange, kDiffContextLineCount)) {
    const auto toNumber = [&](const NumberedLines& lines, int index) {
      return index < 0 ? 0 : lines.first + static_cast<int>(head) + index;
    };
    changes.lines.push_back(
        {toNumber(before, line.oldIndex), toNumber(after, line.newIndex),
         line.newIndex < 0 ? oldRange[line.oldIndex] : newRange[line.newIndex]});
  }
  return changes;
}

}  // namespace

SourceChanges computeSourceChanges(const Launch& before, const Launch& after) {
  const KernelSourceRange old = findKernelSourceRange(before);
  const KernelSourceRange current = findKernelSourceRange(after);
  if (old.file == nullptr || current.file == nullptr) return {};
  SourceChanges changes{.isEmbedded = true};
  if (extractFunctionName(before.kernel) == extractFunctionName(after.kernel)) {
    changes.files.push_back(diffFileLines(*old.file, extractNumberedLines(*old.file), *current.file,
                                          extractNumberedLines(*current.file)));
  } else {
    changes.files.push_back(diffFileLines(
        *old.file, extractNumberedLines(*old.file, old.first, old.last), *current.file,
        extractNumberedLines(*current.file, current.first, current.last)));
  }
  std::map<std::string_view, const SourceFile*> others;
  for (const SourceFile& file : before.program->files) {
    if (file.text && &file != old.file) others[file.path] = &file;
  }
  for (const SourceFile& file : after.program->files) {
    const auto other = others.find(file.path);
    if (file.text && &file != current.file && other != others.end() &&
        *other->second->text != *file.text)
      changes.files.push_back(diffFileLines(*other->second, extractNumberedLines(*other->second),
                                            file, extractNumberedLines(file)));
  }
  std::erase_if(changes.files,
                [](const FileChanges& file) { return file.lines.empty() && !file.isTooLong; });
  return changes;
}

}  // namespace stallscope
