#include "core/read/amd/pc_sample_csv.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <unordered_map>

#include "core/read/amd/run_files.h"
#include "core/read/amd/sampled_kernel.h"
#include "core/read/amd/workload.h"
#include "core/read/text/csv.h"
#include "core/read/text/numbers.h"
#include "core/read/text/row_errors.h"

namespace stallscope {
namespace {

using KernelsByName = std::map<std::string, SampledKernel>;

/// Adds the kernels of the sibling dispatch file to `kernels`, and returns them by dispatch id.
std::unordered_map<std::uint64_t, SampledKernel*> mapDispatchesToKernels(KernelsByName& kernels,
                                                                         ReadJob& job) {
  const std::string path =
      job.report.files.empty() ? "" : findSampleDispatchFile(job.report.files.front());
  if (path.empty()) return {};
  ReadOptions options = job.getOptions();
  options.progress = {};
  ReadJob siblingJob(path, options);
  WorkloadFiles files = findSiblingDeviceFiles(path);
  files.counters = {path};
  try {
    readWorkload(files, nullptr, siblingJob);
  } catch (const InputError& error) {
    job.report.notices.push_back({"skipped_input", error.what()});
    return {};
  }
  const Report& report = siblingJob.report;
  job.report.files.insert(job.report.files.end(), report.files.begin(), report.files.end());
  std::vector<std::size_t> launchIndexes(report.launches.size());
  std::iota(launchIndexes.begin(), launchIndexes.end(), 0);
  const MetricColumns ids = report.loader->loadColumns(
      launchIndexes, std::vector{internMetricName("Dispatch_ID")}, options.stop);
  std::unordered_map<std::uint64_t, SampledKernel*> kernelByDispatch;
  for (const std::size_t index : launchIndexes) {
    SampledKernel& kernel = kernels[report.getKernelName(index)];
    kernel.device = report.getDeviceName(index);
    kernel.addDispatch(report.launches[index].durationNs);
    kernelByDispatch[static_cast<std::uint64_t>(std::min(ids[0][index].getNumberOr(0), 0x1p63))] =
        &kernel;
  }
  return kernelByDispatch;
}

}  // namespace

bool isPcSampleHeader(std::string_view line) {
  if (!containsLowercaseWord(line, "instruction") && !containsLowercaseWord(line, "sample"))
    return false;
  const CsvHeader header(line);
  return header.hasColumn({"instruction", "dispatchid"}) &&
         header.hasColumn({"instructioncomment", "sampletimestamp"});
}

void readPcSampleCsv(const BytesPtr& bytes, std::uint64_t start, ReadJob& job) {
  LineReader lines(*bytes, start, job.getOptions().stop);
  Line line;
  lines.readNext(line);
  const CsvHeader header(line.text);
  const std::size_t dispatchColumn = header.findColumn({"dispatchid"});
  const std::size_t textColumn = header.findColumn({"instruction"});
  const std::size_t sourceColumn = header.findColumn({"instructioncomment"});
  const std::size_t issuedColumn = header.findColumn({"waveissuedinstruction"});
  const std::size_t reasonColumn = header.findColumn({"stallreason"});
  const bool stochastic = issuedColumn != kNoColumn || reasonColumn != kNoColumn;
  const auto requireColumn = [&](std::size_t column, std::string_view name) {
    if (column == kNoColumn)
      throw InputError(bytes->getName(), formatLineLocation(*bytes, start),
                       i18n("PC samples need the column {0}", name));
  };
  requireColumn(dispatchColumn, "Dispatch_Id");
  requireColumn(textColumn, "Instruction");
  if (stochastic) {
    requireColumn(issuedColumn, "Wave_Issued_Instruction");
    requireColumn(reasonColumn, "Stall_Reason");
  }

  KernelsByName kernels;
  const auto kernelByDispatch = mapDispatchesToKernels(kernels, job);
  SampledKernel* const unnamed = &kernels[""];
  std::map<std::tuple<const SampledKernel*, std::string, std::string>, std::size_t> sites;
  RowErrors rowErrors;
  CsvRow row;
  while (lines.readNext(line)) {
    row.split(line.text, header.separator, header.size() + 1);
    const std::optional<std::uint64_t> dispatch =
        parseUnsignedInteger(row[dispatchColumn].getTrimmedView());
    if (!dispatch) {
      // Empty rows, log lines and repeated headers are not samples.
      if (row.size() >= header.size() && !row.isBlankFrom(0) && !isPcSampleHeader(line.text))
        rowErrors.addMalformedRows(line.range.offset);
      continue;
    }
    row.checkLimits(*bytes, line);
    const std::optional<std::uint64_t> issued =
        parseUnsignedInteger(row[issuedColumn].getTrimmedView());
    if (row.isTruncated(line, header.size())) {
      rowErrors.truncationOffset = line.range.offset;
      continue;
    }
    if (row.isQuoteOpen() || !row.isBlankFrom(header.size()) || (stochastic && !issued)) {
      rowErrors.addMalformedRows(line.range.offset);
      continue;
    }
    const auto kernelEntry = kernelByDispatch.find(*dispatch);
    SampledKernel* kernel = kernelEntry != kernelByDispatch.end() ? kernelEntry->second : unnamed;
    std::vector<ListingInstruction>& instructions = kernel->instructionsByCodeObject[0];
    const auto [site, isNew] = sites.try_emplace(
        {kernel, row[textColumn].getText(), row[sourceColumn].getText()}, instructions.size());
    if (isNew)
      instructions.push_back(
          {.text = std::get<1>(site->first), .source = std::get<2>(site->first)});
    checkRecordCount(bytes->getName(), sites.size(), kMaxListedInstructions);
    ++instructions[site->second].total;
    if (issued == 0U)
      ++instructions[site->second].stalls[parseHardwareReason(row[reasonColumn].getTrimmedView())];
  }
  std::erase_if(kernels,
                [](const auto& kernel) { return kernel.second.instructionsByCodeObject.empty(); });
  if (kernels.empty() && rowErrors.malformedRowCount > 0)
    throw rowErrors.makeEmptyResultError(*bytes);
  if (kernels.empty())
    throw InputError(bytes->getName(), "",
                     i18n("holds no sample. Choose a shorter --pc-sampling-interval, or run the "
                          "kernel for longer"));
  rowErrors.appendNotices(*bytes, job.report.notices);
  setSourceOnlyLaunches(
      job, buildSampledLaunches(std::move(kernels), stochastic ? CodeProfilingMethod::Stochastic
                                                               : CodeProfilingMethod::HostTrap));
}

}  // namespace stallscope
