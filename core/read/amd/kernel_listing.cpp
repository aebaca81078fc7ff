#include "core/read/amd/kernel_listing.h"

#include <algorithm>
#include <memory>

#include "core/base/name_index.h"
#include "core/base/strings.h"
#include "core/binary/amdgcn/parser.h"
#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

/// Maps the profiler's name of each stall reason to Stallscope's.
constexpr std::pair<std::string_view, std::string_view> kReasonNames[kHardwareReasonCount] = {
    {"NONE", "other_wait"},
    {"NO_INSTRUCTION_AVAILABLE", "no_instruction"},
    {"ALU_DEPENDENCY", "alu_dependency"},
    {"WAITCNT", "waitcnt"},
    {"INTERNAL_INSTRUCTION", "internal_instruction"},
    {"BARRIER_WAIT", "barrier"},
    {"ARBITER_NOT_WIN", "arbiter"},
    {"ARBITER_WIN_EX_STALL", "pipe_busy"},
    {"OTHER_WAIT", "other_wait"},
    {"SLEEP_WAIT", "sleeping"}};

/// The cause of an issue stall depends on the type of `instruction`.
std::string_view classifyIssueStall(const Instruction& instruction) {
  if (instruction.getSpace() == MemorySpace::Shared) return "lds_queue";
  if (instruction.getSpace() != MemorySpace::None) return "memory_queue";
  switch (instruction.getKind()) {
    case InstructionKind::CountedWait:
      return "waitcnt";
    case InstructionKind::Barrier:
      return "barrier";
    case InstructionKind::Sleep:
      return "sleeping";
    case InstructionKind::Matrix:
      return "matrix_busy";
    case InstructionKind::Other:
      return instruction.isKnown() ? "internal_instruction" : "other_wait";
    default:
      return "pipe_busy";
  }
}

class SourceIndex {
 public:
  explicit SourceIndex(Program& program) : program_(program) {}

  void assignLocation(std::string_view source, ProgramRow& row) {
    constexpr std::string_view kArrow = " -> ";
    for (std::size_t arrow = 0; (arrow = source.rfind(kArrow)) != std::string_view::npos;
         source = source.substr(0, arrow)) {
      program_.calls.push_back({parsePosition(source.substr(arrow + kArrow.size())), row.call});
      row.call = static_cast<int>(program_.calls.size()) - 1;
    }
    row.position = parsePosition(source);
  }

 private:
  SourcePosition parsePosition(std::string_view source) {
    const std::size_t colon = source.rfind(':');
    if (colon == std::string_view::npos || colon == 0) return {};
    const std::uint64_t line = parseUnsignedInteger(source.substr(colon + 1)).value_or(0);
    if (line == 0 || line > INT32_MAX) return {};
    const std::uint32_t file = index_.add(trimWhitespace(source.substr(0, colon)), paths_);
    if (file == program_.files.size()) program_.files.push_back({paths_.back()});
    return {static_cast<int>(file), static_cast<int>(line)};
  }

  Program& program_;
  NameIndex index_;
  std::vector<std::string> paths_;
};

void addInstructionSamples(const ListingInstruction& instruction, std::size_t row,
                           CodeProfilingMethod method, Samples& samples) {
  using namespace sample_column;
  if (method == CodeProfilingMethod::Trace) {
    samples.getOrAddColumn(kExecuted)[row] = instruction.executionCount;
    samples.getOrAddColumn(kWaveCycles)[row] = instruction.total;
  }
  samples.getOrAddColumn(kSamples)[row] = method == CodeProfilingMethod::Trace
                                              ? instruction.stalls[kIssueStallReason]
                                              : instruction.total;
  for (std::size_t reason = 0; reason < kHardwareReasonCount; ++reason) {
    if (!(instruction.stalls[reason] > 0)) continue;
    const std::string_view name =
        reason == kIssueStallReason
            ? classifyIssueStall({.opcode = amdgcn::findOpcode(instruction.text)})
            : kReasonNames[reason].second;
    Value& cell = samples.getOrAddColumn(std::string(kStall) + std::string(name))[row];
    cell = cell.getNumberOr(0) + instruction.stalls[reason];
  }
}

}  // namespace

std::size_t parseHardwareReason(std::string_view name) {
  for (std::size_t reason = 0; reason < kHardwareReasonCount; ++reason) {
    const std::string_view knownName = kReasonNames[reason].first;
    if (name.size() >= knownName.size() &&
        equalsIgnoringCase(name.substr(name.size() - knownName.size()), knownName))
      return reason;
  }
  const std::uint64_t number = parseUnsignedInteger(name).value_or(0);
  return number < kHardwareReasonCount ? number : 0;
}

void setCodeListing(Launch& launch, std::vector<ListingFunction> functions,
                    CodeProfilingMethod method, bool isExcerpt) {
  auto program = std::make_shared<Program>();
  program->instructionSet = InstructionSet::Amdgcn;
  program->isExcerpt = isExcerpt;
  std::size_t instructionCount = 0;
  for (const ListingFunction& function : functions)
    instructionCount += function.instructions.size();
  auto samples = std::make_shared<Samples>(instructionCount);
  program->rows.reserve(instructionCount);
  program->texts.reserve(instructionCount);
  SourceIndex sources(*program);
  for (ListingFunction& code : functions) {
    std::vector<ListingInstruction> instructions = std::move(code.instructions);
    if (instructions.empty()) continue;
    if (!std::ranges::is_sorted(instructions, {}, &ListingInstruction::address))
      std::ranges::stable_sort(instructions, {}, &ListingInstruction::address);
    const std::uint64_t start = isExcerpt ? 0 : instructions.front().address.value_or(0);
    const auto function = static_cast<std::uint32_t>(program->functions.size());
    program->functions.push_back({.name = toValidUtf8(code.name),
                                  .address = start,
                                  .firstRow = program->rows.size(),
                                  .rowCount = instructions.size()});
    for (const ListingInstruction& instruction : instructions) {
      addInstructionSamples(instruction, program->rows.size(), method, *samples);
      ProgramRow& row = program->rows.emplace_back(ProgramRow{function});
      if (instruction.address) row.offset = *instruction.address - start;
      sources.assignLocation(instruction.source, row);
      program->texts.push_back(toValidUtf8(instruction.text));
    }
  }
  launch.vendor = Vendor::Amd;
  launch.program = std::move(program);
  launch.samples = std::move(samples);
  if (method == CodeProfilingMethod::HostTrap) {
    launch.notices.push_back(
        {"host_trap",
         i18nLater("Host-trap samples have no stall reasons, and can be two instructions off.")});
  }
}

void setSourceOnlyLaunches(ReadJob& job, std::vector<Launch> launches) {
  for (Launch& launch : launches) {
    if (launch.kernel.empty()) launch.kernel = "(unnamed)";
  }
  job.setLaunches(std::move(launches));
  job.report.content = ReportContent::SourceOnly;
}

}  // namespace stallscope
