#include "core/presentation/content/source_content.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/base/strings.h"
#include "core/source/source_lookup.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxHottestLines = 8;
constexpr std::size_t kMaxCodeLength = 100;
constexpr int kHotLineContext = 5;

/// The texts of the files of the hottest lines, by their paths, each split into lines.
class HotFiles {
 public:
  HotFiles(const SourceLines& source, std::span<const std::size_t> hottest,
           const SourceQuoting& quoting) {
    if (!quoting.isEnabled) return;
    for (const SourceFile& file : source.files) {
      if (std::ranges::none_of(hottest, [&](std::size_t line) {
            return source.lines[line].location.file == file.path;
          }))
        continue;
      const SourceText& found = texts[file.path] =
          findSource(file, quoting.roots, SourceScope::SourceRoots);
      if (found.text) lines_[file.path] = splitLines(*found.text);
    }
  }

  /// Empty if the file or the line is not there.
  std::optional<std::string_view> findLine(const std::string& file, int number) const {
    const auto found = lines_.find(file);
    if (found == lines_.end() || number < 1 || number > std::ssize(found->second)) return {};
    return found->second[number - 1];
  }

  std::map<std::string, SourceText> texts;

 private:
  std::map<std::string, std::vector<std::string_view>> lines_;
};

void addAnnotatedFile(DocumentPage& page, const SourceLines& source,
                      std::span<const std::size_t> hottest, const HotFiles& files,
                      const std::string& path) {
  std::map<int, const LineSamples*> shown;
  for (const std::size_t index : hottest) {
    const CodeLocation& hot = source.lines[index].location;
    if (hot.file != path || !files.findLine(path, hot.line)) continue;
    for (int line = hot.line - kHotLineContext; line <= hot.line + kHotLineContext; ++line)
      shown[line];
  }
  for (const LineSamples& line : source.lines) {
    if (line.location.file == path && shown.contains(line.location.line))
      shown[line.location.line] = &line;
  }
  const auto formatSampleShare = [&](double samples) {
    return samples > 0 ? formatPercent(100 * samples / source.totalSamples) : "";
  };
  TextGrid grid{{i18n("Line"), i18n("Caused"), i18n("Waits"), std::string(getBaseName(path))},
                "rrrc"};
  for (const auto& [number, samples] : shown) {
    const std::optional<std::string_view> text = files.findLine(path, number);
    if (!text) continue;
    if (!grid.rows.empty() && !shown.contains(number - 1)) grid.rows.push_back({"⋮", "", "", ""});
    grid.rows.push_back({std::to_string(number),
                         samples != nullptr ? formatSampleShare(samples->causedSamples) : "",
                         samples != nullptr ? formatSampleShare(samples->samples) : "",
                         std::string(text->substr(0, 3 * kMaxCodeLength))});
    grid.heat.resize(grid.rows.size());
    if (samples != nullptr)
      grid.heat.back() = samples->causedSamples / source.lines[hottest.front()].causedSamples;
  }
  if (!grid.rows.empty()) page.addGrid(grid);
}

}  // namespace

void addHottestLines(DocumentPage& page, const SourceLines& source, const SourceQuoting& quoting) {
  const std::span hottest =
      std::span(source.hottestLineIndexes)
          .first(std::min(source.hottestLineIndexes.size(), kMaxHottestLines));
  if (hottest.empty()) return;
  const HotFiles files(source, hottest, quoting);
  TextGrid grid{{i18n("Location"), source.areStallCycles ? i18n("Stall cycles") : i18n("Samples"),
                 i18n("Share"), i18n("Top stall"), i18n("Code")},
                "lrrlc"};
  for (const std::size_t index : hottest) {
    const LineSamples& line = source.lines[index];
    grid.rows.push_back(
        {formatSourceLabel(line.location), formatNumber(std::round(line.causedSamples)),
         formatPercent(100 * Value(line.causedSamples) / source.totalSamples),
         line.dominantCauseLabel,
         std::string(
             trimWhitespace(files.findLine(line.location.file, line.location.line).value_or(""))
                 .substr(0, kMaxCodeLength))});
  }
  page.addHeading(2, source.isTraced ? i18n("Hottest lines, by the samples that they cause")
                                     : i18n("Hottest lines"));
  page.addParagraph(source.isTraced
                        ? i18n("Each wait counts for the line that was waited for, or for "
                               "its own if no cause was found.")
                        : i18n("A sample lands on the instruction that waits, not on the "
                               "one that caused the wait."));
  for (const auto& [path, found] : files.texts) page.addParagraph(found.warning);
  dropEmptyColumns(grid);
  page.addGrid(grid);
  for (const auto& entry : files.texts) {
    if (page.supportsGraphics()) addAnnotatedFile(page, source, hottest, files, entry.first);
  }
}

}  // namespace stallscope
