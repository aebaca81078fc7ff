// For each rule: a launch on which it fires, and one small change with which it must not.
#include <gmock/gmock.h>

#include "core/config/vendor_config/vendor_config.h"
#include "tests/support/sample_launches.h"

namespace stallscope {
namespace {

struct RuleCase {
  std::string rule;
  MetricChanges triggeringChanges;
  MetricChanges suppressingChanges;
};

std::vector<RuleCase> makeNvidiaRuleCases() {
  const auto makeStall = [](const char* reason, double size = 100) {
    return std::pair(getStallCounterName(reason), Value(size));
  };
  const std::string dram = "gpu__dram_throughput" + std::string(kPctOfElapsedSuffix);
  const std::string tensor = "sm__pipe_tensor_cycles_active" + std::string(kPctOfElapsedSuffix);
  const std::string fp16MmaPrefix = "sm__ops_path_tensor_src_fp16_dst_fp32_sparsity_off.sum.";
  const std::string sectors = "memory_l2_theoretical_sectors_global";
  const std::string l1Sectors = "l1tex__t_sectors_pipe_lsu_mem_";
  const std::string wavefronts = "memory_l1_wavefronts_shared";
  const std::string major = "device__attribute_compute_capability_major";
  const std::string threads = "smsp__thread_inst_executed_per_inst_executed.ratio";
  const MetricChanges reused = {{sectors, 2e7}, {sectors + "_ideal", 2e7}};
  const MetricChanges notReused = {{sectors, 3e6}, {sectors + "_ideal", 3e6}};
  const auto concatenateChanges = [](MetricChanges list, const MetricChanges& more) {
    list.insert(list.end(), more.begin(), more.end());
    return list;
  };
  return {
      {"shared_backpressure",
       {makeStall("mio_throttle"), {"opcode:LDS", 1e5}},
       {{"opcode:LDS", 0.0}}},
      {"shared_bank_conflicts",
       {{wavefronts, 120},
        {wavefronts + "_ideal", 100},
        {"sass__inst_executed_shared_loads", 100},
        {"l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_ld.sum", 20}},
       {{wavefronts, 100}}},
      {"shared_bank_conflicts",
       {{wavefronts, {}},
        {"sass__inst_executed_shared_loads", 100},
        {"l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_ld.sum", 20}},
       {{"sass__inst_executed_shared_loads", 300}}},
      {"narrow_shared_access",
       {{wavefronts, 200}, {wavefronts + "_ideal", 100}, {"opcode:LDS", 100}},
       {{"opcode:LDS.128", 100}}},
      {"async_copy",
       {{"l1tex__data_pipe_lsu_wavefronts_mem_shared_op_st.sum", 250000}},
       {{major, 7}}},
      {"async_copy",
       {{"l1tex__data_pipe_lsu_wavefronts_mem_shared_op_st.sum", 250000}},
       {{"smsp__inst_executed_op_ldgsts.sum", 10}}},
      {"unroll_for_latency",
       {makeStall("wait")},
       {{"smsp__issue_active" + std::string(kPctOfActiveSuffix), 85}}},
      {"more_warps",
       {makeStall("long_scoreboard"), {"sm__warps_active.avg.per_cycle_active", 8}},
       {makeStall("lg_throttle")}},
      {"fp64_pipe",
       {{"sm__pipe_fp64_cycles_active" + std::string(kPctOfActiveSuffix), 70}},
       {{"sm__pipe_fma_cycles_active" + std::string(kPctOfActiveSuffix), 80}}},
      {"smaller_blocks", {makeStall("barrier")}, {{"launch__block_size", 32}}},
      {"async_barrier", {makeStall("barrier")}, {{major, 7}}},
      {"divergence", {makeStall("branch_resolving"), {threads, 16}}, {{threads, 17}}},
      {"fence_scope", {makeStall("membar", 12)}, {makeStall("membar", 11)}},
      {"store_drain", {makeStall("drain", 12)}, {makeStall("drain", 11)}},
      {"constant_misses",
       {makeStall("imc_miss", 12), {"smsp__imc_request_hit_rate.pct", 50}},
       {makeStall("imc_miss", 11)}},
      {"global_backpressure", {makeStall("lg_throttle", 12)}, {makeStall("lg_throttle", 11)}},
      {"instruction_cache", {makeStall("no_instruction", 12)}, {makeStall("no_instruction", 11)}},
      {"l1_bandwidth",
       {{"l1tex__throughput" + std::string(kPctOfElapsedSuffix), 80}},
       {{"l1tex__throughput" + std::string(kPctOfElapsedSuffix), 79}}},
      {"l1_set_conflicts",
       {{"l1tex__t_set_conflicts.sum", 21}, {"l1tex__t_set_accesses.sum", 100}},
       {{"l1tex__t_set_conflicts.sum", 20}}},
      {"uncoalesced_global", {{sectors, 2.3e6}}, {{sectors, 2.1e6}}},
      {"uncoalesced_global",
       {{sectors, {}}, {sectors + "_ideal", {}}, {l1Sectors + "global_op_ld.sum", 2e6}},
       {{l1Sectors + "global_op_ld.sum", 1e6}}},
      {"l1_misses", concatenateChanges(reused, {{"l1tex__t_sector_hit_rate.pct", 50}}), notReused},
      {"l2_misses",
       concatenateChanges(reused,
                          {{"lts__t_sector_hit_rate.pct", 75}, {"dram__bytes_write.sum", 1e6}}),
       {{"dram__bytes_write.sum", 32e6}}},
      {"l2_misses",
       {{"lts__t_sector_hit_rate.pct", 50}, {"device__attribute_total_memory", 1e6}},
       {{"device__attribute_total_memory", 1e9}}},
      {"repeated_dram_traffic", {{dram, 70}, {"code:two_passes", 1}}, {{"code:divides", 1}}},
      {"repeated_dram_traffic",
       {{dram, 70}, {"l1tex__m_xbar2l1tex_read_bytes.sum", 16e6}},
       {{"l1tex__m_xbar2l1tex_read_bytes.sum", 32e6}}},
      {"hoist_division", {{"code:divides", 1}}, {{"code:two_passes", 1}}},
      {"warp_shuffle_reduce", {{"code:reduces", 1}}, {{"code:tiled", 1}}},
      {"thread_coarsening", {{"smsp__inst_executed.sum", 2e6}}, {{"smsp__inst_executed.sum", 2e7}}},
      {"larger_tiles",
       {{"code:small_tile", 1}, {"launch__block_size", 64}, {"opcode:LDS", 1}},
       {{"launch__block_size", 256}}},
      {"narrower_accumulator",
       {{"code:wide_sums", 1},
        {tensor, 40},
        {fp16MmaPrefix + "peak_sustained", 1000},
        {fp16MmaPrefix + "per_second", 8e11},
        {fp16MmaPrefix + "pct_of_peak_sustained_elapsed", 80}},
       {{"code:narrow_sums", 1}}},
      {"async_copy", {{"code:tiled", 1}}, {{"code:small_tile", 1}}},
      {"smaller_blocks",
       {{"launch__block_size", 1024}, {"sm__maximum_warps_avg_per_active_cycle", 32}},
       {{"sm__maximum_warps_avg_per_active_cycle", 64}}},
      {"tlb_misses", {{"my__tlb", 25}}, {{"my__tlb", {}}}},
      {"l2_bank_conflicts", {{"my__l2_banks", 21}}, {{"my__l2_banks", 20}}},
      {"dram_locality", {{"my__activate", 3}}, {{"my__activate", 4}}},
      {"dram_banks", {{"my__banks", 9}}, {{"my__banks", 10}}},
      {"dram_idle", {{"my__idle", 50}, makeStall("long_scoreboard")}, {{"my__idle", 5}}},
      {"compression",
       {{dram, 85}, {"gpu__compute_memory_throughput" + std::string(kPctOfElapsedSuffix), 85}},
       {{"device__attribute_generic_compression_supported", 0.0}}},
      {"debug_build", {{"debug", 1}}, {{"debug", 0.0}}},
      {"at_bandwidth_limit", {{dram, 80}}, {{dram, 79}}},
      {"at_tensor_limit", {{tensor, 80}}, {{tensor, 79}}},
      {"feed_tensor_cores", {{tensor, 30}}, {{tensor, 70}}},
      {"vectorize_global",
       {makeStall("long_scoreboard", 200), {dram, 65}, {"opcode:LDG.E", 1e6}},
       {{"opcode:LDG.E", 0.0}}},
      {"redundant_global", concatenateChanges(reused, {makeStall("long_scoreboard")}), notReused},
      {"register_spills",
       {{l1Sectors + "local_op_ld.sum", 3e5}},
       {{l1Sectors + "local_op_ld.sum", 1e5}}},
      {"atomic_contention",
       {{l1Sectors + "global_op_red.sum", 8e6}},
       {{sectors, 1e7}, {sectors + "_ideal", 1e7}}},
      {"small_grid", {{"launch__grid_size", 100}}, {{"opcode:UTMALDG", 100}}},
      {"small_grid", {{"launch__grid_size", 50}}, {{"launch__grid_size", 800}}},
      {"tail_effect", {{"launch__grid_size", 900}}, {{"launch__grid_size", 1600}}},
      {"imbalance",
       {{"sm__cycles_active.min", 70},
        {"sm__cycles_active.avg", 80},
        {"sm__cycles_active.max", 100},
        {"sm__cycles_active.sum", 800},
        {"sm__cycles_elapsed.sum", 1000}},
       {{"sm__cycles_active.max", 82}}},
      {"use_tensor_cores",
       concatenateChanges(reused,
                          {{"sm__pipe_fma_cycles_active" + std::string(kPctOfActiveSuffix), 70}}),
       {{tensor, 5}}},
      {"instruction_bound",
       {{"smsp__issue_active" + std::string(kPctOfActiveSuffix), 80}},
       {{"smsp__issue_active" + std::string(kPctOfActiveSuffix), 79}}},
      {"special_functions",
       {{"sm__inst_executed_pipe_xu" + std::string(kPctOfActiveSuffix), 60}},
       {{"sm__inst_executed_pipe_xu" + std::string(kPctOfActiveSuffix), 30}}},
  };
}

std::vector<RuleCase> makeAmdRuleCases() {
  const MetricChanges busyValu = {{"SQ_ACTIVE_INST_VALU", 1.4e8},
                                  {"SQ_THREAD_CYCLES_VALU", 64 * 1.4e8}};
  const auto makeBusyValuChanges = [&](const char* counter, double count) {
    MetricChanges list = busyValu;
    list.insert(list.end(), {{counter, count}, {"TA_TOTAL_WAVEFRONTS_sum", 2e7}});
    return list;
  };
  return {
      {"at_bandwidth_limit", {{"$hbm_bw", 300}}, {{"$hbm_bw", 350}}},
      {"at_tensor_limit",
       {{"SQ_VALU_MFMA_BUSY_CYCLES", 6.5e8}},
       {{"SQ_VALU_MFMA_BUSY_CYCLES", 6e8}}},
      {"feed_tensor_cores",
       {{"SQ_VALU_MFMA_BUSY_CYCLES", 2e8}},
       {{"SQ_VALU_MFMA_BUSY_CYCLES", 6e8}}},
      {"uncoalesced_global",
       {{"TCP_TOTAL_CACHE_ACCESSES_sum", 64e6}},
       {{"TCP_TOTAL_CACHE_ACCESSES_sum", 17e6}}},
      {"redundant_global", {{"TA_TOTAL_WAVEFRONTS_sum", 2e7}}, {{"TA_TOTAL_WAVEFRONTS_sum", 6e6}}},
      {"vectorize_global",
       {{"$hbm_bw", 400}, {"TCP_TCC_READ_REQ_sum", 2e6}},
       {{"TCP_TCC_READ_REQ_sum", 8e6}}},
      {"shared_bank_conflicts",
       {{"LDS_Per_Workgroup", 1024}, {"SQ_LDS_IDX_ACTIVE", 1e7}, {"SQ_LDS_BANK_CONFLICT", 2e6}},
       {{"SQ_LDS_BANK_CONFLICT", 5e5}}},
      {"shared_backpressure",
       {{"LDS_Per_Workgroup", 1024}, {"SQ_LDS_IDX_ACTIVE", 1.4e8}},
       {{"SQ_LDS_IDX_ACTIVE", 1e8}}},
      {"more_warps", {{"Arch_VGPR", 128}}, {{"Arch_VGPR", 96}}},
      {"divergence", {{"SQ_THREAD_CYCLES_VALU", 8e8}}, {{"SQ_THREAD_CYCLES_VALU", 2e9}}},
      {"l1_misses", {{"TA_TOTAL_WAVEFRONTS_sum", 6e6}}, {{"TCP_TOTAL_CACHE_ACCESSES_sum", 64e6}}},
      {"repeated_dram_traffic",
       {{"$hbm_bw", 500}, {"TCP_TCC_READ_REQ_sum", 2e6}},
       {{"TCP_TCC_READ_REQ_sum", 4e6}}},
      {"thread_coarsening", {{"SQ_INSTS", 1e6}}, {{"SQ_INSTS", 6e6}}},
      {"hoist_division",
       {{"gcn:v_div_scale_f32 v0, vcc, v1, v1, v2", 1}},
       {{"gcn:v_mul_f32 v0, v1, v2", 1}}},
      {"warp_shuffle_reduce", {{"code:reduces", 1}}, {{"code:tiled", 1}}},
      {"larger_tiles",
       {{"code:small_tile", 1},
        {"Workgroup_Size", 64},
        {"LDS_Per_Workgroup", 256},
        {"SQ_LDS_IDX_ACTIVE", 1e6}},
       {{"Workgroup_Size", 256}}},
      {"l2_misses",
       {{"TA_TOTAL_WAVEFRONTS_sum", 6e6},
        {"TCC_MISS_sum", 8e6},
        {"TCC_EA_WRREQ_sum", 1e5},
        {"TCC_EA_WRREQ_64B_sum", 1e5}},
       {{"TCC_MISS_sum", 1e6}}},
      {"tlb_misses",
       {{"TCP_UTCL1_TRANSLATION_MISS_sum", 30}, {"TCP_UTCL1_REQUEST_sum", 100}},
       {{"TCP_UTCL1_REQUEST_sum", 200}}},
      {"register_spills",
       {{"Scratch_Per_Workitem", 64}, {"TA_BUFFER_WAVEFRONTS_sum", 3e5}},
       {{"Scratch_Per_Workitem", 0.0}}},
      {"register_spills",
       {{"Scratch_Per_Workitem", 64}, {"TA_BUFFER_WAVEFRONTS_sum", 3e5}},
       {{"TA_BUFFER_WAVEFRONTS_sum", 0.0}}},
      {"atomic_contention",
       {{"TCP_TOTAL_ATOMIC_WITHOUT_RET_sum", 32e6}, {"hot_channel", 3e6}},
       {{"hot_channel", 3e5}}},
      {"imbalance", {{"hot_channel", 2e6}}, {{"hot_channel", 3.2e5}}},
      {"small_grid", {{"Grid_Size", 256 * 50}}, {{"Grid_Size", 256 * 800}}},
      {"tail_effect", {{"Grid_Size", 256 * 900}}, {{"Grid_Size", 256 * 1600}}},
      {"fp64_pipe",
       makeBusyValuChanges("SQ_INSTS_VALU_FMA_F64", 3e7),
       {{"SQ_INSTS_VALU_FMA_F64", 1e7}}},
      {"use_tensor_cores",
       makeBusyValuChanges("SQ_INSTS_VALU_FMA_F32", 3e7),
       {{"TA_TOTAL_WAVEFRONTS_sum", 1e6}}},
      {"special_functions",
       makeBusyValuChanges("SQ_INSTS_VALU_TRANS_F32", 1e7),
       {{"SQ_INSTS_VALU_TRANS_F32", 1e6}}},
      {"address_unit_busy", {{"TA_TA_BUSY_sum", 1.7e8}}, {{"TA_TA_BUSY_sum", 1e8}}},
      {"instruction_bound", {{"SQ_ACTIVE_INST_SCA", 1.7e8}}, {{"SQ_ACTIVE_INST_SCA", 1.5e8}}},
      {"instruction_cache",
       {{"SQC_ICACHE_HITS", 50}, {"SQC_ICACHE_MISSES", 50}, {"SQC_ICACHE_MISSES_DUPLICATE", 0.0}},
       {{"SQC_ICACHE_HITS", 500}}},
  };
}

std::vector<std::string> collectTriggeredRules(Vendor vendor, const MetricChanges& changes) {
  Launch launch = vendor == Vendor::Amd ? makeAmdLaunch(changes) : makeNvidiaLaunch(changes);
  if (const Value hot = launch.metrics.getValue("hot_channel"); hot.isNumber()) {
    for (std::uint32_t channel = 0; channel < 32; ++channel)
      launch.perUnit[HardwareUnit::L2][channel] = channel == 0 ? hot.getNumber() : 3e5;
  }
  const Analysis analysis = analyzeTestLaunch(launch, getPrivateCounterConfig());
  for (const Finding& finding : analysis.suggestions) {
    const std::vector<TreeNode>& leaves = getNodeById(analysis, finding.node).children;
    EXPECT_THAT(leaves, testing::Contains(
                            testing::AllOf(testing::Field(&TreeNode::id, finding.rule),
                                           testing::Field(&TreeNode::kind, NodeKind::Suggestion))))
        << finding.rule << " does not hang under " << finding.node;
    EXPECT_THAT(finding.text + finding.advice, testing::Not(testing::HasSubstr("{")))
        << finding.rule;
  }
  return collectRuleIds(analysis.suggestions);
}

void checkRuleCases(Vendor vendor, const std::vector<RuleCase>& cases) {
  EXPECT_THAT(collectTriggeredRules(vendor, {}), testing::IsEmpty());
  std::vector<std::string> covered = {"likely_wrong_kernel"};  // It reads names; see findings_test.
  if (vendor == Vendor::Amd) covered.emplace_back("unroll_for_latency");  // See amd_code_test.
  for (const RuleCase& ruleCase : cases) {
    MetricChanges changes = ruleCase.triggeringChanges;
    EXPECT_THAT(collectTriggeredRules(vendor, changes), testing::Contains(ruleCase.rule));
    changes.insert(changes.end(), ruleCase.suppressingChanges.begin(),
                   ruleCase.suppressingChanges.end());
    EXPECT_THAT(collectTriggeredRules(vendor, changes),
                testing::Not(testing::Contains(ruleCase.rule)));
    covered.push_back(ruleCase.rule);
  }
  for (const RuleDef& rule : getBuiltinConfig()->getVendorConfig(vendor).rules)
    EXPECT_THAT(covered, testing::Contains(rule.id));
}

}  // namespace

TEST(Rules, EachNvidiaRuleFiresOnlyOnItsEvidence) {
  checkRuleCases(Vendor::Nvidia, makeNvidiaRuleCases());
}

TEST(Rules, EachAmdRuleFiresOnlyOnItsEvidence) { checkRuleCases(Vendor::Amd, makeAmdRuleCases()); }

}  // namespace stallscope
