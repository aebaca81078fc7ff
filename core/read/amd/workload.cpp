#include "core/read/amd/workload.h"

#include <algorithm>
#include <set>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/read/amd/device_files.h"
#include "core/read/amd/kernel_listing.h"
#include "core/read/amd/rocpd.h"
#include "core/read/amd/tool_json.h"
#include "core/read/amd/workload_loader.h"
#include "core/read/io/database.h"
#include "core/read/io/decompress.h"
#include "core/read/text/normalize_text.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxGpus = 1024;

BytesPtr openWorkloadFile(const std::string& path, ReadJob& job) {
  if (path.empty()) return nullptr;
  job.report.files.push_back(path);
  return normalizeTextInput(
      decompressSource(openBytes(path), job.getOptions().stop, job.report.notices),
      job.getOptions().stop);
}

/// A pass may be a database or a JSON file too, which then describes the GPUs itself.
DispatchTables openPass(const std::string& path, ReadJob& job) {
  constexpr ByteRange kHead{0, 256};
  job.report.files.push_back(path);
  const std::stop_token& stop = job.getOptions().stop;
  const BytesPtr bytes = decompressSource(openBytes(path), stop, job.report.notices);
  if (isDatabase(bytes->copy(kHead)))
    return buildDispatchTables(readRocpdRecords(*bytes, stop), path);
  if (isToolJson(bytes->copy(kHead)))
    return buildDispatchTables(readToolJson(*bytes, job).records, path);
  return {normalizeTextInput(bytes, stop), nullptr};
}

std::vector<CounterFile> indexCounterFiles(const std::vector<BytesPtr>& sources, ReadJob& job) {
  double totalBytes = 1;
  for (const BytesPtr& bytes : sources) totalBytes += static_cast<double>(bytes->size());
  double bytesRead = 0;
  std::vector<CounterFile> files;
  std::optional<InputError> firstError;
  for (const BytesPtr& bytes : sources) {
    const auto size = static_cast<double>(bytes->size());
    CounterFile file = indexCounterFile(bytes, job.getOptions(), [&](double fraction) {
      job.reportProgress((bytesRead + fraction * size) / totalBytes);
    });
    bytesRead += size;
    if (!file.dispatches.empty()) {
      file.rowErrors.appendNotices(*bytes, job.report.notices);
      files.push_back(std::move(file));
      continue;
    }
    if (!firstError) firstError = file.rowErrors.makeEmptyResultError(*bytes);
    // Without the main table, the level files contain only a few of the workload's counters.
    if (files.empty() && sources.size() > 1 &&
        containsLowercaseWord(getBaseName(bytes->getName()), "pmc_perf."))
      break;
    job.report.notices.push_back(
        {"empty_pass", i18nLater("{0} holds no dispatch, so its counters are not collected.",
                                 toValidUtf8(getBaseName(bytes->getName())))});
  }
  if (files.empty() && firstError) throw InputError(*firstError);
  return files;
}

void readDispatchTables(const WorkloadFiles& paths, DispatchTables opened, ReadJob& job) {
  Report& report = job.report;
  std::vector<BytesPtr> sources;
  if (opened.counters) sources.push_back(opened.counters);
  for (const std::string& path : paths.counters) {
    const DispatchTables pass = openPass(path, job);
    sources.push_back(pass.counters);
    if (!opened.agents) opened.agents = pass.agents;
  }
  std::vector<CounterFile> files = indexCounterFiles(sources, job);
  std::optional<CounterFile> timestamps;
  if (!paths.timestamps.empty() && lacksTimestamps(files)) {
    timestamps =
        indexCounterFile(openWorkloadFile(paths.timestamps, job), job.getOptions(), [](double) {});
  }
  std::vector<Dispatch> dispatches =
      joinPasses(files, timestamps ? &*timestamps : nullptr, report.notices);
  job.checkCancellation();

  std::set<std::int32_t> gpus;
  DeviceFiles deviceFiles{openWorkloadFile(paths.sysinfo, job),
                          opened.agents ? opened.agents : openWorkloadFile(paths.agents, job),
                          openWorkloadFile(paths.roofline, job)};
  for (const Dispatch& dispatch : dispatches) {
    const DispatchRows& rows =
        files[dispatch.parts[0].file].dispatches[dispatch.parts[0].rowsIndex];
    gpus.insert(rows.gpu);
    deviceFiles.gpusAreOrdinals |= rows.gpuIsOrdinal;
    if (rows.hasUnalignedRegisterCount) deviceFiles.gpusWithUnalignedRegisterCount.insert(rows.gpu);
  }
  if (gpus.size() > kMaxGpus) {
    throw InputError(report.path, "", i18n("exceeds the limit of {0} GPUs", kMaxGpus));
  }

  const auto devices = readDeviceProperties(deviceFiles, {gpus.begin(), gpus.end()},
                                            job.getOptions(), report.notices);
  std::map<std::int32_t, std::uint32_t> deviceIndexByGpu;
  for (const auto& [gpu, facts] : devices)
    deviceIndexByGpu[gpu] = job.internDevice(facts.formatDisplayName());

  for (const Dispatch& dispatch : dispatches) {
    const CounterFile& file = files[dispatch.parts[0].file];
    const DispatchRows& rows = file.dispatches[dispatch.parts[0].rowsIndex];
    report.launches.push_back({job.internKernel(file.kernels[rows.key.kernel]),
                               deviceIndexByGpu[rows.gpu], dispatch.durationNs, rows.gpu});
  }
  const bool rocprofv3 = paths.sysinfo.empty() && files[0].dispatches[0].table->isRocprofv3();
  report.format = rocprofv3 ? "rocprofv3" : "rocprof-compute";
  report.vendor = Vendor::Amd;
  report.loader =
      std::make_shared<WorkloadLoader>(std::move(files), std::move(dispatches), devices);
}

}  // namespace

void readWorkload(const WorkloadFiles& paths, BytesPtr opened, ReadJob& job) {
  readDispatchTables(paths, {std::move(opened), nullptr}, job);
}

void readRocpd(const BytesPtr& bytes, std::uint64_t /*start*/, ReadJob& job) {
  readDispatchTables(
      {}, buildDispatchTables(readRocpdRecords(*bytes, job.getOptions().stop), bytes->getName()),
      job);
  job.report.format = "rocpd";
}

void readToolResults(const BytesPtr& bytes, std::uint64_t /*start*/, ReadJob& job) {
  ToolResults results = readToolJson(*bytes, job);
  const std::vector<DispatchRecord>& dispatches = results.records.dispatches;
  if (!results.sampledKernels.empty()) {
    if (std::any_of(dispatches.begin(), dispatches.end(),
                    [](const DispatchRecord& dispatch) { return !dispatch.counters.empty(); })) {
      job.report.notices.push_back(
          {"counters_left_out",
           i18nLater("The file has both PC samples and counters, and only the samples were read. "
                     "For the counters, profile with --output-format csv too.")});
    }
    return setSourceOnlyLaunches(job, std::move(results.sampledKernels));
  }
  readDispatchTables({}, buildDispatchTables(results.records, bytes->getName()), job);
  job.report.format = "rocprofv3-json";
}

}  // namespace stallscope
