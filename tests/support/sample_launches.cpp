#include "tests/support/sample_launches.h"

#include <stdexcept>

#include "core/read/read_report.h"
#include "tests/support/measured_code.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

Launch buildSampleLaunch(Vendor vendor, const MetricChanges& metrics,
                         const MetricChanges& changes) {
  Launch launch{
      .vendor = vendor, .kernel = "sample(float *)", .device = "Synthetic GPU", .durationNs = 2e6};
  std::map<std::string, double> opcodes;
  auto layout = std::make_shared<MetricLayout>();
  std::vector<Value> values;
  for (const MetricChanges* list : {&metrics, &changes}) {
    for (const auto& [name, value] : *list) {
      if (name == "debug") {
        launch.debugBuild = value.isTrue();
      } else if (name.starts_with("code:")) {
        launch.program = MeasuredCode::loadKernel(name.substr(5), "advice").makeLaunch().program;
        launch.block = {256, 1, 1};
      } else if (name.starts_with("gcn:")) {
        MeasuredCode code = MeasuredCode::parseInstructions({name.substr(4), "s_endpgm"});
        code.getProgram().instructionSet = InstructionSet::Amdgcn;
        launch.program = code.makeLaunch().program;
      } else if (name.starts_with("opcode:")) {
        opcodes[name.substr(7)] = value.getNumber();
      } else {
        const std::size_t slot = layout->add(internMetricName(name));
        values.resize(layout->size());
        values[slot] = value;
      }
    }
  }
  launch.metrics = MetricStore(layout, values);
  std::vector<MetricInstance> plain;
  std::vector<MetricInstance> modified;
  for (const auto& [opcode, count] : opcodes) {
    plain.push_back({0, opcode.substr(0, opcode.find('.')), count});
    modified.push_back({0, opcode, count});
  }
  launch.metrics.setInstances(internMetricName("sass__inst_executed_per_opcode"), plain);
  launch.metrics.setInstances(internMetricName("sass__inst_executed_per_opcode_with_modifier_all"),
                              modified);
  return launch;
}

}  // namespace

std::string getStallCounterName(const std::string& reason) {
  return "smsp__average_warps_issue_stalled_" + reason + "_per_issue_active.ratio";
}

Launch makeNvidiaLaunch(const MetricChanges& changes) {
  const std::string requests = "l1tex__t_requests_pipe_lsu_mem_";
  const std::string sectors = "l1tex__t_sectors_pipe_lsu_mem_";
  // clang-format off
  MetricChanges metrics = {
      {"debug", 0.0}, {"device__attribute_compute_capability_major", 8},
      {"device__attribute_compute_capability_minor", 0.0}, {"launch__sm_count", 100},
      {"device__attribute_max_warps_per_multiprocessor", 64}, {"launch__block_size", 256},
      {"device__attribute_generic_compression_supported", 1}, {"launch__grid_size", 8000},
      {"launch__registers_per_thread", 32}, {"launch__shared_mem_per_block_static", 0.0},
      {"launch__shared_mem_per_block_dynamic", 0.0}, {"launch__shared_mem_config_size", 32768},
      {"device__attribute_max_shared_memory_per_multiprocessor", 167936},
      {"launch__occupancy_limit_blocks", 32}, {"launch__occupancy_limit_registers", 8},
      {"launch__occupancy_limit_shared_mem", 32}, {"launch__occupancy_limit_warps", 8},
      {"sm__maximum_warps_avg_per_active_cycle", 64}, {"sm__maximum_warps_per_active_cycle_pct", 100},
      {"sm__warps_active.avg.per_cycle_active", 60}, {"sm__warps_active" + std::string(kPctOfActiveSuffix), 93.75},
      {"gpc__cycles_elapsed.max", 2e6}, {"gpc__cycles_elapsed.avg.per_second", 1e9},
      {"smsp__issue_active" + std::string(kPctOfActiveSuffix), 30}, {"sm__issue_active" + std::string(kPctOfElapsedSuffix), 30},
      {"sm__throughput" + std::string(kPctOfElapsedSuffix), 30}, {"gpu__compute_memory_throughput" + std::string(kPctOfElapsedSuffix), 30},
      {"gpu__dram_throughput" + std::string(kPctOfElapsedSuffix), 30}, {"lts__throughput" + std::string(kPctOfElapsedSuffix), 20},
      {"l1tex__throughput" + std::string(kPctOfElapsedSuffix), 20}, {"sm__pipe_tensor_cycles_active" + std::string(kPctOfElapsedSuffix), 0.0},
      {"sm__pipe_fma_cycles_active" + std::string(kPctOfActiveSuffix), 20}, {"sm__pipe_fp64_cycles_active" + std::string(kPctOfActiveSuffix), 0.0},
      {"smsp__thread_inst_executed_per_inst_executed.ratio", 32},
      {"l1tex__t_sector_hit_rate.pct", 80}, {"lts__t_sector_hit_rate.pct", 80},
      {"dram__bytes_read.sum", 32e6}, {"dram__bytes_write.sum", 32e6},
      {requests + "global_op_ld.sum", 62500}, {requests + "global_op_st.sum", 62500},
      {"l1tex__t_output_wavefronts_pipe_lsu_mem_global_op_ld.sum", 62500},
      {sectors + "global_op_ld.sum", 1e6}, {sectors + "global_op_st.sum", 1e6},
      {sectors + "local_op_ld.sum", 0.0}, {sectors + "local_op_st.sum", 0.0},
      {sectors + "global_op_atom.sum", 0.0}, {sectors + "global_op_red.sum", 0.0},
      {"memory_l2_theoretical_sectors_global", 2e6}, {"memory_l2_theoretical_sectors_global_ideal", 2e6},
      {"memory_l1_wavefronts_shared", 0.0}, {"memory_l1_wavefronts_shared_ideal", 0.0},
      {"smsp__inst_executed_op_ldgsts.sum", 0.0}, {"lts__average_gcomp_input_sector_success_rate.pct", 0.0},
      {"opcode:FFMA", 5e5}, {"opcode:IADD3", 3e5}, {"opcode:BRA", 75000},
      {"opcode:LDG.E.128", 62500}, {"opcode:STG.E.128", 62500}};
  // clang-format on
  for (const char* reason :
       {"barrier", "branch_resolving", "dispatch_stall", "drain", "imc_miss", "lg_throttle",
        "long_scoreboard", "math_pipe_throttle", "membar", "mio_throttle", "no_instruction",
        "short_scoreboard", "sleeping", "tex_throttle", "wait"}) {
    metrics.emplace_back(getStallCounterName(reason), 0.0);
  }
  metrics.insert(metrics.end(), {{getStallCounterName("misc"), 100},
                                 {getStallCounterName("selected"), 1},
                                 {getStallCounterName("not_selected"), 24}});
  return buildSampleLaunch(Vendor::Nvidia, metrics, changes);
}

Launch makeAmdLaunch(const MetricChanges& changes) {
  // 100 CUs for 2e6 cycles: a pipe that is active for 2e8 cycles is at 100%.
  // clang-format off
  MetricChanges metrics = {
      {"$cu_per_gpu", 100}, {"$num_xcd", 1}, {"$max_sclk", 1000}, {"$hbm_bw", 1000},
      {"$total_l2_chan", 32}, {"$max_waves_per_cu", 32}, {"$lds_banks_per_cu", 32},
      {"GRBM_GUI_ACTIVE", 2e6}, {"Grid_Size", 2048000}, {"Workgroup_Size", 256}, {"Arch_VGPR", 32},
      {"LDS_Per_Workgroup", 0.0}, {"Scratch_Per_Workitem", 0.0}, {"SQ_WAVES", 32000},
      {"SQ_WAVE_CYCLES", 1.5e9}, {"SQ_WAIT_ANY", 9e8}, {"SQ_WAIT_INST_ANY", 3e8},
      {"SQ_ACTIVE_INST_ANY", 3e8}, {"SQ_ACTIVE_INST_VALU", 4e7}, {"SQ_THREAD_CYCLES_VALU", 256e7},
      {"SQ_ACTIVE_INST_SCA", 1e7}, {"SQ_VALU_MFMA_BUSY_CYCLES", 0.0}, {"SQ_INSTS", 6e7},
      {"SQ_INSTS_VALU", 4e7}, {"SQ_INSTS_VMEM", 1e6}, {"SQ_INSTS_LDS", 0.0}, {"SQ_INSTS_SMEM", 1e5},
      {"SQ_LDS_IDX_ACTIVE", 0.0}, {"SQ_LDS_BANK_CONFLICT", 0.0}, {"TA_TA_BUSY_sum", 2e7},
      {"TA_TOTAL_WAVEFRONTS_sum", 1e6}, {"TA_FLAT_READ_WAVEFRONTS_sum", 5e5},
      {"TA_BUFFER_READ_WAVEFRONTS_sum", 0.0}, {"TA_BUFFER_WAVEFRONTS_sum", 0.0},
      {"TCP_TOTAL_CACHE_ACCESSES_sum", 16e6}, {"TCP_TOTAL_ACCESSES_sum", 64e6},
      {"TCP_TCC_READ_REQ_sum", 4e6}, {"TCP_TCC_WRITE_REQ_sum", 4e6},
      {"TCP_TCC_ATOMIC_WITH_RET_REQ_sum", 0.0}, {"TCP_TCC_ATOMIC_WITHOUT_RET_REQ_sum", 0.0},
      {"TCP_TOTAL_ATOMIC_WITH_RET_sum", 0.0}, {"TCC_HIT_sum", 8e6}, {"TCC_MISS_sum", 2e6},
      {"TCC_REQ_sum", 1e7}, {"TCC_EA_RDREQ_sum", 4e6}, {"TCC_EA_RDREQ_32B_sum", 0.0},
      {"TCC_EA_WRREQ_sum", 4e6}, {"TCC_EA_WRREQ_64B_sum", 4e6}};
  // clang-format on
  for (const char* operation : {"ADD", "MUL", "FMA", "TRANS"}) {
    for (const char* type : {"_F16", "_F32", "_F64"})
      metrics.emplace_back(std::string("SQ_INSTS_VALU_") + operation + type, 0.0);
  }
  Launch launch = buildSampleLaunch(Vendor::Amd, metrics, changes);
  launch.metrics.setText(internMetricName("$gpu_arch"), "gfx90a");
  return launch;
}

Launch makeLaunchWithMetrics(const MetricChanges& metrics) {
  return buildSampleLaunch(Vendor::Nvidia, metrics, {});
}

ConfigPtr getBuiltinConfig() {
  static const ConfigPtr config = std::make_shared<const Config>();
  return config;
}

ConfigPtr makeConfigWithYaml(const std::string& yaml) {
  const TemporaryDirectory directory;
  return std::make_shared<const Config>(ConfigOptions{{directory.writeFile("mine.yaml", yaml)}});
}

ConfigPtr getPrivateCounterConfig() {
  static const ConfigPtr config = makeConfigWithYaml(R"(
vendor: nvidia
quantities:
  - {id: tlb_miss_rate, value: my__tlb}
  - {id: l2_bank_conflict_rate, value: my__l2_banks}
  - {id: dram_accesses_per_activate, value: my__activate}
  - {id: dram_banks, value: my__banks}
  - {id: dram_idle_share, value: my__idle})");
  return config;
}

Analysis analyzeTestLaunch(const Launch& launch, const ConfigPtr& config) {
  return analyzeLaunch(makeInMemoryReport("sample", "test", {launch}), launch, *config);
}

std::vector<std::string> collectRuleIds(const std::vector<Finding>& findings) {
  std::vector<std::string> rules;
  rules.reserve(findings.size());
  for (const Finding& finding : findings) rules.push_back(finding.rule);
  return rules;
}

const Finding& getFindingByRule(const std::vector<Finding>& findings, std::string_view rule) {
  for (const Finding& finding : findings) {
    if (finding.rule == rule) return finding;
  }
  throw std::runtime_error("no finding " + std::string(rule));
}

const TreeNode& getNodeById(const Analysis& analysis, std::string_view id) {
  const TreeNode* node = analysis.tree ? findNode(*analysis.tree, id) : nullptr;
  if (node == nullptr) throw std::runtime_error("no node " + std::string(id));
  return *node;
}

Analysis analyzeRealLaunch(const std::string& relativePath, std::size_t launch) {
  const ReportPtr report = readReport(getDataPath(relativePath));
  return analyzeLaunch(*report, report->loadLaunch(launch), *getBuiltinConfig());
}

}  // namespace stallscope
