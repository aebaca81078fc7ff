#include <gmock/gmock.h>
#include <sqlite3.h>
#include <filesystem>

#include "core/read/expand_inputs.h"
#include "core/read/nvidia/report/origins.h"
#include "tests/core/read/read_support.h"
#include "tests/support/amd_code_writers.h"
#include "tests/support/run_writers.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<RunPtr> readRunsFromText(const std::string& text) {
  const TemporaryDirectory directory;
  return readRuns(directory.writeFile("input", text));
}

std::vector<RunPtr> readRunsFromSql(const std::string& sql) {
  const TemporaryDirectory directory;
  runSql(directory.getPath("a.sqlite"), sql);
  return readRuns(directory.getPath("a.sqlite"));
}

std::string getRunReadError(const std::function<void()>& read) {
  try {
    read();
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

std::string getEventRangePath(const stallscope::Run& run, std::size_t event) {
  std::string path;
  for (int range = run.events.at(event).ranges[0]; range >= 0;
       range = run.tables->ranges[range].parent)
    path = "/" + run.getName(run.tables->ranges[range].name) + path;
  return path;
}

TEST(NsysExport, AKernelBelongsToTheRangesAroundItsCall) {
  const RunPtr run = readRunsFromSql(makeNsysExportSql(20) + R"(
      INSERT INTO NVTX_EVENTS SELECT -5, NULL, 59, 'open', globalTid, NULL FROM NVTX_EVENTS LIMIT 1;
      INSERT INTO NVTX_EVENTS SELECT 0, 1e9, 59, 'other process', globalTid + (1 << 24), NULL FROM NVTX_EVENTS LIMIT 1;
      INSERT INTO NVTX_EVENTS SELECT 5, NULL, 34, 'mark', globalTid, NULL FROM NVTX_EVENTS LIMIT 1;
      INSERT INTO NVTX_EVENTS SELECT 1000, 9000, 59, 'only the kernel', globalTid, NULL FROM NVTX_EVENTS LIMIT 1;)")
                         .at(0);
  EXPECT_EQ(getEventRangePath(*run, 0), "/open/phase 0");
  EXPECT_EQ(getEventRangePath(*run, 10), "/open/phase 1");
  EXPECT_EQ(run->tables->shapes[run->events[0].shape].grid, (Extent{64, 2, 1}));
  EXPECT_FALSE(run->tracedCopies);
}

TEST(NsysExport, GivesARunForEachGpuWhateverNumberItsProcessHasForIt) {
  const std::vector<RunPtr> runs = readRunsFromSql(makeNsysExportSql(5) + R"(
      CREATE TABLE TARGET_INFO_CUDA_DEVICE(gpuId, cudaId, pid);
      INSERT INTO TARGET_INFO_CUDA_DEVICE VALUES (0, 0, 4711), (3, 0, 9);
      UPDATE CUPTI_ACTIVITY_KIND_KERNEL SET globalPid = 9 << 24 WHERE correlationId < 2;)");
  ASSERT_EQ(runs.size(), 2);
  EXPECT_EQ(runs[1]->gpu, 3);
  EXPECT_EQ(runs[1]->events.size(), 2);
  EXPECT_EQ(getEventRangePath(*runs[1], 0), "");
}

TEST(NsysExport, NeedsNoTableButTheKernelsAndCountsWholeGraphsAsBusy) {
  const RunPtr run = readRunsFromSql(makeNsysExportSql(2) + R"(
      DROP TABLE NVTX_EVENTS; DROP TABLE CUPTI_ACTIVITY_KIND_RUNTIME; DROP TABLE TARGET_INFO_GPU; DROP TABLE StringIds;
      CREATE TABLE CUPTI_ACTIVITY_KIND_GRAPH_TRACE AS SELECT 50000 AS start, 90000 AS end;)")
                         .at(0);
  EXPECT_EQ(run->events.size(), 3);
  EXPECT_THAT(getNoticeCodes(run->notices), ElementsAre("whole_graphs"));
}

TEST(Runs, ErrorsStateCauseAndFix) {
  EXPECT_THAT(getRunReadError([] { readRunsFromSql(makeNsysExportSql(0)); }),
              HasSubstr("this run has no kernels"));
  EXPECT_THAT(getRunReadError([] { readRunsFromText(R"({"traceEvents": []})"); }),
              HasSubstr("this run has no kernels"));
  EXPECT_THAT(getRunReadError([] { readRunsFromText("Total Time (ns),Instances,Name\n"); }),
              HasSubstr("this run has no kernels"));
  EXPECT_THAT(getRunReadError([] { readRunsFromText(R"({"traceEvents": [{"ph": "X")"); }),
              HasSubstr("cut short"));
  const TemporaryDirectory directory;
  EXPECT_THAT(
      getRunReadError([&] {
        readRuns(directory.writeFile("my run.nsys-rep", "NVIDIA Tegra Profiler Report"));
      }),
      HasSubstr("nsys export --type sqlite '" + directory.getPath("my run.nsys-rep") + "'"));
}

TEST(TorchTrace, KeepsNanosecondsOfTimesSince1970) {
  const RunPtr run = readRunsFromText(R"({"traceEvents": [
      {"name": "k", "args": {"device": 1}, "ts": 1700000000000000.001, "dur": 2.5e0, "cat": "Kernel", "ph": "X"},
      {"ph": "X", "cat": "gpu_user_annotation", "name": "step", "ts": 0, "dur": 9},
      {"ph": "X", "cat": "kernel", "name": "no time"}]})")
                         .at(0);
  ASSERT_EQ(run->events.size(), 1);
  EXPECT_EQ(run->events[0].start, 1'700'000'000'000'000'001);
  EXPECT_EQ(run->events[0].getDuration(), 2500);
  EXPECT_THAT(getNoticeCodes(run->notices), ElementsAre("damaged"));
}

TEST(KernelSummary, ReadsTheSameHoweverItWasSaved) {
  for (const char* text :
       {"Time (%),Total Time (ns),Instances,Name\n99.9,1234500,2000,\"k<1, 2>()\"\n",
        "\xEF\xBB\xBFProcessing...\r\nTIME (%);TOTAL TIME "
        "(NS);INSTANCES;NAME\r\n\r\n99,9;1.234.500;2.000;k<1, 2>()\r\n;;;\r\n",
        "Time (%)\tTotal Time (ms)\tInstances\tName\n99.9\t1.2345\t2,000\tk<1, 2>()\n",
        "Time (%),Total Time (ns),Num Calls,Name\n100.0,7,1,cudaFree\n\n"
        "Time (%),Total Time (ns),Instances,Name\n99.9,1234500,2000,\"k<1, 2>()\"\n\n"
        "Time (%),Total Time (ns),Count,Operation\n100.0,5,1,[CUDA memset]\n"}) {
    const RunPtr run = readRunsFromText(text).at(0);
    ASSERT_EQ(run->totals.size(), 1) << text;
    EXPECT_EQ(run->totals[0].totalNs, 1'234'500) << text;
    EXPECT_EQ(run->totals[0].launchCount, 2000) << text;
    EXPECT_EQ(run->getName(0), "k<1, 2>()");
    EXPECT_THAT(run->notices, ElementsAre());
  }
}

TEST(KernelTrace, ReadsCopiesAndMarkersFromSiblingFiles) {
  const TemporaryDirectory directory;
  const std::string trace = directory.writeFile(
      "1_kernel_trace.csv",
      "Kind,Agent_Id,Dispatch_Id,Kernel_Name,Correlation_Id,Start_Timestamp,End_"
      "Timestamp\nKERNEL_DISPATCH,Agent 2,1,k,5,100,200\n");
  EXPECT_FALSE(readRuns(trace).at(0)->tracedCopies);
  directory.writeFile(
      "1_memory_copy_trace.csv",
      "Kind,Direction,Source_Agent_Id,Destination_Agent_Id,Start_Timestamp,End_Timestamp\n"
      "MEMORY_COPY,MEMORY_COPY_DEVICE_TO_HOST,Agent 2,Agent 0,300,350\n");
  const std::string calls =
      "Domain,Function,Thread_Id,Correlation_Id,Start_Timestamp,End_Timestamp\n";
  directory.writeFile("1_hip_api_trace.csv", calls + "HIP_RUNTIME_API,hipLaunchKernel,9,5,50,60\n");
  directory.writeFile("1_marker_api_trace.csv", calls + "MARKER_CORE_API,solve,9,4,40,70\n");
  const std::vector<RunPtr> runs = readRuns(trace);
  ASSERT_EQ(runs.size(), 1);
  EXPECT_EQ(runs[0]->events.at(1).work, GpuWork::CopyToHost);
  EXPECT_EQ(getEventRangePath(*runs[0], 0), "/solve");
}

/// Ten kernels of 1 ms without gaps, with `damagedEvent` after the fifth.
TraceBuilder makeTenKernelTrace(const std::string& damagedEvent = "") {
  TraceBuilder trace;
  for (int i = 0; i < 10; ++i) {
    if (i == 5 && !damagedEvent.empty()) trace.addRawEvent(damagedEvent);
    trace.addLaunch({"gemm", 10.0 * i, 200 + 1000.0 * i, 1000});
  }
  return trace;
}

void expectTenKernels(const RunPtr& run, const std::vector<std::string>& noticeCodes) {
  ASSERT_EQ(run->events.size(), 10);
  EXPECT_EQ(run->events.back().end - run->events.front().start, 10'000'000);
  EXPECT_THAT(getNoticeCodes(run->notices), testing::ElementsAreArray(noticeCodes));
}

TEST(TorchTrace, SkipsADamagedEventAndCountsIt) {
  for (const char* event :
       {R"x({"ph": "X", "cat": "python_function", "name": "{"mode": "fast"}(3): f", "args": {}})x",
        R"({"ph": "X", "cat": "cpu_op", "name": "C:\dir\", "ts": 1, "dur": 1})",
        R"({"ph": "X", "cat": "cpu_op", "name": "a"b", "args": {"x": [{"y": 1}, {"y": 2}]}})",
        R"({"ph": "X", "cat": "kernel", "name": "cut off)"}) {
    SCOPED_TRACE(event);
    const RunPtr run = readRunsFromText(makeTenKernelTrace(event).formatTrace()).at(0);
    expectTenKernels(run, {"damaged"});
    EXPECT_THAT(run->notices.at(0).text.toString(), HasSubstr("left out: 1, the first at line 12"));
  }
}

TEST(TorchTrace, KeepsAnEventWithAnInvalidValueOrEscape) {
  const RunPtr run =
      readRunsFromText(R"({"traceName": "C:\work\t.json", "traceEvents": [
      {"ph": "X", "cat": "kernel", "name": "a\qb)"
                       "\x01"
                       R"(", "ts": 5, "dur": 1, "args": {"occupancy": N/A, "rate": inf}},
      {"ph": "X", "cat": "kernel", "name": "\"\u00e9\\", "ts": 7, "dur": 1}]})")
          .at(0);
  EXPECT_EQ(run->getName(run->events.at(0).name), "a\\qb\x01");
  EXPECT_EQ(run->getName(run->events.at(1).name), "\"é\\");
  EXPECT_THAT(getNoticeCodes(run->notices), ElementsAre("invalid_values"));
}

TEST(TorchTrace, OnlyANumericHipVersionSelectsAmd) {
  const auto readVendor = [](const std::string& member) {
    return readRunsFromText("{" + member + R"(, "traceEvents": )" +
                            makeTenKernelTrace().formatEventArray() + "}")
        .at(0)
        ->vendor;
  };
  EXPECT_EQ(readVendor(R"("environment": {"hip_runtime_version": "N/A"})"), Vendor::Nvidia);
  EXPECT_EQ(readVendor(R"("hip_runtime_version": 60400000)"), Vendor::Amd);
}

TEST(TorchTrace, ReadsABareArray) {
  expectTenKernels(readRunsFromText(makeTenKernelTrace().formatEventArray()).at(0), {});
}

TEST(TorchTrace, ReportsEveryTruncation) {
  const std::string text = makeTenKernelTrace().formatTrace();
  for (std::size_t size = text.size() - 400; size < text.size() - 1; ++size) {
    const RunPtr run =
        readReportFromMemory(text.substr(0, size), "t.json", {.withRuns = true})->runs.at(0);
    EXPECT_THAT(getNoticeCodes(run->notices), ElementsAre("truncated")) << size;
    EXPECT_GE(run->events.size(), 8) << size;
  }
}

TEST(TorchTrace, ChunkBoundariesChangeNoResult) {
  // Nested objects that look like events mislead the guess of a chunk's first event.
  std::string nested;
  for (int i = 0; i < 20; ++i)
    nested += R"({"ph": "X", "cat": "kernel", "name": "nested", "ts": 1, "dur": 1},)";
  TraceBuilder trace;
  for (int i = 0; i < 3000; ++i) {
    trace.addLaunch({i == 1500 ? std::string(7'500'000, 'k') : "k", 10.0 * i, 10.0 * i + 5, 4});
    if (i % 3 == 0) trace.addRawEvent(R"({"ph": "i", "args": {"list": [)" + nested + "{}]}}");
    if (i % 10 == 0) trace.addRawEvent(R"({"ph": "X", "cat": "cpu_op", "name": "a"b"})");
  }
  const RunPtr run = readRunsFromText(trace.formatTrace()).at(0);
  EXPECT_EQ(run->events.size(), 3000);
  EXPECT_EQ(run->tables->calls.size(), 3000);
  EXPECT_THAT(run->notices.at(0).text.toString(), HasSubstr("left out: 300,"));
}

TEST(TorchTrace, TheGridOfAnExtModuleLaunchIsInThreads) {
  const RunPtr run =
      readRunsFromText(
          TraceBuilder()
              .addLaunch(
                  {.start = 5, .duration = 1, .grid = 2560, .call = "hipExtModuleLaunchKernel"})
              .addLaunch({.start = 9, .duration = 1, .grid = 2560, .call = "hipLaunchKernel"})
              .formatTrace())
          .at(0);
  EXPECT_EQ(run->tables->shapes[run->events[0].shape].grid[0], 10);
  EXPECT_EQ(run->tables->shapes[run->events[1].shape].grid[0], 2560);
}

constexpr const char* kKernelTraceHeader =
    "Kind,Agent_Id,Queue_Id,Dispatch_Id,Kernel_Name,Start_Timestamp,End_Timestamp\n";

TEST(Runs, AnEventWithTimestampZeroIsLeftOutInEveryFormat) {
  expectTenKernels(
      readRunsFromText(
          makeTenKernelTrace(
              R"({"ph": "X", "cat": "kernel", "name": "gemm", "pid": 0, "ts": 0.0, "dur": 7})")
              .formatTrace())
          .at(0),
      {"damaged"});
  for (const RunPtr& run :
       {readRunsFromSql(
            makeNsysExportSql(2) +
            "UPDATE CUPTI_ACTIVITY_KIND_KERNEL SET start = 0, end = 0 WHERE correlationId = 1;")
            .at(0),
        readRunsFromText(std::string(kKernelTraceHeader) +
                         "KERNEL_DISPATCH,1,1,1,k,0,900000004000\nKERNEL_DISPATCH,1,1,2,k,"
                         "900000005000,900000009000\n")
            .at(0)}) {
    ASSERT_EQ(run->events.size(), 1);
    EXPECT_EQ(run->events[0].getDuration(), 4000);
    EXPECT_THAT(getNoticeCodes(run->notices), ElementsAre("damaged"));
  }
}

TEST(Runs, AKernelEndsWhenTheNextOnItsStreamStarts) {
  const RunPtr run = readRunsFromText(TraceBuilder()
                                          .addLaunch({"overlong", 0, 100, 9900})
                                          .addLaunch({"other stream", 3, 150, 5000, 8})
                                          .addLaunch({"dependent launch", 6, 200, 900})
                                          .addLaunch({"last", 9, 1095, 100})
                                          .formatTrace())
                         .at(0);
  EXPECT_EQ(run->events[0].getDuration(), 100'000);
  EXPECT_EQ(run->events[1].getDuration(), 5'000'000);
  EXPECT_EQ(run->events[2].getDuration(), 900'000);
  EXPECT_THAT(getNoticeCodes(run->notices), ElementsAre("overlong_kernels"));
}

TEST(RunRanges, HoldTheLaunchesOfOtherThreadsExceptThoseInIndependentRanges) {
  const RunPtr run =
      readRunsFromText(TraceBuilder()
                           .addRange("ProfilerStep#7", 0, 300)
                           .addRange("backward", 100, 190)
                           .addRange("all_reduce", 140, 20, 2)
                           .addRange("prefetch", 200, 500, 3)
                           .addLaunch({.callTime = 120, .start = 1000, .duration = 1, .thread = 2})
                           .addLaunch({.callTime = 150, .start = 1001, .duration = 1, .thread = 2})
                           .addLaunch({.callTime = 210, .start = 1002, .duration = 1, .thread = 3})
                           .addLaunch({.callTime = 220, .start = 1003, .duration = 1})
                           .formatTrace())
          .at(0);
  EXPECT_EQ(getEventRangePath(*run, 0), "/ProfilerStep/backward");
  EXPECT_EQ(getEventRangePath(*run, 1), "/ProfilerStep/backward/all_reduce");
  EXPECT_EQ(getEventRangePath(*run, 2), "/ProfilerStep/prefetch");
  EXPECT_EQ(getEventRangePath(*run, 3), "/ProfilerStep/backward");
}

TEST(RunRanges, AStartEndRangeBelongsToNoThreadAndNamesLoseTheirCounters) {
  const RunPtr run = readRunsFromSql(makeNsysExportSql(11) + R"(
      UPDATE NVTX_EVENTS SET text = 'aten::mm, seq = ' || start || ', op_id = 5, sizes = [[2, 3]]';
      INSERT INTO NVTX_EVENTS SELECT 50, 400, 60, 'request', globalTid + 2, NULL FROM NVTX_EVENTS LIMIT 1;)")
                         .at(0);
  EXPECT_EQ(getEventRangePath(*run, 0), "/aten::mm/request");
  EXPECT_EQ(getEventRangePath(*run, 10), "/aten::mm");
}

TEST(RunRanges, RangesBeyondALimitGiveANotice) {
  TraceBuilder deep;
  for (int depth = 0; depth < 70; ++depth)
    deep.addRange(std::to_string(depth), depth, 1000 - 2 * depth);
  const RunPtr run = readRunsFromText(deep.addLaunch({"k", 500, 510, 1}).formatTrace()).at(0);
  EXPECT_THAT(run->notices.at(0).text.toString(),
              HasSubstr("64 levels were merged into the enclosing range: 6."));
  const RunPtr overlapping = readRunsFromSql(makeNsysExportSql(21'000) + R"(
      DELETE FROM NVTX_EVENTS;
      INSERT INTO NVTX_EVENTS SELECT start - 1, start + 499000, 59, 'r' || start, globalTid, NULL FROM CUPTI_ACTIVITY_KIND_RUNTIME;)")
                                 .at(0);
  EXPECT_THAT(getNoticeCodes(overlapping->notices), ElementsAre("too_many_ranges"));
}

TEST(NsysExport, NamesTheDeviceByItsCudaIndexAndKeepsTheProcessOrdinal) {
  const std::string gpus = makeNsysExportSql(1) + R"(
      DROP TABLE TARGET_INFO_GPU; CREATE TABLE TARGET_INFO_GPU(id, name, cuDevice);
      INSERT INTO TARGET_INFO_GPU VALUES (0, 'Display', 1), (2, 'Compute', 0);)";
  EXPECT_EQ(readRunsFromSql(gpus).at(0)->device, "Compute");
  const RunPtr mapped =
      readRunsFromSql(
          gpus +
          "CREATE TABLE TARGET_INFO_CUDA_DEVICE AS SELECT 2 AS gpuId, 0 AS cudaId, 4711 AS pid;")
          .at(0);
  EXPECT_EQ(mapped->device, "Compute");
  EXPECT_EQ(mapped->gpu, 2);
  EXPECT_EQ(mapped->deviceOrdinal, 0);
}

TEST(NsysExport, ReadsALeftoverWriteAheadLogAndChangesNoFile) {
  const TemporaryDirectory writing;
  const TemporaryDirectory leftover;
  const std::string path = writing.getPath("a.sqlite");
  sqlite3* writer = nullptr;
  ASSERT_EQ(sqlite3_open(path.c_str(), &writer), SQLITE_OK);
  EXPECT_EQ(sqlite3_exec(writer, ("PRAGMA journal_mode = WAL;" + makeNsysExportSql(3)).c_str(),
                         nullptr, nullptr, nullptr),
            SQLITE_OK);
  EXPECT_THAT(getRunReadError([&] { readRuns(path); }), HasSubstr("Wait until"));
  const std::string database = readFileContent(path);
  const std::string log = readFileContent(path + "-wal");
  sqlite3_close(writer);
  leftover.writeFile("a.sqlite-wal", log);
  EXPECT_EQ(readRuns(leftover.writeFile("a.sqlite", database)).at(0)->events.size(), 3);
  EXPECT_EQ(readFileContent(leftover.getPath("a.sqlite")), database);
  EXPECT_EQ(readFileContent(leftover.getPath("a.sqlite-wal")), log);
  EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(leftover.getPath())), 2);
}

TEST(KernelTrace, BlitKernelsAreCopiesAndFillsAndTheCpuIsNoGpu) {
  for (const std::string agent : {"Agent 1", "GPU 0"}) {
    const TemporaryDirectory directory;
    directory.writeFile("1_agent_info.csv",
                        "Logical_Node_Id,Agent_Type,Product_Name\n0,CPU,Host\n1,GPU,Accelerator\n");
    directory.writeFile(
        "1_memory_copy_trace.csv",
        "Kind,Direction,Source_Agent_Id,Destination_Agent_Id,Start_Timestamp,End_Timestamp\n"
        "MEMORY_COPY,MEMORY_COPY_HOST_TO_HOST,Agent 0,Agent 0,1,2\n");
    const std::vector<RunPtr> runs = readRuns(directory.writeFile(
        "1_kernel_trace.csv",
        fmt::format("{0}D,{1},1,1,k,10,20\nD,{1},1,2,__amd_rocclr_copyBufferRect,20,30\nD,{1},1,3,_"
                    "_amd_rocclr_fillBufferAligned,30,40\n",
                    kKernelTraceHeader, agent)));
    ASSERT_EQ(runs.size(), 1);
    EXPECT_EQ(runs[0]->device, "Accelerator");
    EXPECT_THAT(runs[0]->events, ElementsAre(testing::Field(&GpuEvent::work, GpuWork::Kernel),
                                             testing::Field(&GpuEvent::work, GpuWork::OtherCopy),
                                             testing::Field(&GpuEvent::work, GpuWork::Fill)));
  }
}

TEST(ToolJsonRun, ReadsDispatchesCallsAndCopies) {
  const RunPtr run = readRunsFromText(R"({"rocprofiler-sdk-tool": [{
      "agents": [{"id": {"handle": 8}, "name": "cpu"}, {"id": {"handle": 9}, "name": "gfx942", "cu_count": 304}],
      "buffer_records": {
        "kernel_dispatch": [{"start_timestamp": 10, "end_timestamp": 900, "correlation_id": {"internal": 4}, "dispatch_info": {
          "kernel_id": 1, "agent_id": {"handle": 9}, "grid_size": {"x": 512, "y": 1, "z": 1}, "workgroup_size": {"x": 64, "y": 1, "z": 1}}}],
        "hip_api": [{"kind": 1, "operation": 1, "start_timestamp": 2, "end_timestamp": 5, "correlation_id": {"internal": 4}}],
        "memory_copy": [{"operation": 3, "start_timestamp": 950, "end_timestamp": 990, "src_agent_id": {"handle": 9}, "dst_agent_id": {"handle": 8}}]},
      "strings": {"buffer_records": [{"operations": []}, {"operations": ["hipFree", "hipLaunchKernel"]}]},
      "kernel_symbols": [{"kernel_id": 1, "formatted_kernel_name": "k"}]}]})")
                         .at(0);
  ASSERT_EQ(run->events.size(), 2);
  EXPECT_EQ(run->device, "gfx942");
  EXPECT_EQ(run->getName(run->events[0].name), "k");
  EXPECT_EQ(run->events[0].getDuration(), 890);
  EXPECT_EQ(run->tables->shapes[run->events[0].shape].grid[0], 8);
  EXPECT_EQ(run->getName(run->tables->calls.at(run->events[0].call).name), "hipLaunchKernel");
  EXPECT_EQ(run->events[1].work, GpuWork::CopyToHost);
}

TEST(KernelSummary, ConvertsMicrosecondsAndRejectsAnUnknownUnit) {
  for (const std::string unit : {"µs", "μs", "ΜS", "us"})
    EXPECT_EQ(readRunsFromText("Total Time (" + unit + "),Instances,Name\n6000.0,10,k\n")
                  .at(0)
                  ->totals.at(0)
                  .totalNs,
              6e6);
  EXPECT_THAT(
      getRunReadError([] { readRunsFromText("Total Time (min),Instances,Name\n6,10,k\n"); }),
      HasSubstr("line 1: unknown time unit 'min'"));
}

TEST(Runs, OtherTablesOfTracersAreRefusedByName) {
  for (const auto& [text, expected] :
       {std::pair(
            "Time (%),Total Time (ns),Instances,Source,Name\n100.0,8,1,collectives,MPI_Barrier\n",
            "mpi_event_sum"),
        {"Time (%),Total Time (ns),Instances,Name\n100.0,8,1,MPI_Barrier\n", "mpi_event_sum"},
        {"Start (ns),Duration (ns),CorrId,GrdX,Name\n1,2,3,4,k\n", "nsys export --type sqlite"},
        {" Time (%)  Total Time (ns)  Instances  Name\n    100.0            3,000          2  k\n",
         "--format csv"},
        {"Name,Calls,TotalDurationNs\nk,1,5\n", "rocprofv3 --kernel-trace"}})
    EXPECT_THAT(getRunReadError([&] { readRunsFromText(text); }), HasSubstr(expected));
}

TEST(Runs, LimitErrorsNameWhatIsExceeded) {
  TraceBuilder trace;
  for (int gpu = 0; gpu < 1100; ++gpu) trace.addLaunch({.duration = 1, .gpu = gpu});
  EXPECT_THAT(getRunReadError([&] { readRunsFromText(trace.formatTrace()); }),
              HasSubstr("limit of 1024 GPUs"));
  const std::string member = R"({"name": ")" + std::string(std::size_t{17'000'000}, 'x') + "\"}";
  for (const std::string& text :
       {makeTenKernelTrace(member).formatTrace(), R"({"rocprofiler-sdk-tool": [)" + member + "]}"})
    EXPECT_THAT(getRunReadError([&] { readRunsFromText(text); }), HasSubstr("limit of 16 MiB"));
}

TEST(Runs, ARunOfOnlyWholeGraphsIsAReportWithOneLaunch) {
  const TemporaryDirectory directory;
  runSql(directory.getPath("a.sqlite"),
         makeNsysExportSql(0) +
             "CREATE TABLE CUPTI_ACTIVITY_KIND_GRAPH_TRACE AS SELECT 500 AS start, 900 AS end;");
  const ReportPtr report = readReport(directory.getPath("a.sqlite"), {.withRuns = true});
  EXPECT_EQ(report->launches.at(0).durationNs.getNumber(), 400);
}

TEST(Runs, CounterProfileHasNoRunsAndDirectoryYieldsTracesOnlyWithRuns) {
  const TemporaryDirectory directory;
  runSql(directory.getPath("counters.db"), makeRocpdSql("SQ_WAVES"));
  EXPECT_THAT(readRuns(directory.getPath("counters.db")), ElementsAre());
  runSql(directory.getPath("timeline.sqlite"), makeNsysExportSql(3));
  EXPECT_EQ(expandInputs({directory.getPath()}).size(), 1);
  EXPECT_EQ(expandInputs({directory.getPath()}, nullptr, true).size(), 2);
}

TEST(Origins, ComeFromCsvColumnsAndTerminalText) {
  const LaunchOrigin csv =
      readText(
          "ID,Process ID,Process Name,thread "
          "Domain:Push/Pop_Range:PL_Type:PL_Value:CLR_Type:Color:Msg_Type:Msg,Kernel "
          "Name,Stream,launch__grid_size\n"
          ",,,,,,\n"
          R"csv(0,41,app,"41 ""<default domain>:solve:none:none"" ""<default domain>:step 3:none:none""",k,7,1)csv"
          "\n")
          ->loader->loadOrigin(0);
  const LaunchOrigin text =
      readText(
          "[41] app@127.0.0.1\n  k() (1, 1, 1)x(32, 1, 1), Context 1, Stream 7, Device 0, CC 8.9\n"
          "    NVTX Push/Pop Stack for Thread 41:\n     <default domain>\n        <0,solve>\n      "
          "  <1,step 3>\n"
          "    Section: Launch Statistics\n    ----------- ----------- ------------\n    Metric "
          "Name Metric Unit Metric Value\n"
          "    ----------- ----------- ------------\n    Grid Size                          1\n    "
          "----------- ----------- ------------\n")
          ->loader->loadOrigin(0);
  for (const LaunchOrigin& origin : {csv, text}) {
    EXPECT_EQ(origin.range, "solve / step 3");
    EXPECT_EQ(origin.process, "app [41]");
    EXPECT_EQ(origin.stream, "7");
  }
}

TEST(Origins, ComeFromARealReport) {
  SKIP_WITHOUT_REAL_DATA();
  const LaunchOrigin origin =
      readReport(getDataPath("kernels/volta-conv.ncu-rep.zst"))->loader->loadOrigin(0);
  EXPECT_EQ(origin.process, "m2 [556]");
  EXPECT_EQ(origin.stream, "7");
  EXPECT_EQ(origin.range, "");
}

TEST(Origins, ReadTheOpenRangesOfAResult) {
  const auto encodeNestedField = [](int field, const std::string& content) {
    return std::string{static_cast<char>(field << 3 | 2), static_cast<char>(content.size())} +
           content;
  };
  const std::string domain =
      "\x08\x01" + encodeNestedField(3, encodeNestedField(1, "solve")) +
      encodeNestedField(3, encodeNestedField(3, encodeNestedField(2, "step")));
  LaunchOrigin origin;
  addOpenRanges(encodeNestedField(1, encodeNestedField(2, "<default domain>")) +
                    encodeNestedField(2, "\x08\x29" + encodeNestedField(2, domain)),
                origin);
  EXPECT_EQ(origin.range, "solve / step");
}

}  // namespace
}  // namespace stallscope
