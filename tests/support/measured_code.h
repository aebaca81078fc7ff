#pragma once

#include <gmock/gmock.h>

#include "core/binary/instructions.h"
#include "core/profile/listing/code_listing.h"
#include "core/read/read_report.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {

/// A launch of some code, with the synthetic measurements that a test gives it.
class MeasuredCode {
 public:
  explicit MeasuredCode(Program program)
      : program_(std::move(program)), samples_(program_.rows.size()) {}

  /// Each line is an instruction, 16 bytes after the last.
  static MeasuredCode parseInstructions(const std::vector<std::string>& texts) {
    Program program{.functions = {{.rowCount = texts.size()}}, .texts = texts};
    for (std::size_t instructionIndex = 0; instructionIndex < texts.size(); ++instructionIndex)
      program.rows.push_back({0, 16 * instructionIndex});
    return MeasuredCode(program);
  }

  /// A kernel of a file in tests/kernels.
  static MeasuredCode loadKernel(const std::string& name, const std::string& file = "features") {
    const ReportPtr report = readReport(getRepositoryPath("tests/kernels/" + file + ".cubin"));
    const auto kernel = std::find(report->kernels.begin(), report->kernels.end(), name);
    return MeasuredCode(*report->loadLaunch(kernel - report->kernels.begin()).program);
  }

  /// Returns the index of the first instruction from `startIndex` that contains `substring`.
  std::size_t findInstruction(std::string_view substring, std::size_t startIndex = 0) const {
    while (startIndex < program_.rows.size() &&
           formatInstructionText(program_, startIndex).find(substring) == substring.npos)
      ++startIndex;
    if (startIndex == program_.rows.size()) throw std::out_of_range(std::string(substring));
    return startIndex;
  }

  void setSample(std::string_view column, std::size_t instructionIndex, double value) {
    samples_.getOrAddColumn(column)[instructionIndex] = value;
  }
  /// Sets `column` for the first values.size() instructions.
  void setSamples(std::string_view column, const std::vector<double>& values) {
    std::copy(values.begin(), values.end(), samples_.getOrAddColumn(column).begin());
  }
  Program& getProgram() { return program_; }

  Launch makeLaunch() const {
    Samples samples = samples_;
    samples.deriveTotals();
    return {.block = {32, 1, 1},
            .program = std::make_shared<const Program>(program_),
            .samples = std::make_shared<const Samples>(std::move(samples))};
  }
  CodeListing buildListing() const { return buildCodeListing(makeLaunch(), *getBuiltinConfig()); }

 private:
  Program program_;
  Samples samples_;
};

inline std::vector<std::string> collectListingNoticeCodes(const CodeListing& listing) {
  std::vector<std::string> codes;
  codes.reserve(listing.notices.size());
  for (const Notice& notice : listing.notices) codes.push_back(notice.code);
  return codes;
}

}  // namespace stallscope
