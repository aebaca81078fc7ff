#include "core/read/amd/tool_json.h"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include "core/read/amd/kernel_listing.h"
#include "core/read/amd/sampled_kernel.h"
#include "core/read/io/messages.h"
#include "core/vendor/amd/device_facts.h"

namespace stallscope {
namespace {

constexpr std::uint64_t kUnknownKernelId = UINT64_MAX;

/// An instruction that was sampled in one kernel.
struct SampleSite {
  std::uint64_t kernel = kUnknownKernelId;
  std::uint64_t object = 0;
  std::uint64_t offset = 0;

  bool operator==(const SampleSite&) const = default;
};

struct SampleSiteHash {
  std::size_t operator()(const SampleSite& site) const {
    constexpr std::uint64_t kHashMultiplier = 0x9e3779b97f4a7c15;
    const std::uint64_t mixed =
        ((site.kernel * kHashMultiplier + site.object) * kHashMultiplier + site.offset) *
        kHashMultiplier;
    return mixed ^ mixed >> 32;
  }
};

struct SiteSamples {
  RecordedCount text;
  std::uint64_t dispatch = 0;  ///< Of its first sample.
  double total = 0;
  std::array<double, kHardwareReasonCount> stalls{};
};

struct JsonSample {
  SampleSite site;
  RecordedCount text;
  std::uint64_t dispatch = 0;
  std::uint64_t issued = 1;
  std::size_t reason = 0;
  RecordedCount cu;
  std::array<std::uint64_t, 3> cuGroup{};  ///< Chiplet, shader engine and shader array.
};

class ToolJsonReader {
 public:
  explicit ToolJsonReader(const ByteSource& bytes) : name_(bytes.getName()) {
    JsonPattern& tool = root["rocprofiler-sdk-tool"].addWildcard();
    tool.onBegin = [this](const JsonValue& process) {
      if (process.index > 0)
        throw InputError(
            name_, "", i18n("holds several processes. Open the file of each process in its place"));
    };
    bindAgents(tool["agents"].addWildcard());
    bindKernels(tool["kernel_symbols"].addWildcard());
    bindCounterNames(tool["counters"].addWildcard());
    bindDispatches(tool["buffer_records"]["kernel_dispatch"].addWildcard(),
                   tool["callback_records"]["counter_collection"].addWildcard());
    bindSamples(tool["buffer_records"]["pc_sample_stochastic"].addWildcard(),
                CodeProfilingMethod::Stochastic);
    bindSamples(tool["buffer_records"]["pc_sample_host_trap"].addWildcard(),
                CodeProfilingMethod::HostTrap);
    bindStrings(tool["strings"]["pc_sample_instructions"].addWildcard(), instructions_);
    bindStrings(tool["strings"]["pc_sample_comments"].addWildcard(), comments_);
  }

  ToolResults finish() {
    std::vector<Launch> kernels = buildLaunches();
    std::stable_sort(records_.dispatches.begin(), records_.dispatches.end(),
                     [](const DispatchRecord& a, const DispatchRecord& b) { return a.id < b.id; });
    return {std::move(records_), std::move(kernels)};
  }

  JsonPattern root;

 private:
  void bindAgents(JsonPattern& agent) {
    bindAgentFields(agent, agent_);
    agent["id"]["handle"].bindTo(handle_);
    agent.onEnd = [this] {
      if (agent_["name"].starts_with("gfx")) records_.agents[handle_] = agent_;
      checkRecordCount(name_, records_.agents.size(), kMaxTracedUnits);
      agent_.clear();
    };
  }

  void bindKernels(JsonPattern& symbol) {
    symbol["kernel_id"].bindTo(kernelId_);
    symbol["code_object_id"].bindTo(handle_);
    symbol["formatted_kernel_name"].bindTo(kernel_.name);
    symbol["arch_vgpr_count"].bindTo(kernel_.vgprCount);
    symbol["accum_vgpr_count"].bindTo(kernel_.agprCount);
    symbol["sgpr_count"].bindTo(kernel_.sgprCount);
    symbol.onEnd = [this] {
      // A code object identifies an instruction's kernel only if it contains exactly one kernel.
      if (const auto [entry, isNew] = kernelByCodeObject_.try_emplace(handle_, kernel_.name);
          entry->second != kernel_.name)
        entry->second.clear();
      if (kernelId_) records_.kernels[*kernelId_] = kernel_;
      checkRecordCount(name_, records_.kernels.size() + kernelByCodeObject_.size(),
                       kMaxListedInstructions);
      kernel_ = {};
      kernelId_.reset();
    };
  }

  void bindCounterNames(JsonPattern& counter) {
    counter["id"]["handle"].bindTo(handle_);
    counter["name"].bindTo(counterName_);
    counter.onEnd = [this] {
      records_.counterNames[handle_] = std::exchange(counterName_, {});
      checkRecordCount(name_, records_.counterNames.size(), kMaxMetricNames);
    };
  }

  void bindDispatch(JsonPattern& dispatch) {
    dispatch["start_timestamp"].bindTo(dispatch_.start);
    dispatch["end_timestamp"].bindTo(dispatch_.end);
    JsonPattern& info = dispatch["dispatch_info"];
    info["dispatch_id"].bindTo(dispatch_.id);
    info["kernel_id"].bindTo(dispatch_.kernel);
    info["agent_id"]["handle"].bindTo(dispatch_.agent);
    info["group_segment_size"].bindTo(dispatch_.lds);
    info["private_segment_size"].bindTo(dispatch_.scratch);
    for (const auto& [member, size] :
         {std::pair("grid_size", &dispatch_.grid), {"workgroup_size", &dispatch_.workgroup}}) {
      info[member].onBegin = [size = size](const JsonValue& /*axes*/) { *size = 1; };
      info[member].addWildcard().onValue = [size = size](const JsonValue& axis) {
        *size *= axis.toInteger().value_or(0);
      };
    }
  }

  void bindDispatches(JsonPattern& traced, JsonPattern& counted) {
    bindDispatch(traced);
    bindDispatch(counted["dispatch_data"]);
    JsonPattern& record = counted["records"].addWildcard();
    record["counter_id"]["handle"].bindTo(handle_);
    record["value"].onValue = [this](const JsonValue& value) { counterValue_ = value.toNumber(); };
    record.onEnd = [this] {
      const std::optional<double> value = std::exchange(counterValue_, {});
      if (!value) return;
      // The instances of a counter are consecutive, and there can be hundreds.
      if (dispatch_.counters.empty() || dispatch_.counters.back().first != handle_) {
        checkRecordCount(name_, ++valueCount_);
        dispatch_.counters.emplace_back(handle_, 0);
      }
      dispatch_.counters.back().second += *value;
    };
    traced.onEnd = counted.onEnd = [this] { addDispatch(std::exchange(dispatch_, {})); };
  }

  void addDispatch(DispatchRecord dispatch) {
    const auto [entry, isNew] = dispatchIndex_.try_emplace(dispatch.id, records_.dispatches.size());
    if (isNew) {
      records_.dispatches.push_back(std::move(dispatch));
      checkRecordCount(name_, records_.dispatches.size());
      return;
    }
    DispatchRecord& first = records_.dispatches[entry->second];
    if (first.end.value_or(0) == 0)
      std::tie(first.start, first.end) = std::pair(dispatch.start, dispatch.end);
    // As with passes, a duplicate counter keeps its first value.
    std::set<std::uint64_t> existingCounters;
    for (const auto& counter : first.counters) existingCounters.insert(counter.first);
    checkRecordCount(name_, existingCounters.size(), kMaxRecordedCounters);
    std::copy_if(dispatch.counters.begin(), dispatch.counters.end(),
                 std::back_inserter(first.counters),
                 [&](const auto& counter) { return !existingCounters.contains(counter.first); });
  }

  void bindSamples(JsonPattern& sample, CodeProfilingMethod method) {
    JsonPattern& record = sample["record"];
    sample["inst_index"].bindTo(sample_.text);
    record["hw_id"]["chiplet"].bindTo(sample_.cuGroup[0]);
    record["hw_id"]["cu_or_wgp_id"].bindTo(sample_.cu);
    record["hw_id"]["shader_array_id"].bindTo(sample_.cuGroup[2]);
    record["hw_id"]["shader_engine_id"].bindTo(sample_.cuGroup[1]);
    record["pc"]["code_object_id"].bindTo(sample_.site.object);
    record["pc"]["code_object_offset"].bindTo(sample_.site.offset);
    record["dispatch_id"].bindTo(sample_.dispatch);
    record["wave_issued"].bindTo(sample_.issued);
    record["snapshot"]["stall_reason"].onValue = [this](const JsonValue& reason) {
      sample_.reason = parseHardwareReason(reason.text);
    };
    sample.onEnd = [this, method] {
      if (method_.value_or(method) != method)
        throw InputError(name_, "",
                         i18n("mixes stochastic and host-trap samples, which do not add up"));
      method_ = method;
      addSample(std::exchange(sample_, {}));
    };
  }

  void addSample(JsonSample sample) {
    sample.site.kernel = findKernelId(sample.dispatch);
    SiteSamples& site =
        sites_.try_emplace(sample.site, SiteSamples{sample.text, sample.dispatch}).first->second;
    ++site.total;
    if (sample.issued == 0) ++site.stalls[sample.reason];
    if (sample.cu) {
      std::uint64_t unit = 0;
      for (const std::uint64_t part : sample.cuGroup) unit = (unit + (part & 0xff)) << 8;
      ++unitSamples_[{sample.site.kernel, 0, unit + (*sample.cu & 0xff)}];
    }
    checkRecordCount(name_, std::max(sites_.size(), unitSamples_.size()), kMaxListedInstructions);
  }

  void bindStrings(JsonPattern& text, std::vector<std::string>& texts) {
    text.onValue = [this, &texts](const JsonValue& value) {
      texts.emplace_back(value.text);
      checkRecordCount(name_, texts.size(), kMaxListedInstructions);
    };
  }

  std::uint64_t findKernelId(std::uint64_t dispatch) const {
    const auto found = dispatchIndex_.find(dispatch);
    return found != dispatchIndex_.end() ? records_.dispatches[found->second].kernel
                                         : kUnknownKernelId;
  }

  std::string findKernelName(std::uint64_t kernel) const {
    const auto found = records_.kernels.find(kernel);
    return found != records_.kernels.end() ? found->second.name : "";
  }

  std::string resolveKernelName(const SampleSite& site, const SiteSamples& samples) const {
    std::string name = findKernelName(
        site.kernel != kUnknownKernelId ? site.kernel : findKernelId(samples.dispatch));
    const auto object = kernelByCodeObject_.find(site.object);
    return name.empty() && object != kernelByCodeObject_.end() ? object->second : name;
  }

  std::vector<Launch> buildLaunches() {
    const auto getText = [](const std::vector<std::string>& texts, RecordedCount index) {
      constexpr std::size_t kMaxTextLength = 4096;  // Many instructions may share one text.
      return index && *index < texts.size()
                 ? std::string_view(texts[*index]).substr(0, kMaxTextLength)
                 : std::string_view();
    };
    std::map<std::string, SampledKernel> kernels;
    for (const auto& [site, samples] : sites_) {
      kernels[resolveKernelName(site, samples)].instructionsByCodeObject[site.object].push_back(
          {site.offset, getText(instructions_, samples.text), getText(comments_, samples.text), 0,
           samples.total, samples.stalls});
    }
    for (const auto& [unit, count] : unitSamples_) {
      if (unit.kernel == kUnknownKernelId && kernels.size() > 1) continue;
      const auto kernel =
          kernels.size() == 1 ? kernels.begin() : kernels.find(findKernelName(unit.kernel));
      if (kernel != kernels.end()) kernel->second.samplesByUnit[unit.offset] += count;
    }
    for (const DispatchRecord& dispatch : records_.dispatches) {
      const auto kernel = kernels.find(findKernelName(dispatch.kernel));
      if (kernel == kernels.end()) continue;
      const std::uint64_t start = dispatch.start.value_or(0);
      const std::uint64_t end = dispatch.end.value_or(0);
      kernel->second.addDispatch(end > start ? Value(static_cast<double>(end - start)) : Value());
      if (const auto agent = records_.agents.find(dispatch.agent); agent != records_.agents.end()) {
        kernel->second.device = DeviceFacts{.texts = {{"gpu_arch", agent->second["name"]},
                                                      {"gpu_model", agent->second["product_name"]}}}
                                    .formatDisplayName();
      }
    }
    return buildSampledLaunches(std::move(kernels),
                                method_.value_or(CodeProfilingMethod::HostTrap));
  }

  std::string name_;
  DispatchRecords records_;
  std::unordered_map<std::uint64_t, std::size_t> dispatchIndex_;
  std::map<std::uint64_t, std::string> kernelByCodeObject_;
  std::unordered_map<SampleSite, SiteSamples, SampleSiteHash> sites_;
  std::unordered_map<SampleSite, double, SampleSiteHash>
      unitSamples_;  ///< `offset` holds the CU id.
  std::vector<std::string> instructions_;
  std::vector<std::string> comments_;
  std::optional<CodeProfilingMethod> method_;
  std::size_t valueCount_ = 0;

  // The parts of the entry that is being read:
  std::uint64_t handle_ = 0;
  AgentRecord agent_;
  RecordedCount kernelId_;
  KernelRecord kernel_;
  std::string counterName_;
  std::optional<double> counterValue_;
  DispatchRecord dispatch_;
  JsonSample sample_;
};

}  // namespace

bool isToolJson(std::string_view head) {
  return extractJsonObjectHead(head).starts_with(R"("rocprofiler-sdk-tool")");
}

ToolResults readToolJson(const ByteSource& bytes, ReadJob& job) {
  ToolJsonReader reader(bytes);
  readJson(bytes, reader.root, job.getOptions().stop,
           [&job](double fraction) { job.reportProgress(fraction); });
  ToolResults results = reader.finish();
  if (results.records.dispatches.empty() && results.sampledKernels.empty()) {
    throw InputError(bytes.getName(), "",
                     i18n("holds no dispatch. Profile with rocprofv3 --kernel-trace, or with --pmc "
                          "and the counters"));
  }
  return results;
}

}  // namespace stallscope
