#include "widgets/code/instruction_details.h"

#include <algorithm>
#include <numeric>

#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/presentation/wording/access_wording.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace stallscope {

InstructionDetails::InstructionDetails() {
  setWidgetNames(this, "instructionDetails", tr("Details"));
}

QString InstructionDetails::formatInstructionLocation(const CodeListing& listing,
                                                      const CodeRow& instructionRow) {
  const auto formatPosition = [&](SourcePosition position) {
    return position.file < 0 ? QString()
                             : toQString(getBaseName(listing.files[position.file].path)) + ":" +
                                   QString::number(position.line);
  };
  const QString line = instructionRow.inlinedAt.empty()
                           ? formatPosition(instructionRow.position)
                           : tr("%1, inlined at %2")
                                 .arg(formatPosition(instructionRow.position),
                                      formatPosition(instructionRow.inlinedAt.back()));
  return joinNonEmptyTexts(
      {listing.hasOffsets ? toOffsetText(instructionRow.offset) : "",
       instructionRow.function > 0
           ? toQString(formatFunctionLabel(listing.functions[instructionRow.function]))
           : "",
       line});
}

QString InstructionDetails::formatTopReasons(const CodeListing& listing, int instructionRow,
                                             bool asCause) {
  const std::vector<double>& samples = asCause ? listing.rows[instructionRow].causedSamplesByReason
                                               : listing.rows[instructionRow].stallSamplesByReason;
  constexpr std::size_t kMaxReasons = 3;
  constexpr double kMinFractionOfLargest = 0.05;
  std::vector<std::size_t> order(samples.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return samples[a] > samples[b]; });
  order.resize(std::min(order.size(), kMaxReasons));
  QStringList parts;
  for (const std::size_t reason : order) {
    if (samples[reason] <= kMinFractionOfLargest * samples[order.front()]) break;
    parts << toQString(formatRowReasonLabel(listing, instructionRow, reason, asCause)) + " " +
                 toPercentText(100 * samples[reason] / listing.totalSamples);
  }
  return joinNonEmptyTexts(parts);
}

QString InstructionDetails::formatExecutionCounts(const CodeRow& instructionRow) {
  const auto formatCount = [](const QString& text, Value value) {
    return value.isNumber() ? text.arg(toRoundedNumberText(value)) : QString();
  };
  return joinNonEmptyTexts(
      {formatCount(tr("Executions: %1"), instructionRow.executed),
       formatCount(tr("Cycles per execution: %1"), instructionRow.cycles / instructionRow.executed),
       formatCount(tr("Active threads: %1"), instructionRow.activeThreads),
       formatCount(tr("Live registers: %1"), instructionRow.liveRegisters)});
}

void InstructionDetails::addDependencyLinks(RichText& page, const CodeViewData& code,
                                            int instructionRow, const std::vector<CauseLink>& links,
                                            const QString& prefix) {
  constexpr std::size_t kMaxLinks = 4;
  std::vector<RichText::Link> pageLinks;
  for (const CauseLink& link : links) {
    if (pageLinks.size() == kMaxLinks) break;
    const auto index = static_cast<int>(
        static_cast<int>(link.waiter) == instructionRow ? link.cause : link.waiter);
    const CodeRow& other = code.listing->rows[index];
    const QString share = toPercentText(100 * link.samples / code.heat->samples);
    const QString note = joinNonEmptyTexts({link.isEstimated ? tr("about %1").arg(share) : share,
                                            toQString(formatWaitKindLabel(link.kind))},
                                           ", ");
    pageLinks.push_back({tr("%1 at %2 (%3)")
                             .arg(toQString(other.mnemonic),
                                  toQString(formatAddressLabel(*code.listing, other,
                                                               code.listing->rows[instructionRow])),
                                  note),
                         [this, index] { emit instructionRequested(index); }});
  }
  page.addLinks(pageLinks, prefix);
}

void InstructionDetails::showInstruction(const CodeViewData& code, int instructionRow) {
  const CodeListing& listing = *code.listing;
  const CodeRow& instruction = listing.rows[instructionRow];
  RichText page;
  const QString description =
      instruction.opcode != nullptr ? toQString(translateText(instruction.opcode->description))
      : instruction.text.empty()    ? QString()
                                    : tr("Stallscope does not know this instruction.");
  page.addParagraph(
      (instruction.text.empty() ? "" : "·  ") +
          joinNonEmptyTexts({formatInstructionLocation(listing, instruction), description}),
      toQString(instruction.text));
  if (instruction.access >= 0)
    page.addParagraph(
        toQString(describeAccess(listing.accesses[instruction.access], listing.parameters)));
  addDependencyLinks(page, code, instructionRow,
                     findRowCauses(listing, instructionRow, code.heat->reason), tr("Waits for:"));
  addDependencyLinks(page, code, instructionRow,
                     findRowWaiters(listing, instructionRow, code.heat->reason), tr("Holds up:"));
  if (instruction.target >= 0 && instruction.target != instructionRow) {
    page.addLinks({{formatInstructionLocation(listing, listing.rows[instruction.target]),
                    [this, target = instruction.target] { emit instructionRequested(target); }}},
                  tr("Leads to:"));
  }
  page.addParagraph(formatTopReasons(listing, instructionRow, true), tr("Causes:"));
  page.addParagraph(formatTopReasons(listing, instructionRow, false), tr("Sampled here:"));
  page.addMutedText(formatExecutionCounts(instruction));
  setPage(page);
}

}  // namespace stallscope
