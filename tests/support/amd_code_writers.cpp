#include "tests/support/amd_code_writers.h"

#include <fmt/format.h>
#include <sqlite3.h>
#include <stdexcept>

namespace stallscope {
namespace {

constexpr std::string_view kTracedSymbol = "_Z14gather_columnsPKfPfi";
constexpr std::string_view kAgentJson =
    R"({"id":{"handle":77},"type":2,"logical_node_id":2,"name":"gfx942","product_name":"Synthetic GPU",)"
    R"("cu_count":304,"num_xcc":8,"max_waves_per_cu":32,"max_engine_clk_fcompute":2100,"mem_banks":[{"mem_clk_max":1300}]})";

std::string formatTracedSourceLocation(const TracedInstruction& row) {
  return row.line > 0 ? fmt::format("/synthetic/gather.hip:{}", row.line) : "";
}

std::string makeDispatchJson(int id) {
  return fmt::format(
      R"({{"start_timestamp":{},"end_timestamp":{},"dispatch_info":{{"agent_id":{{"handle":77}},"kernel_id":5,"dispatch_id":{},)"
      R"("private_segment_size":0,"group_segment_size":512,"workgroup_size":{{"x":64,"y":4,"z":1}},"grid_size":{{"x":4096,"y":8,"z":1}}}}}})",
      100'000 * id, 120'000 * id, id);
}

/// Includes all members of a real record, so that benchmarks parse a realistic amount of data.
std::string makePcSampleJson(std::size_t index, std::size_t instructionCount) {
  const std::size_t instruction = index * 7919 % instructionCount;
  std::string arbiter;
  for (const char* state : {"issue", "stall"}) {
    for (const char* pipe : {"valu", "matrix", "lds", "lds_direct", "scalar", "vmem_tex", "flat",
                             "exp", "misc", "brmsg"}) {
      arbiter += fmt::format(R"(,"arb_state_{}_{}":{})", state, pipe, (index + arbiter.size()) % 2);
    }
  }
  return fmt::format(
      R"({{"record":{{"flags":{{"has_mem_cnt":0}},"hw_id":{{"chiplet":{},"wave_id":{},"simd_id":{},"pipe_id":0,"cu_or_wgp_id":{},)"
      R"("shader_array_id":0,"shader_engine_id":{},"workgroup_id ":0,"vm_id":3,"queue_id":2,"microengine_id":1}},)"
      R"("pc":{{"code_object_id":2,"code_object_offset":{}}},"exec_mask":18446744073709551615,"timestamp":{},"dispatch_id":{},)"
      R"("corr_id":{{"internal":1,"external":0}},"wrkgrp_id":{{"x":{},"y":0,"z":0}},"wave_in_grp":1,"wave_issued":{},)"
      R"("inst_type":"ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_NO_INST","wave_cnt":6,)"
      R"("snapshot":{{"stall_reason":"ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_WAITCNT","dual_issue_valu":0{}}}}},"inst_index":{}}})",
      index % 8, index % 7, index % 3, index / 8 % 38 / 4, index / 8 % 38 % 4,
      4096 + 4 * instruction, 390'705'261'841'337 + 911 * index, 1 + index % 2, index % 4099,
      index % 4 == 0 ? 1 : 0, arbiter, instruction);
}

}  // namespace

std::vector<TracedInstruction> makeDemoTrace() {
  return {{"s_load_dwordx4 s[4:7], s[0:1], 0x0", 8, 0, 3},
          {"v_lshlrev_b32_e32 v1, 1, v0", 8, 0, 4},
          {"s_waitcnt lgkmcnt(0)", 8, 1600, 4},
          {"v_add_u32_e32 v1, s8, v1", 512, 0, 7},
          {"global_load_ushort v2, v1, s[4:5]", 512, 9000, 7},
          {"global_load_ushort v3, v1, s[4:5] offset:2", 512, 3000, 8},
          {"s_waitcnt vmcnt(1)", 512, 240'000, 9},
          {"v_fmac_f32_e32 v4, v2, v2", 512, 0, 9},
          {"s_waitcnt vmcnt(0)", 512, 30'000, 10},
          {"v_fmac_f32_e32 v4, v3, v3", 512, 400, 10},
          {"s_cmp_lt_u32 s9, s6", 512, 0, 6},
          {"s_cbranch_scc1 65527", 512, 0, 6},
          {"global_store_dword v0, v4, s[6:7]", 8, 0, 12},
          {"s_endpgm", 8, 0, 13}};
}

std::string makeTraceStatisticsCsv(const std::vector<TracedInstruction>& rows) {
  std::string text = fmt::format(
      "CodeObj,Vaddr,Instruction,Hitcount,Latency,Stall,Idle,Source\n2,256,\"; "
      "{}\",0,0,0,0,\"{}\"\n",
      kTracedSymbol, kTracedKernel);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const TracedInstruction& row = rows[i];
    text += fmt::format("2,{},\"{}\",{},{},{},0,\"{}\"\n", 256 + 4 * i, row.text, row.hitCount,
                        4 * row.hitCount + row.stallCycles, row.stallCycles,
                        formatTracedSourceLocation(row));
  }
  return text;
}

std::string makeTraceCodeJson(const std::vector<TracedInstruction>& rows) {
  std::string text =
      fmt::format(R"({{"code":[["; {}",0,0,"{}",2,256,0,0,0,0])", kTracedSymbol, kTracedKernel);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const TracedInstruction& row = rows[i];
    text += fmt::format(",\n[\"{}\",0,{},\"{}\",2,{},{},{},{},0]", row.text, i + 1,
                        formatTracedSourceLocation(row), 256 + 4 * i, row.hitCount,
                        4 * row.hitCount + row.stallCycles, row.stallCycles);
  }
  return text +
         "],\n\"header\":\"ISA, _, LineNumber, Source, Codeobj, Vaddr, Hit, Latency, Stall, "
         "Idle\"}\n";
}

std::string makeDemoOccupancyJson() {
  std::string text = "{";
  for (int engine = 0; engine < 2; ++engine) {
    text += fmt::format("\"{}\":[", engine);
    for (int cu = 0; cu < 4; ++cu) {
      text +=
          fmt::format("[100,{0},0,0,1,1],[600,{0},1,0,1,1],[5100,{0},0,0,0,1],[{1},{0},1,0,0,1],\n",
                      cu, 100 + 1000 * (8 + 4 * engine + cu));
    }
    text += "[20000,0,0,0,1,2],[29000,0,0,0,0,2]],\n";
  }
  return text + fmt::format(R"("dispatches":{{"1":"{}","2":"another_kernel"}}}})", kTracedSymbol) +
         "\n";
}

void writeToolJson(std::ostream& out, std::size_t sampleCount, std::size_t instructionCount,
                   const std::string& counter) {
  out << R"({"rocprofiler-sdk-tool":[{"agents":[)" << kAgentJson
      << R"(],"counters":[{"id":{"handle":9},"name":")" << counter
      << R"("}],"kernel_symbols":[{"kernel_id":5,"code_object_id":2,"arch_vgpr_count":24,"formatted_kernel_name":")"
      << kTracedKernel << R"("}],"callback_records":{"counter_collection":[)";
  for (int id = 1; id <= 2 && !counter.empty(); ++id) {
    out << (id > 1 ? "," : "") << R"({"dispatch_data":)" << makeDispatchJson(id)
        << R"(,"records":[{"counter_id":{"handle":9},"value":1.25},{"counter_id":{"handle":9},"value":1.25}]})";
  }
  out << R"(]},"buffer_records":{"kernel_dispatch":[)" << makeDispatchJson(1) << ","
      << makeDispatchJson(2) << R"(],"pc_sample_stochastic":[)";
  for (std::size_t i = 0; i < sampleCount; ++i)
    out << (i > 0 ? "," : "") << makePcSampleJson(i, instructionCount);
  out << R"(]},"strings":{"pc_sample_instructions":[)";
  for (std::size_t i = 0; i < instructionCount; ++i)
    out << (i > 0 ? "," : "") << "\"s_waitcnt vmcnt(" << i % 8 << ")\"";
  out << R"(],"pc_sample_comments":[)";
  for (std::size_t i = 0; i < instructionCount; ++i)
    out << (i > 0 ? "," : "") << "\"/synthetic/gather.hip:" << 1 + i % 200 << '"';
  out << "]}}]}\n";
}

void runSql(const std::string& path, const std::string& sql) {
  sqlite3* database = nullptr;
  sqlite3_open(path.c_str(), &database);
  const bool succeeded =
      sqlite3_exec(database, sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK;
  const std::string error = sqlite3_errmsg(database);
  sqlite3_close(database);
  if (!succeeded) throw std::runtime_error(error);
}

std::string makeRocpdSql(const std::string& counter) {
  std::string sql = fmt::format(R"(PRAGMA page_size = 512; PRAGMA synchronous = OFF;
      CREATE TABLE rocpd_info_agent(type, logical_index, extdata);
      INSERT INTO rocpd_info_agent VALUES ('GPU', 2, '{0}');
      CREATE TABLE kernels(guid, dispatch_id, name, agent_log_index, start, "end", grid_x, grid_y, workgroup_x, vgpr_count);
      INSERT INTO kernels VALUES ('a', 2, '{1}', 2, 200000, 240000, 4096, 8, 256, 24), ('a', 1, '{1}', 2, 100000, 120000, 4096, 8, 256, 24);
      CREATE TABLE counters_collection(guid, dispatch_id, kernel_name, counter_name, value);)",
                                kAgentJson, kTracedKernel);
  if (counter.empty()) return sql;
  return sql + fmt::format(
                   "INSERT INTO counters_collection SELECT guid, dispatch_id, name, '{}', 2.5 FROM "
                   "kernels;",
                   counter);
}

}  // namespace stallscope
