#include "core/profile/listing/code_listing.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/binary/instructions.h"
#include "core/binary/sass/decoder.h"
#include "core/binary/sass/word.h"
#include "core/config/vendor_config/vendor_config.h"
#include "core/profile/code_profile.h"
#include "core/program/dataflow/live_registers.h"

namespace stallscope {
namespace {

Notice makeNoInstructionsNotice(const Program* program, Vendor vendor) {
  if (vendor == Vendor::Amd) {
    return {"no_machine_code",
            i18nLater("This launch has no machine code. Record a thread trace with rocprofv3 "
                      "--att, and open it together with this input.")};
  }
  if (program != nullptr && program->architecture > 0 &&
      !sass::isDecodable(program->architecture)) {
    return {"unknown_architecture",
            i18nLater("The machine code is for sm_{0}. Stallscope reads that of sm_70 to sm_120, "
                      "so it shows offsets only.",
                      program->architecture)};
  }
  if (program != nullptr && !program->functions.empty()) {
    if (!program->functions.front().code.empty()) {
      return {"unknown_architecture", i18nLater("The machine code is damaged or of an unknown "
                                                "architecture, so Stallscope shows offsets only.")};
    }
    if (program->architecture > 0) {
      return {"damaged_code",
              i18nLater("The binary is damaged, or lacks the machine code of this kernel.")};
    }
  }
  return {"no_machine_code",
          i18nLater("This input holds no machine code. An .ncu-rep report does, as do a .cubin "
                    "file and a source page that was exported with its instructions.")};
}

void addSamplesAtIndex(std::vector<double>& counts, std::size_t size, std::size_t index,
                       double samples) {
  counts.resize(size);
  counts[index] += samples;
}

/// Rows that represent source lines are not instructions, and are left to the source view.
void listRows(const Program& program, const MachineCode& code, CodeListing& listing) {
  for (const Function& function : program.functions) {
    const bool isExternal = code.hasScoreboards && function.name.empty() && function.code.empty();
    listing.functions.push_back(
        {function.name, static_cast<std::uint32_t>(function.firstRow), isExternal});
  }
  listing.files = program.files;
  listing.rows.reserve(program.rows.size());
  for (std::size_t index = 0; index < program.rows.size(); ++index) {
    const ProgramRow& row = program.rows[index];
    listing.rows.push_back({.function = row.function,
                            .offset = row.offset.value_or(0),
                            .text = formatInstructionText(program, index),
                            .position = row.position,
                            .inlinedAt = program.collectInlineStack(index),
                            .loop = code.getLoopIndex(index)});
  }
}

void addInstructionProperties(const MachineCode& code, bool hasRegisterOperands,
                              CodeListing& listing) {
  const std::vector<std::uint8_t> live = computeLiveRegisterCounts(code.instructions, code.flow);
  for (std::size_t index = 0; index < code.instructions.size(); ++index) {
    CodeRow& row = listing.rows[index];
    row.opcode = code.instructions[index].opcode;
    row.mnemonic = code.mnemonics[code.mnemonicByInstruction[index]];
    row.target = code.instructions[index].targetIndex;
    if (row.target >= 0 && listing.rows[row.target].function != row.function)
      row.callee = static_cast<int>(listing.rows[row.target].function);
    // Any unknown word may read or write any register.
    if (!hasRegisterOperands || code.unknownWordCount > 0 || row.opcode == nullptr) continue;
    row.liveRegisters = static_cast<double>(live[index]);
    if (listing.maxLiveRegistersRow < 0 || live[index] > live[listing.maxLiveRegistersRow]) {
      listing.maxLiveRegistersRow = static_cast<int>(index);
    }
  }
}

void addMeasurements(const Samples& samples, CodeListing& listing) {
  using namespace sample_column;
  for (const auto& [name, member] : {std::pair(kSamples, &CodeRow::samples),
                                     {kExecuted, &CodeRow::executed},
                                     {kWaveCycles, &CodeRow::cycles}}) {
    const SampleColumn column = samples[name];
    for (std::size_t row = 0; column.isCollected() && row < listing.rows.size(); ++row) {
      listing.rows[row].*member = column.getCount(row);
    }
  }
  for (const auto& [name, member] : {std::pair(kThreadsPredicatedOn, &CodeRow::activeThreads),
                                     {kGlobalSectors, &CodeRow::globalSectors},
                                     {kGlobalSectorsIdeal, &CodeRow::globalSectorsIdeal},
                                     {kSharedWavefronts, &CodeRow::sharedWavefronts},
                                     {kSharedWavefrontsIdeal, &CodeRow::sharedWavefrontsIdeal}}) {
    const SampleColumn column = samples[name];
    for (std::size_t row = 0; row < listing.rows.size(); ++row)
      listing.rows[row].*member = column[row];
  }
  for (CodeRow& row : listing.rows) {
    // The profiler samples another module's code, but does not count it.
    if (listing.functions[row.function].isExternal && !(row.executed > 0)) row.executed = {};
    row.activeThreads = row.activeThreads / row.executed;
  }
  if (samples[kSamples].isCollected()) listing.totalSamples = samples[kSamples].computeTotal();
}

void addWaits(const Samples& samples, CodeProfile& profile, CodeListing& listing) {
  const std::size_t reasonCount = samples.getReasons().size();
  for (const std::string& reason : samples.getReasons())
    listing.reasons.push_back({reason, reason});
  for (const CauseLink& link : profile.causes.untraced) {
    listing.reasons[link.reason].untracedSamples += link.samples;
  }
  for (std::size_t reason = 0; reason < reasonCount; ++reason) {
    const SampleColumn column = samples.getStallColumn(samples.getReasons()[reason]);
    listing.reasons[reason].samples = column.computeTotal();
    for (std::size_t row = 0; row < listing.rows.size(); ++row) {
      if (column.getCount(row) > 0)
        addSamplesAtIndex(listing.rows[row].stallSamplesByReason, reasonCount, reason,
                          column.getCount(row));
    }
  }
  listing.links = std::move(profile.causes.links);
  for (const CauseLink& link : listing.links) {
    addSamplesAtIndex(listing.rows[link.cause].causedSamplesByReason, reasonCount, link.reason,
                      link.samples);
  }
  for (std::size_t row = 0; reasonCount > 0 && row < profile.causedSamples.size(); ++row) {
    listing.rows[row].causedSamples = profile.causedSamples[row];
  }
}

void listLoops(const Program& program, const CodeProfile& profile, CodeListing& listing) {
  for (const Loop& loop : profile.code->nest.loops) {
    const LoopMeasurement& measure = profile.loops[listing.loops.size()];
    listing.loops.push_back({static_cast<int>(listing.loops.size()) + 1, loop.parent, loop.depth,
                             loop.firstInstruction, loop.lastInstruction, measure.iterations,
                             measure.samples, 100 * measure.samples / listing.totalSamples,
                             profile.code->isSpinLoop(loop),
                             program.getCodeLocation(loop.lastInstruction, false)});
  }
}

/// Adds notices for data that is missing from a listing that has instructions.
void addMissingDataNotices(const Program& program, CodeListing& listing) {
  constexpr double kMinUntracedNoticePercent = 1;
  if (std::ranges::any_of(program.functions, [](const Function& function) {
        return function.code.size() % sass::kWordBytes != 0;
      })) {
    listing.notices.push_back(
        {"damaged_code",
         i18nLater("The machine code is damaged: it ends in the middle of an instruction.")});
  }
  if (std::ranges::any_of(listing.rows, [&](const CodeRow& row) {
        return listing.functions[row.function].isExternal;
      })) {
    listing.notices.push_back(
        {"code_outside_report",
         i18nLater("The kernel ran code that is not in the report, such as that of printf. It has "
                   "samples, but no instructions or counts.")});
  }
  double untraced = 0;
  for (const ListedReason& reason : listing.reasons) untraced += reason.untracedSamples;
  if (const Value percent = 100 * untraced / listing.totalSamples;
      percent >= kMinUntracedNoticePercent) {
    listing.notices.push_back(
        {"untraced_samples",
         i18nLater(
             "No cause was found for {0} of the samples. They count as waits, but not as caused.",
             formatPercent(percent))});
  }
}

}  // namespace

CodeListing buildCodeListing(const Launch& launch, const Config& config,
                             const std::stop_token& stop) {
  throwIfStopped(stop);
  const Program* program = launch.program.get();
  CodeProfile profile = profileCode(launch);
  throwIfStopped(stop);
  CodeListing listing{.index = launch.index,
                      .kernel = launch.kernel,
                      .block = launch.block,
                      .notices = profile.notices};
  if (!profile.hasInstructions())
    listing.notices.push_back(makeNoInstructionsNotice(program, launch.vendor));
  if (program == nullptr) return listing;
  if (program->architecture > 0) listing.architecture = fmt::format("sm_{}", program->architecture);
  const bool isSass = program->instructionSet == InstructionSet::Sass;
  listing.hasOffsets = isSass || program->rows.front().offset;
  listing.countsCycles = launch.samples && launch.samples->areStallCycles();
  if (isSass && profile.hasInstructions() && !profile.code->hasScoreboards && launch.samples) {
    listing.notices.push_back(
        {"causes_from_registers",
         i18nLater("An export has no scoreboard information, so causes are inferred from register "
                   "dependencies. The .ncu-rep report has it.")});
  }
  if (profile.hasInstructions() || (!program->rows.empty() && program->rows.back().offset)) {
    listRows(*program, *profile.code, listing);
  }
  throwIfStopped(stop);
  addInstructionProperties(*profile.code, isSass, listing);
  if (launch.samples) {
    addMeasurements(*launch.samples, listing);
    addWaits(*launch.samples, profile, listing);
    for (ListedReason& reason : listing.reasons)
      reason.label = getStallReasonLabel(config.getVendorConfig(launch.vendor), reason.id);
  }
  listLoops(*program, profile, listing);
  listing.parameters = findKernelParameters(launch);
  if (profile.hasInstructions()) addMissingDataNotices(*program, listing);
  if (launch.block == Extent{} && profile.code->hasScoreboards && !profile.accesses.empty()) {
    listing.notices.push_back(
        {"no_block_size",
         i18nLater("Access patterns need the block size, which a .cubin does not contain.")});
  }
  listing.accesses = std::move(profile.accesses);
  for (std::size_t index = 0; index < listing.accesses.size(); ++index)
    listing.rows[listing.accesses[index].instructionIndex].access = static_cast<int>(index);
  return listing;
}

}  // namespace stallscope
