#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/base/notice.h"
#include "core/config/config.h"
#include "core/model/instruction.h"
#include "core/model/launch.h"
#include "core/profile/attribution/cause_link.h"
#include "core/program/addresses/access.h"
#include "core/source/kernel_parameters.h"

// A launch's code with all that is known about each instruction, ready to show or to export.
namespace stallscope {

struct ListedFunction {
  std::string name;            ///< Mangled; empty if unknown.
  std::uint32_t firstRow = 0;  ///< Index into CodeListing::rows.
  bool isExternal = false;     ///< It was sampled, but its code is in another module.
};

struct ListedLoop {
  int id = 0;       ///< From 1: its position in CodeListing::loops, plus one.
  int parent = -1;  ///< Index of the enclosing loop, which comes earlier.
  int depth = 0;
  /// Its lowest and highest row. Rows between them may belong elsewhere: see CodeRow::loop.
  std::uint32_t firstRow = 0;
  std::uint32_t lastRow = 0;
  Value iterations;         ///< Mean per loop entry.
  Value samples;            ///< Including nested loops.
  Value percent;            ///< Of all samples.
  bool isSpinLoop = false;  ///< It only repeats the test of an mbarrier.
  CodeLocation location;    ///< Of its last row; see formatLoopLabel().
};

struct CodeRow {
  std::uint32_t function = 0;  ///< Index into CodeListing::functions.
  std::uint64_t offset = 0;    ///< Bytes from the function's start.
  /// Null for an unknown word; `about` is its description. Has static lifetime.
  const Opcode* opcode = nullptr;
  std::string mnemonic;  ///< "LDG.E.128"; empty for an unknown word.
  std::string text;      ///< Hex digits for an unknown word; empty if the input has no code.
  SourcePosition position;
  std::vector<SourcePosition> inlinedAt;  ///< Innermost first.
  int loop = -1;                          ///< Index of the innermost.
  int target = -1;                        ///< The row that it jumps to or calls.
  int callee = -1;  ///< Index into CodeListing::functions, if it calls another one.
  Value liveRegisters;
  Value executed;       ///< By warps.
  Value activeThreads;  ///< Of a warp, on average.
  Value samples;        ///< Taken at this instruction.
  Value causedSamples;
  Value cycles;  ///< From a thread trace: stall and issue cycles, summed over all executions.
  /// Parallel to CodeListing::reasons; empty if all are 0.
  std::vector<double> stallSamplesByReason;
  std::vector<double> causedSamplesByReason;
  Value globalSectors;
  Value globalSectorsIdeal;
  Value sharedWavefronts;
  Value sharedWavefrontsIdeal;
  int access = -1;  ///< Index into CodeListing::accesses.
};

struct ListedReason {
  std::string id;     ///< "long_scoreboard"
  std::string label;  ///< The display name.
  double samples = 0;
  double untracedSamples = 0;  ///< Those for which no cause was found.
};

struct CodeListing {
  std::size_t index = 0;  ///< Of the launch.
  std::string kernel;
  std::string architecture;  ///< "sm_89"; empty if unknown.
  Extent block{};            ///< All 0 if unknown.
                             /// If `rows` is empty, the first notice gives the reason.
  std::vector<Notice> notices;
  std::vector<SourceFile> files;
  std::vector<ListedFunction> functions;  ///< The kernel first.
  std::vector<ListedLoop> loops;          ///< In preorder.
  std::vector<CodeRow> rows;
  std::vector<ListedReason> reasons;
  std::vector<CauseLink> links;  ///< Sorted by waiter.
  std::vector<Access> accesses;  ///< Sorted by row.
  std::vector<KernelParameter> parameters;
  bool hasOffsets = true;     ///< A CSV of PC samples has none.
  bool countsCycles = false;  ///< The samples are the stall cycles of a thread trace.
  Value totalSamples;
  int maxLiveRegistersRow = -1;  ///< The row with peak register pressure.
};

/// Throws Cancelled.
CodeListing buildCodeListing(const Launch& launch, const Config& config,
                             const std::stop_token& stop = {});

}  // namespace stallscope
