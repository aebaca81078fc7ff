#pragma once

#include <functional>
#include <iosfwd>

#include "core/model/launch.h"
#include "tests/support/code_fixture.h"

namespace stallscope {

/// Generates launches lazily, so that a benchmark can write gigabytes.
struct LaunchGenerator {
  LaunchGenerator(std::size_t launchCount, std::function<Launch(std::size_t)> make)
      : count(launchCount), makeLaunch(std::move(make)) {}
  LaunchGenerator(const std::vector<Launch>& launches)
      : count(launches.size()), makeLaunch([launches](std::size_t i) { return launches[i]; }) {}

  std::size_t count;
  std::function<Launch(std::size_t)> makeLaunch;
};

// Each writes launches in a profiler's format. The wide tables take their columns from the first.

/// With a cubin, line table and source text for each launch that has a source profile.
void writeNcuRep(std::ostream& out, const LaunchGenerator& generator);
/// As writeNcuRep(), with `sectionBytes` of page layout in each result, as real reports have.
void writeNcuRepWithSections(std::ostream& out, const LaunchGenerator& generator,
                             std::size_t sectionBytes);
/// As writeNcuRep(), with a process for each launch.
void writeMultiProcessNcuRep(std::ostream& out, const LaunchGenerator& generator);
void writeRawCsv(std::ostream& out, const LaunchGenerator& generator);
void writeDetailsCsv(std::ostream& out, const LaunchGenerator& generator);
void writeGuiCsv(std::ostream& out, const LaunchGenerator& generator);
void writeTerminalText(std::ostream& out, const LaunchGenerator& generator);
/// The GUI's source page, by line.
void writeSourceCsv(std::ostream& out, const LaunchGenerator& generator);
void writePerUnitCsv(std::ostream& out, const LaunchGenerator& generator);
void writeAmdWideCsv(std::ostream& out, const LaunchGenerator& generator);
void writeAmdLongCsv(std::ostream& out, const LaunchGenerator& generator);
/// The "$" metrics of the first launch.
void writeSysinfoCsv(std::ostream& out, const LaunchGenerator& generator);

using ReportWriter = void (*)(std::ostream&, const LaunchGenerator&);

/// `folder.write("a.ncu-rep", written(writeNcuRep, makeDemoLaunches()))`
std::string writeReportToString(ReportWriter writer, const LaunchGenerator& generator);

/// An ELF file with one kernel and the line table of `source`.
std::string buildCubin(const std::string& kernel, const SourceProfile& source, bool debugBuild);

}  // namespace stallscope
