#include "core/read/text/task_labels.h"

#include <charconv>
#include <limits>
#include <map>
#include <optional>

#include "core/base/strings.h"
#include "core/read/io/spool.h"
#include "core/read/text/lines.h"

namespace stallscope {
namespace {

/// srun wraps a line after this many bytes and continues it after the next label.
constexpr std::size_t kSlurmFragmentBytes = 1024;
constexpr std::size_t kMaxMpiTagLength = 300;

enum class Launcher : std::uint8_t { None, Slurm, Mpich, OpenMpi };

struct TaskLabel {
  Launcher launcher = Launcher::None;
  /// Sort key of the task and stream. Unlabeled lines, from the job script, sort first.
  std::int64_t stream = -1;
};

std::optional<std::uint32_t> consumeTaskNumber(std::string_view& text) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc()) return {};
  text.remove_prefix(end - text.data());
  return number;
}

/// "[1,3]<stdout>:", where the job may also have a name.
TaskLabel consumeOpenMpiTag(std::string_view& text) {
  if (!text.starts_with('[')) return {};
  const std::size_t comma = text.substr(0, kMaxMpiTagLength).find_first_of(",[] ", 1);
  if (comma == std::string_view::npos || text[comma] != ',') return {};
  std::string_view rest = text.substr(comma + 1);
  const std::optional<std::uint32_t> task = consumeTaskNumber(rest);
  const bool output = dropPrefix(rest, "]<stdout>:");
  if (!task || !(output || dropPrefix(rest, "]<stderr>:"))) return {};
  text = rest;
  return {Launcher::OpenMpi, std::int64_t{*task} * 2 + (output ? 1 : 0)};
}

TaskLabel consumeTaskLabel(std::string_view& line) {
  dropPrefix(line, "\xEF\xBB\xBF");
  if (const TaskLabel tag = consumeOpenMpiTag(line); tag.launcher != Launcher::None) return tag;
  std::string_view rest = line;
  const bool bracketed = dropPrefix(rest, "[");
  while (!bracketed && dropPrefix(rest, " ")) continue;
  const std::optional<std::uint32_t> task = consumeTaskNumber(rest);
  if (!task || !dropPrefix(rest, bracketed ? "]" : ":")) return {};
  if (!rest.empty() && !dropPrefix(rest, " ")) return {};
  line = rest;
  return {bracketed ? Launcher::Mpich : Launcher::Slurm, std::int64_t{*task} * 2};
}

/// Calls `visit(label, fragment)` for `line`, split at any embedded Open MPI tags.
template <typename Visit>
void forEachTaskFragment(Line line, Visit visit) {
  for (std::size_t position = line.text.find('[', 1); position != std::string_view::npos;
       position = line.text.find('[', position + 1)) {
    std::string_view rest = line.text.substr(position);
    if (consumeOpenMpiTag(rest).launcher == Launcher::None) continue;
    Line fragment{line.text.substr(0, position), {line.range.offset, position}, false};
    const TaskLabel label = consumeTaskLabel(fragment.text);
    visit(label, fragment);
    line.text.remove_prefix(position);
    line.range = {line.range.offset + position, line.range.size - position};
    position = 0;
  }
  const TaskLabel label = consumeTaskLabel(line.text);
  visit(label, line);
}

struct TaskIndex {
  std::map<std::int64_t, std::vector<ByteRange>> rangesByStream;
  bool wrapsLines = true;
  bool hasSpaceAfterTag = true;  ///< True since Open MPI 5.
};

TaskIndex indexTasks(const ByteSource& bytes, const std::stop_token& stop) {
  TaskIndex index;
  LineReader lines(bytes, 0, stop);
  for (Line line; lines.readNext(line);) {
    forEachTaskFragment(line, [&](TaskLabel label, const Line& fragment) {
      index.wrapsLines &=
          label.launcher != Launcher::Slurm || fragment.text.size() <= kSlurmFragmentBytes;
      index.hasSpaceAfterTag &=
          label.launcher != Launcher::OpenMpi || fragment.text.empty() || fragment.text[0] == ' ';
      std::vector<ByteRange>& streamRanges = index.rangesByStream[label.stream];
      if (!streamRanges.empty() && streamRanges.back().end() == fragment.range.offset &&
          streamRanges.back().size < kMiB) {
        streamRanges.back().size += fragment.range.size;
      } else {
        streamRanges.push_back(fragment.range);
      }
      // Readers detect truncation at the end of input, so the truncated task sorts last.
      if (!fragment.terminated && fragment.range.end() == bytes.size()) {
        index.rangesByStream[std::numeric_limits<std::int64_t>::max()].swap(streamRanges);
      }
    });
  }
  return index;
}

}  // namespace

bool stripTaskLabel(std::string_view& line) {
  return consumeTaskLabel(line).launcher != Launcher::None;
}

BytesPtr sortLinesByTask(const ByteSource& bytes, const std::stop_token& stop) {
  const TaskIndex index = indexTasks(bytes, stop);
  Spool spool(bytes.getName());
  bool inLine = false;
  const auto appendFragment = [&](TaskLabel label, Line fragment) {
    if (label.launcher == Launcher::OpenMpi && index.hasSpaceAfterTag)
      dropPrefix(fragment.text, " ");
    inLine = !fragment.terminated || (label.launcher == Launcher::Slurm && index.wrapsLines &&
                                      fragment.text.size() == kSlurmFragmentBytes);
    spool.append(fragment.text);
    if (!inLine) spool.append("\n");
  };
  std::string scratch;
  for (const auto& task : index.rangesByStream) {
    if (inLine && !task.second.empty()) spool.append("\n");
    for (const ByteRange range : task.second) {
      if (stop.stop_requested()) throw Cancelled();
      LineSplitter splitter(bytes.read(range, scratch), range.offset);
      for (Line line; splitter.readNext(line);) forEachTaskFragment(line, appendFragment);
    }
  }
  return spool.finish();
}

}  // namespace stallscope
