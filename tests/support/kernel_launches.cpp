#include "tests/support/kernel_launches.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <stdexcept>
#include <vector>

#include "core/performance_model/transformations/launch_model.h"
#include "core/profile/accesses/accesses.h"
#include "core/read/read_report.h"
#include "tests/support/demo_code.h"
#include "tests/support/real_launches.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

constexpr double kKernelSmCount = 100;
constexpr double kKernelSliceCount = 50;
constexpr double kKernelDramBytesPerCycle = 800;
constexpr double kKernelMaxWarps = 48;
constexpr double kKernelMaxBlocks = 16;
constexpr double kKernelMaxSharedBytes = 102'400;

using NumberByName = std::map<std::string, double>;

std::shared_ptr<const Program> loadTestProgram(const std::string& kernel) {
  static const std::vector<ReportPtr> cubins = [] {
    std::vector<ReportPtr> reports;
    for (const std::string name : {"remedies", "advice", "accesses", "features"})
      reports.push_back(readReport(getRepositoryPath("tests/kernels/" + name + ".cubin")));
    return reports;
  }();
  for (const ReportPtr& cubin : cubins) {
    if (const auto found = std::ranges::find(cubin->kernels, kernel); found != cubin->kernels.end())
      return cubin->loadLaunch(found - cubin->kernels.begin()).program;
  }
  throw std::invalid_argument("no kernel \"" + kernel + "\" in tests/kernels");
}

NumberByName parseKernelSettings(const std::vector<std::string>& words) {
  NumberByName settings = {
      {"block_x", 256},  {"block_y", 1},         {"blocks", 6000},
      {"registers", 32}, {"shared_bytes", 0},    {"iterations", 64},
      {"calls", 0},      {"active_threads", 32}, {"l1_hit", 0},
      {"reuse", 1},      {"store_reuse", 1},     {"atomic_slices", kKernelSliceCount},
      {"mma_cycles", 8}, {"half_rate", 0},       {"sm_skew", 1},
      {"l2_skew", 1},    {"slowdown", 1},        {"code", 1}};
  bool hasStalls = false;
  for (std::size_t index = 1; index < words.size(); ++index) {
    const std::vector<std::string> parts = splitAtSeparator(words[index], '=');
    if (parts.size() != 2 ||
        !(settings.contains(parts[0]) || parts[0].contains(':') || parts[0].contains("__")))
      throw std::invalid_argument("unknown setting \"" + words[index] + "\"");
    settings[parts[0]] = std::stod(parts[1]);
    hasStalls = hasStalls || parts[0].starts_with("stall:");
  }
  if (!hasStalls) settings["stall:LDG:long_scoreboard"] = 80;
  return settings;
}

/// Counts a kernel's work once, and reports it for any duration.
class KernelLaunchBuilder {
 public:
  explicit KernelLaunchBuilder(const std::vector<std::string>& words)
      : kernel_(words.at(0)),
        settings_(parseKernelSettings(words)),
        program_(loadTestProgram(kernel_)),
        code_(decodeMachineCode(*program_)),
        block_{static_cast<std::uint32_t>(getSetting("block_x")),
               static_cast<std::uint32_t>(getSetting("block_y")), 1},
        warpsPerBlock_(std::ceil(block_[0] * block_[1] / 32.0)),
        samples_(program_->rows.size()) {
    countExecutions();
    countTraffic();
    distributeStalls();
    samples_.deriveTotals();
  }

  double getSetting(const std::string& name) const { return settings_.at(name); }

  /// One cycle takes 1 ns.
  Launch buildLaunch(double cycles) const {
    MetricChanges metrics = counters_;
    addLaunchMetrics(metrics, cycles);
    addUtilizations(metrics, cycles);
    addMemoryMetrics(metrics);
    for (const auto& [name, value] : settings_) {
      if (name.contains("__")) metrics.emplace_back(name, value);
    }
    Launch launch = makeLaunchWithMetrics(metrics);
    launch.kernel = kernel_;
    launch.durationNs = cycles;
    launch.debugBuild = false;
    launch.block = block_;
    launch.grid = {static_cast<std::uint32_t>(getSetting("blocks")), 1, 1};
    if (getSetting("code") != 0) {
      launch.program = program_;
      launch.samples = std::make_shared<const Samples>(samples_);
    }
    return launch;
  }

 private:
  const std::string& getMnemonic(std::size_t index) const {
    return code_.mnemonics[code_.mnemonicByInstruction[index]];
  }
  double getTotal(const std::string& name) const {
    const auto found = totals_.find(name);
    return found == totals_.end() ? 0 : found->second;
  }

  void countExecutions() {
    const double activeThreads =
        std::min<double>(getSetting("active_threads"), block_[0] * block_[1]);
    NumberByName countByOpcode;
    for (std::size_t index = 0; index < code_.instructions.size(); ++index) {
      const Instruction& instruction = code_.instructions[index];
      const int function = code_.flow.blocks[code_.flow.blockByInstruction[index]].function;
      const double count = getSetting("blocks") * warpsPerBlock_ *
                           (function < 0   ? 0
                            : function > 0 ? getSetting("calls")
                                           : 1) *
                           (code_.findNonSpinLoopIndex(index) < 0 ? 1 : getSetting("iterations"));
      executionCounts_.push_back(count);
      samples_.getOrAddColumn(sample_column::kExecuted)[index] = count;
      samples_.getOrAddColumn(sample_column::kThreadsExecuted)[index] = activeThreads * count;
      if (count == 0) continue;
      if (function == 0 && instruction.getFlow() == Flow::Exit) lastExit_ = index;
      countByOpcode["opcode:" + getMnemonic(index)] += count;
      totals_["instructions"] += count;
      countByPipe_[instruction.opcode->timing.pipe] += count;
    }
    counters_.insert(counters_.end(), countByOpcode.begin(), countByOpcode.end());
    counters_.insert(counters_.end(),
                     {{"smsp__inst_executed.sum", getTotal("instructions")},
                      {"smsp__inst_executed.avg", getTotal("instructions") / (4 * kKernelSmCount)},
                      {"smsp__inst_executed.max",
                       getSetting("sm_skew") * getTotal("instructions") / (4 * kKernelSmCount)},
                      {"smsp__thread_inst_executed_per_inst_executed.ratio", activeThreads}});
  }

  /// The value of the setting `prefix` + OPCODE that matches the instruction, or else `fallback`.
  double findOpcodeSetting(const std::string& prefix, std::size_t index, double fallback) const {
    for (const auto& [name, value] : settings_) {
      if (name.starts_with(prefix) && (prefix + getMnemonic(index)).starts_with(name)) return value;
    }
    return fallback;
  }

  /// Adds to the totals `KIND.requests`, `KIND.cost` and `KIND.ideal`.
  void addTraffic(const std::string& kind, std::size_t index, double cost, double ideal) {
    const bool isShared = kind.starts_with("shared");
    const double count = executionCounts_[index];
    cost = findOpcodeSetting(isShared ? "wavefronts:" : "sectors:", index, cost);
    totals_[kind + ".requests"] += count;
    totals_[kind + ".cost"] += count * cost;
    totals_[kind + ".ideal"] += count * ideal;
    // L1 takes a cycle for each wavefront or line, and half a cycle for each excess sector.
    totals_["l1_cycles"] +=
        count * (isShared ? cost : std::max(1.0, ideal / 4) + (cost - ideal) / 2);
    if (kind.starts_with("local")) return;
    using namespace sample_column;
    samples_.getOrAddColumn(isShared ? kSharedWavefronts : kGlobalSectors)[index] = count * cost;
    samples_.getOrAddColumn(isShared ? kSharedWavefrontsIdeal : kGlobalSectorsIdeal)[index] =
        count * ideal;
  }

  void countTraffic() {
    const Launch launch{.block = block_,
                        .program = program_,
                        .samples = std::make_shared<const Samples>(program_->rows.size())};
    for (const Access& access : analyzeAccesses(launch, code_)) {
      const bool isShared = access.space == MemorySpace::Shared;
      const std::string space = isShared                             ? "shared"
                                : access.space == MemorySpace::Local ? "local"
                                                                     : "global";
      const std::string operation = access.operation == MemoryOperation::Store    ? "_st"
                                    : access.operation == MemoryOperation::Atomic ? "_atom"
                                                                                  : "_ld";
      const double ideal = access.ideal.getNumberOr(access.bits / (isShared ? 32.0 : 8.0));
      addTraffic(space + operation, access.instructionIndex, access.predicted.getNumberOr(ideal),
                 ideal);
      if (access.operation == MemoryOperation::Copy)
        addTraffic("shared_copy", access.instructionIndex, access.bits / 32.0, access.bits / 32.0);
    }
  }

  void distributeStalls() {
    NumberByName ratioByReason = {{"selected", 1}, {"not_selected", 4}};
    for (const char* reason :
         {"barrier", "branch_resolving", "dispatch_stall", "drain", "gmma", "imc_miss",
          "lg_throttle", "long_scoreboard", "math_pipe_throttle", "membar", "mio_throttle", "misc",
          "no_instruction", "short_scoreboard", "sleeping", "tex_throttle", "wait"})
      ratioByReason[reason] = 0;
    const auto addSamples = [&](const std::string& opcode, const std::string& reason,
                                double weight) {
      constexpr double kSamplesPerWeight = 1000;
      double totalCount = 0;
      std::map<std::size_t, double> countByStalledIndex;
      for (std::size_t index = 0; index < executionCounts_.size(); ++index) {
        if (executionCounts_[index] == 0 || !getMnemonic(index).starts_with(opcode)) continue;
        const std::size_t stalledIndex =
            opcode.empty() ? index
                           : findStalledInstruction(code_.instructions, index, reason, lastExit_);
        if (stalledIndex >= executionCounts_.size()) continue;
        countByStalledIndex[stalledIndex] += executionCounts_[index];
        totalCount += executionCounts_[index];
      }
      const std::span<Value> column =
          samples_.getOrAddColumn(std::string(sample_column::kStall) + reason);
      for (const auto& [index, count] : countByStalledIndex)
        column[index] = column[index].getNumberOr(0) +
                        std::round(kSamplesPerWeight * weight * count / totalCount);
    };
    addSamples("", "selected", ratioByReason["selected"]);
    addSamples("", "not_selected", ratioByReason["not_selected"]);
    for (const auto& [name, weight] : settings_) {
      if (!name.starts_with("stall:")) continue;
      const std::vector<std::string> parts = splitAtSeparator(name, ':');
      ratioByReason.at(parts.at(2)) += weight;
      addSamples(parts[1], parts[2], weight);
    }
    for (const auto& [reason, ratio] : ratioByReason)
      counters_.emplace_back(getStallCounterName(reason), ratio);
  }

  void addLaunchMetrics(MetricChanges& metrics, double cycles) const {
    const double warpLimit = std::floor(kKernelMaxWarps / warpsPerBlock_);
    const double registerLimit =
        std::floor(4 * std::floor(64 / std::ceil(getSetting("registers") / 8)) / warpsPerBlock_);
    const double sharedLimit =
        std::floor(kKernelMaxSharedBytes / (getSetting("shared_bytes") + 1024));
    const double maxWarps =
        warpsPerBlock_ * std::min({warpLimit, registerLimit, sharedLimit, kKernelMaxBlocks});
    const double waves = getSetting("blocks") * warpsPerBlock_ / (kKernelSmCount * maxWarps);
    const double activeWarps = maxWarps * waves / std::ceil(waves);
    metrics.insert(
        metrics.end(),
        {{"device__attribute_compute_capability_major", 8},
         {"device__attribute_compute_capability_minor", 6},
         {"device__attribute_max_warps_per_multiprocessor", kKernelMaxWarps},
         {"device__attribute_max_shared_memory_per_multiprocessor", kKernelMaxSharedBytes},
         {"launch__sm_count", kKernelSmCount},
         {"launch__grid_size", getSetting("blocks")},
         {"launch__block_size", 1.0 * block_[0] * block_[1]},
         {"launch__registers_per_thread", getSetting("registers")},
         {"launch__shared_mem_per_block_static", getSetting("shared_bytes")},
         {"launch__shared_mem_per_block_dynamic", 0.0},
         {"launch__shared_mem_config_size", kKernelMaxSharedBytes},
         {"launch__occupancy_limit_blocks", kKernelMaxBlocks},
         {"launch__occupancy_limit_warps", warpLimit},
         {"launch__occupancy_limit_registers", registerLimit},
         {"launch__occupancy_limit_shared_mem", sharedLimit},
         {"sm__maximum_warps_avg_per_active_cycle", maxWarps},
         {"sm__maximum_warps_per_active_cycle_pct", 100 * maxWarps / kKernelMaxWarps},
         {"sm__warps_active.avg.per_cycle_active", activeWarps},
         {"sm__warps_active" + std::string(kPctOfActiveSuffix),
          100 * activeWarps / kKernelMaxWarps},
         {"gpu__time_duration.sum", cycles},
         {"gpc__cycles_elapsed.max", cycles},
         {"gpc__cycles_elapsed.avg.per_second", 1e9}});
    const auto addActiveCycles = [&](const std::string& unit, double unitCount, double skew) {
      metrics.insert(metrics.end(), {{unit + "__cycles_active.min", cycles / skew / skew},
                                     {unit + "__cycles_active.avg", cycles / skew},
                                     {unit + "__cycles_active.max", cycles},
                                     {unit + "__cycles_active.sum", unitCount * cycles / skew},
                                     {unit + "__cycles_elapsed.sum", unitCount * cycles}});
    };
    addActiveCycles("sm", kKernelSmCount, getSetting("sm_skew"));
    addActiveCycles("lts", kKernelSliceCount, getSetting("l2_skew"));
  }

  double computeL2ReadSectors() const {
    return getTotal("global_ld.cost") * (1 - getSetting("l1_hit") / 100);
  }
  double computeL2WriteSectors() const {
    return getTotal("global_st.cost") + getTotal("global_atom.cost");
  }
  double computeDramReadBytes() const {
    return 32 * getTotal("global_ld.ideal") / getSetting("reuse");
  }
  double computeDramWriteBytes() const {
    return 32 * getTotal("global_st.ideal") / getSetting("store_reuse");
  }

  void addUtilizations(MetricChanges& metrics, double cycles) const {
    const auto addUnit = [&](const std::string& name, double smCycles) {
      const double percent = 100 * smCycles / kKernelSmCount / cycles;
      metrics.insert(metrics.end(),
                     {{name + kPctOfElapsedSuffix, percent}, {name + kPctOfActiveSuffix, percent}});
      return smCycles;
    };
    const auto addPipe = [&](const std::string& name, Pipe pipe, double cyclesPerInstruction) {
      return addUnit(
          name, countByPipe_.contains(pipe) ? countByPipe_.at(pipe) * cyclesPerInstruction : 0);
    };
    addUnit("smsp__issue_active", getTotal("instructions") / 4);
    const double tensorCycles =
        addPipe("sm__pipe_tensor_cycles_active", Pipe::Tensor, getSetting("mma_cycles"));
    addUnit("sm__throughput",
            std::max({tensorCycles, addUnit("sm__issue_active", getTotal("instructions") / 4),
                      addPipe("sm__pipe_fma_cycles_active", Pipe::Fma, 0.25),
                      addPipe("sm__pipe_alu_cycles_active", Pipe::Alu, 0.5),
                      addPipe("sm__pipe_fp64_cycles_active", Pipe::Fp64, 16),
                      addPipe("sm__inst_executed_pipe_xu", Pipe::Special, 2),
                      addPipe("sm__inst_executed_pipe_lsu", Pipe::LoadStore, 2)}));
    addUnit("gpu__compute_memory_throughput",
            std::max({addUnit("l1tex__throughput", getTotal("l1_cycles")),
                      addUnit("lts__throughput", computeL2ReadSectors() + computeL2WriteSectors()),
                      addUnit("gpu__dram_throughput",
                              kKernelSmCount * (computeDramReadBytes() + computeDramWriteBytes()) /
                                  kKernelDramBytesPerCycle)}));
    // A slice executes the atomics of one sector in each cycle.
    const double atomicPct = 100 * getTotal("global_atom.cost") / cycles;
    metrics.insert(metrics.end(),
                   {{"lts__d_atomic_input_cycles_active" + std::string(kPctOfElapsedSuffix),
                     atomicPct / kKernelSliceCount},
                    {"lts__d_atomic_input_cycles_active.max.pct_of_peak_sustained_elapsed",
                     atomicPct / getSetting("atomic_slices")}});
    if (getSetting("half_rate") == 0) return;
    constexpr double kPeakOperationsPerCycle = 512 * kKernelSmCount;
    const std::string prefix = "sm__ops_path_tensor_src_fp16_dst_fp32_sparsity_off.sum.";
    const double fraction = 2 * tensorCycles / kKernelSmCount / cycles;
    metrics.insert(metrics.end(),
                   {{prefix + "peak_sustained", kPeakOperationsPerCycle},
                    {prefix + "per_second", 1e9 * kPeakOperationsPerCycle * fraction},
                    {prefix + "pct_of_peak_sustained_elapsed", 100 * fraction}});
  }

  void addMemoryMetrics(MetricChanges& metrics) const {
    for (const auto& [kind, counter] :
         std::map<std::string, std::string>{{"global_ld", "global_op_ld"},
                                            {"global_st", "global_op_st"},
                                            {"global_atom", "global_op_red"},
                                            {"", "global_op_atom"},
                                            {"local_ld", "local_op_ld"},
                                            {"local_st", "local_op_st"}}) {
      metrics.emplace_back("l1tex__t_requests_pipe_lsu_mem_" + counter + ".sum",
                           getTotal(kind + ".requests"));
      metrics.emplace_back("l1tex__t_sectors_pipe_lsu_mem_" + counter + ".sum",
                           getTotal(kind + ".cost"));
    }
    for (const std::string operation : {"ld", "st", "atom"}) {
      metrics.emplace_back("smsp__inst_executed_op_shared_" + operation + ".sum",
                           getTotal("shared_" + operation + ".requests"));
      metrics.emplace_back("l1tex__data_pipe_lsu_wavefronts_mem_shared_op_" + operation + ".sum",
                           getTotal("shared_" + operation + ".cost"));
    }
    using namespace sample_column;
    const double l2ReadBytes = 32 * computeL2ReadSectors();
    metrics.insert(
        metrics.end(),
        {{"memory_l2_theoretical_sectors_global", samples_[kGlobalSectors].computeTotal()},
         {"memory_l2_theoretical_sectors_global_ideal",
          samples_[kGlobalSectorsIdeal].computeTotal()},
         {"memory_l1_wavefronts_shared", samples_[kSharedWavefronts].computeTotal()},
         {"memory_l1_wavefronts_shared_ideal", samples_[kSharedWavefrontsIdeal].computeTotal()},
         {"smsp__inst_executed_op_ldgsts.sum", getTotal("shared_copy.requests")},
         {"l1tex__t_output_wavefronts_pipe_lsu_mem_global_op_ld.sum",
          getTotal("global_ld.cost") / 4},
         {"l1tex__t_sector_hit_rate.pct", getSetting("l1_hit")},
         {"lts__t_sector_hit_rate.pct", l2ReadBytes > computeDramReadBytes()
                                            ? 100 * (1 - computeDramReadBytes() / l2ReadBytes)
                                            : 0},
         {"l1tex__m_xbar2l1tex_read_bytes.sum", l2ReadBytes},
         {"l1tex__m_l1tex2xbar_write_bytes.sum", 32 * computeL2WriteSectors()},
         {"dram__bytes_read.sum", computeDramReadBytes()},
         {"dram__bytes_write.sum", computeDramWriteBytes()}});
  }

  std::string kernel_;
  NumberByName settings_;
  std::shared_ptr<const Program> program_;
  MachineCode code_;
  Extent block_;
  double warpsPerBlock_;
  Samples samples_;
  std::vector<double> executionCounts_;
  std::size_t lastExit_ = 0;
  std::map<Pipe, double> countByPipe_;
  NumberByName totals_;
  MetricChanges counters_;  ///< Those that do not depend on the duration.
};

}  // namespace

Launch makeKernelLaunch(const std::string& description) {
  const KernelLaunchBuilder builder(splitAtSeparator(description, ' '));
  // At this duration, no unit is above its peak.
  constexpr double kProvisionalCycles = 1e12;
  const Launch provisional = builder.buildLaunch(kProvisionalCycles);
  LaunchScope scope(provisional, *getBuiltinConfig());
  const std::optional<LaunchModel> model = buildLaunchModel(scope);
  if (!model) throw std::invalid_argument("no time model for \"" + description + "\"");
  return builder.buildLaunch(std::round(builder.getSetting("slowdown") * model->prediction.timeNs));
}

}  // namespace stallscope
