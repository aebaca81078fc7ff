#include "widgets/code/code_view.h"

#include <QAction>
#include <QScrollBar>
#include <QTimer>
#include <QToolTip>
#include <algorithm>
#include <utility>

#include "core/model/block_size.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

QFrame* makePaneCard(QWidget* pane) {
  return makeFrame("card", makeColumnLayout({pane}, 0, makeUniformMargins(5)));
}

}  // namespace

CodeView::CodeView()
    : notices_(new NoticeStrip),
      noCode_(setWidgetNames(new MissingView, "noCode")),
      loops_(new LoopList),
      lines_(new LinePane),
      instructions_(new InstructionTable),
      details_(new InstructionDetails),
      lanes_(new LanePicture),
      reasons_(setWidgetNames(makeComboBox(tr("The stall reason whose samples are shown")),
                              "codeReason")),
      block_(setWidgetNames(new QLineEdit, "blockSize", tr("Threads of a block"))),
      search_(setWidgetNames(makeSearchField(tr("Search the instructions")), "codeSearch")),
      noMatch_(setWidgetNames(makePlainLabel(TextRole::Muted, tr("No match")), "codeNoMatch")),
      maxLiveRegisters_(setWidgetNames(makeLinkButton(), "mostLive")),
      nextHot_(setWidgetNames(makeLinkButton(tr("Next hot instruction")), "nextHot")),
      loopsCard_(makePaneCard(loops_)),
      linesCard_(makePaneCard(lines_)),
      content_(new QWidget) {
  outline_ = makeSplitter(Qt::Vertical, {{loopsCard_, 1}, {linesCard_, 3}});
  panes_ = makeSplitter(Qt::Horizontal, {{outline_, 2}, {makePaneCard(instructions_), 3}});
  QFrame* explanation =
      makeFrame("card", makeRowLayout({{details_, 3}, {lanes_, 2}}, 0, makeUniformMargins(4)));
  verticalSplitter_ = makeSplitter(Qt::Vertical, {{panes_, 73}, {explanation, 27}});
  content_->setLayout(makeColumnLayout({buildToolbar(), {verticalSplitter_, 1}}, 6));
  setLayout(makeColumnLayout({notices_, {noCode_, 1}, {content_, 1}}));

  connect(instructions_, &InstructionTable::instructionSelected, this,
          &CodeView::showInstructionDetails);
  connect(instructions_, &InstructionTable::activated, this, &CodeView::followLink);
  connect(loops_, &LoopList::instructionSelected, this, &CodeView::showInstruction);
  connect(lines_, &LinePane::instructionSelected, this, &CodeView::showInstruction);
  connect(lines_, &LinePane::scrolledToInstruction, instructions_, &InstructionTable::centerOnRow);
  connect(lines_, &LinePane::textFound, this, [this] {
    if (!std::exchange(hasSourceText_, true)) arrangePanes();
  });
  connect(details_, &InstructionDetails::instructionRequested, this, &CodeView::jumpToInstruction);
  connect(
      instructions_->verticalScrollBar(), &QScrollBar::actionTriggered, this,
      [this] {
        const int instructionIndex = instructions_->rowAt(instructions_->viewport()->height() / 2);
        if (instructionIndex >= 0) lines_->scrollToLine(code_.heat->positions[instructionIndex]);
      },
      Qt::QueuedConnection);

  addShortcut({Qt::Key_F8}, [this] { stepThroughHottest(1); });
  addShortcut({Qt::SHIFT | Qt::Key_F8}, [this] { stepThroughHottest(-1); });
  addShortcut({Qt::Key_F3}, [this] { searchInstructions(1, 1); });
  addShortcut({Qt::SHIFT | Qt::Key_F3}, [this] { searchInstructions(-1, -1); });
  addShortcut({Qt::ALT | Qt::Key_Left, Qt::Key_Backspace}, [this] {
    if (navigationHistory_.empty()) return;
    showInstruction(navigationHistory_.back());
    navigationHistory_.pop_back();
  });
}

QLayout* CodeView::buildToolbar() {
  reasons_->setMaximumWidth(convertLinesToPixels(18));
  block_->setPlaceholderText(tr("Block, such as 32,8"));
  block_->setToolTip(tr("The threads of a block along x, y and z, for the access patterns"));
  block_->setFixedWidth(convertLinesToPixels(10));
  search_->setMaximumWidth(convertLinesToPixels(13));
  search_->setToolTip(tr("Text, offset or meaning. Enter or F3 finds the next."));
  nextHot_->setToolTip(
      tr("F8 goes to the next hottest, and Shift+F8 back. Enter goes from a wait to its cause."));
  maxLiveRegisters_->setToolTip(
      tr("Go to the instruction that decides how many registers the kernel needs"));
  connect(reasons_, &QComboBox::activated, this,
          [this] { emit reasonSelected(reasons_->currentData().toString().toStdString()); });
  connect(block_, &QLineEdit::returnPressed, this, &CodeView::submitBlockSize);
  connect(search_, &QLineEdit::textEdited, this, [this] { searchInstructions(0, 1); });
  connect(search_, &QLineEdit::returnPressed, this, [this] { searchInstructions(1, 1); });
  connect(nextHot_, &QToolButton::clicked, this, [this] { stepThroughHottest(1); });
  connect(maxLiveRegisters_, &QToolButton::clicked, this,
          [this] { jumpToInstruction(code_.listing->maxLiveRegistersRow); });
  return makeRowLayout({reasons_, block_, nextHot_, maxLiveRegisters_, {}, noMatch_, {search_, 2}});
}

/// A hidden widget's shortcuts are disabled, so these are active only while the tab shows code.
void CodeView::addShortcut(const QList<QKeySequence>& keys, const std::function<void()>& handler) {
  auto* action = new QAction(content_);
  action->setShortcuts(keys);
  connect(action, &QAction::triggered, this, handler);
  content_->addAction(action);
}

void CodeView::fillToolbar(const CodeViewOptions& options) {
  const CodeListing& listing = *code_.listing;
  std::vector<ListedReason> reasons = listing.reasons;
  std::erase_if(reasons, [](const ListedReason& reason) { return reason.samples <= 0; });
  std::stable_sort(
      reasons.begin(), reasons.end(),
      [](const ListedReason& a, const ListedReason& b) { return a.samples > b.samples; });
  reasons_->clear();
  reasons_->addItem(tr("All reasons"), QString());
  for (const ListedReason& reason : reasons) {
    reasons_->addItem(
        joinNonEmptyTexts(
            {toQString(reason.label), toPercentText(100 * reason.samples / listing.totalSamples)}),
        toQString(reason.id));
    reasons_->setItemData(reasons_->count() - 1, makePlainToolTip(toQString(reason.id)),
                          Qt::ToolTipRole);
  }
  if (code_.heat->reason >= 0)
    reasons_->setCurrentIndex(
        reasons_->findData(toQString(listing.reasons[code_.heat->reason].id)));
  reasons_->setVisible(!reasons.empty());
  nextHot_->setVisible(!code_.heat->hottestRows.empty());
  noMatch_->hide();
  maxLiveRegisters_->setVisible(listing.maxLiveRegistersRow >= 0);
  if (listing.maxLiveRegistersRow >= 0)
    maxLiveRegisters_->setText(
        tr("Most live registers: %1")
            .arg(toNumberText(listing.rows[listing.maxLiveRegistersRow].liveRegisters)));
  block_->setVisible(options.needsBlockSize);
  const auto& [x, y, z] = listing.block;
  block_->setText(x == 0 ? "" : QString("%1,%2,%3").arg(x).arg(y).arg(z));
}

void CodeView::setCode(const CodeViewData& code, const CodeViewOptions& options) {
  const CodeListing& listing = *code.listing;
  const bool sameCode =
      listing.kernel == code_.listing->kernel && listing.rows.size() == code_.listing->rows.size();
  const int previousIndex =
      sameCode && code.heat->reason == code_.heat->reason ? instructions_->getCurrentRow() : -1;
  if (!sameCode) navigationHistory_.clear();
  hasSourceText_ &= sameCode;
  code_ = code;
  const bool empty = listing.rows.empty();
  notices_->setNotices(empty ? std::vector<Notice>() : listing.notices);
  noCode_->showExplanation(
      listing.notices.empty() ? "" : toQString(listing.notices.front().text.toString()),
      tr("No machine code"));
  noCode_->setVisible(empty);
  content_->setVisible(!empty);
  loops_->setCode(code);
  lines_->setCode(code, options.rolledUp);
  instructions_->setCode(code);
  if (empty) return;
  fillToolbar(options);
  if (!sameCode || linesCard_->isHidden() != code.heat->lines.empty()) arrangePanes();
  if (previousIndex >= 0) {
    showInstruction(previousIndex);
  } else if (code.heat->reason >= 0 || !options.firstFinding ||
             !selectLocation(*options.firstFinding)) {
    showInstruction(code.heat->hottestRows.empty() ? 0 : code.heat->hottestRows.front());
  }
  // Centering depends on the height, which is known only after the layout pass.
  QTimer::singleShot(0, this, [this] {
    const int instructionIndex = instructions_->getCurrentRow();
    if (instructionIndex < 0) return;
    instructions_->centerOnRow(instructionIndex);
    lines_->scrollToLine(lines_->getSelectedPosition());
  });
}

/// If three columns would make the source pane too narrow, the loop list goes above it.
void CodeView::arrangePanes() {
  const bool hasLines = !code_.heat->lines.empty();
  const bool hasLoops = code_.heat->outline.size() > 1;
  linesCard_->setVisible(hasLines);
  loopsCard_->setVisible(hasLoops);
  outline_->setVisible(hasLines || hasLoops);
  const int loopsWidth = convertLinesToPixels(15);
  const bool sideBySide = hasSourceText_ && width() > convertLinesToPixels(84);
  outline_->setOrientation(sideBySide ? Qt::Horizontal : Qt::Vertical);
  const int left = hasSourceText_
                       ? width() * 41 / 100 + (sideBySide && hasLoops ? loopsWidth / 2 : 0)
                       : loopsWidth;
  panes_->setSizes({left, width() - left});
  const int length = sideBySide ? left : height() * 2 / 3;
  const int first =
      sideBySide ? loopsWidth : std::min(loops_->computeContentHeight() + 2 * kGap, length / 3);
  outline_->setSizes({first, length - first});
}

void CodeView::resizeEvent(QResizeEvent* /*event*/) {
  arrangePanes();
  const int detailsHeight = std::min(height() * 27 / 100, convertLinesToPixels(12.5));
  verticalSplitter_->setSizes({height() - detailsHeight, detailsHeight});
}

void CodeView::showInstruction(int instructionIndex) {
  if (instructionIndex >= 0) instructions_->showInstruction(instructionIndex);
}

void CodeView::jumpToInstruction(int instructionIndex) {
  if (instructionIndex < 0 || instructionIndex == instructions_->getCurrentRow()) return;
  navigationHistory_.push_back(instructions_->getCurrentRow());
  showInstruction(instructionIndex);
  instructions_->setFocus();
}

bool CodeView::selectLocation(const CodeLocation& location) {
  const int instructionIndex = findRowAtLocation(*code_.listing, *code_.heat, location);
  if (instructionIndex < 0) return false;
  showInstruction(instructionIndex);
  const std::vector<SourceFile>& files = code_.listing->files;
  if (const auto file = std::ranges::find(files, location.file, &SourceFile::path);
      file != files.end() && location.line > 0)
    lines_->showLine({static_cast<int>(file - files.begin()), location.line});
  return true;
}

void CodeView::showLocation(const CodeLocation& location) {
  selectLocation(location);
  instructions_->setFocus();
}

void CodeView::showInstructionDetails(int instructionIndex) {
  const int access = code_.listing->rows[instructionIndex].access;
  lanes_->setMap(access < 0 ? LaneMap() : buildLaneMap(code_.listing->accesses[access]));
  details_->showInstruction(code_, instructionIndex);
  lines_->showLine(code_.heat->positions[instructionIndex]);
  loops_->selectEnclosingEntry(instructionIndex);
}

void CodeView::followLink() {
  const int instructionIndex = instructions_->getCurrentRow();
  const int target = code_.listing->rows[instructionIndex].target;
  const std::vector<CauseLink> causes =
      findRowCauses(*code_.listing, instructionIndex, code_.heat->reason);
  jumpToInstruction(causes.empty() ? target : static_cast<int>(causes.front().cause));
}

void CodeView::stepThroughHottest(int step) {
  const std::vector<int>& hottest = code_.heat->hottestRows;
  if (hottest.empty()) return;
  const auto rank =
      std::find(hottest.begin(), hottest.end(), instructions_->getCurrentRow()) - hottest.begin();
  const auto count = std::ssize(hottest);
  showInstruction(
      hottest[rank == count ? 0 : std::clamp<std::ptrdiff_t>(rank + step, 0, count - 1)]);
}

void CodeView::searchInstructions(int first, int step) {
  const int instructionIndex = findRow(*code_.listing, search_->text().toStdString(),
                                       instructions_->getCurrentRow() + first, step);
  noMatch_->setVisible(instructionIndex < 0 && !search_->text().trimmed().isEmpty());
  showInstruction(instructionIndex);
}

void CodeView::submitBlockSize() {
  if (const std::optional<Extent> block = parseBlockSize(block_->text().toStdString())) {
    emit blockSizeEntered(*block);
  } else {
    QToolTip::showText(block_->mapToGlobal(block_->rect().bottomLeft()),
                       tr("Enter up to three numbers, for 1 to 1,024 threads in all."), block_);
  }
}

void CodeView::focusSearch() {
  search_->setFocus();
  search_->selectAll();
}

CodeLocation CodeView::getCurrentLine() const {
  const SourcePosition position = lines_->getSelectedPosition();
  return position.file < 0 ? CodeLocation()
                           : CodeLocation{code_.listing->files[position.file].path, position.line};
}

}  // namespace stallscope
