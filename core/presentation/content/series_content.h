#pragma once

#include <string>
#include <vector>
#include "core/analysis/series/series.h"
#include "core/analysis/tables/table.h"
#include "core/presentation/page/page.h"

namespace stallscope {

// The GUI uses the same grids.

/// "2. tile1d"
std::string formatStepLabel(const Series& series, std::size_t step);
TextGrid buildStepsGrid(const Series& series);
/// Returns the comparison warnings of all steps by descending severity, then their analysis
/// notices.
std::vector<Notice> collectSeriesNotices(const Series& series);
TextGrid buildFindingTracksGrid(const Series& series);
TextGrid buildLoopsGrid(const StepLoops& loops);
/// Describes how the loop statistics were counted, or why there are none.
std::string formatLoopsNote(const StepLoops& loops);
/// Both line numbers, a sign, and the text.
TextGrid buildChangedLinesGrid(const FileChanges& changes);
std::string formatChangedFileTitle(const FileChanges& changes);
/// Empty if there are lines to show.
std::string explainNoChangedLines(const SourceChanges& changes);

/// `tables` have a column for each step.
void addSeries(DocumentPage& page, const Series& series, const Tables& tables);

}  // namespace stallscope
