#include "widgets/series/step_code_view.h"

#include <QBrush>
#include <QFont>
#include <QFrame>
#include <QString>
#include <QTextBlock>
#include <QTextBlockFormat>
#include <QTextCharFormat>
#include <QTextCursor>
#include <string>
#include <vector>
#include "core/presentation/content/series_content.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

StepCodeView::Side::Side()
    : name(new ElidedLabel(TextRole::Strong)),
      note(new ElidedLabel(TextRole::Muted)),
      loops(setWidgetNames(new GridView, "stepLoops", StepCodeView::tr("Loops"))),
      card(makeFrame(
          "card",
          makeColumnLayout({makeColumnLayout({name, note}, 0, {5, 2, 5, 0}), {loops, 100}, {}}, 2,
                           makeUniformMargins(5)))) {
  loops->setSortingEnabled(false);
}

StepCodeView::StepCodeView()
    : changes_(
          setWidgetNames(new QPlainTextEdit, "changedLines", tr("Source lines that changed"))) {
  changes_->setReadOnly(true);
  changes_->setFont(getCodeFont());
  changes_->setFrameShape(QFrame::NoFrame);
  changes_->setLineWrapMode(QPlainTextEdit::NoWrap);
  setLayout(makeColumnLayout({makeSplitter(
      Qt::Vertical,
      {{makeSplitter(Qt::Horizontal, {{sides_[0].card, 1}, {sides_[1].card, 1}}), 45},
       {makeFrame("card", makeColumnLayout({changes_}, 0, makeUniformMargins(5))), 55}})}));
}

void StepCodeView::setStep(const Series& series, std::size_t step) {
  for (std::size_t side = 0; side < sides_.size(); ++side) {
    const StepLoops& loops = series.steps[step - 1 + side].loops;
    sides_[side].name->setText(toQString(formatStepLabel(series, step - 1 + side)));
    sides_[side].note->setText(toQString(formatLoopsNote(loops)));
    sides_[side].loops->setGrid(toMetricGrid(buildLoopsGrid(loops)));
    sides_[side].loops->setVisible(!loops.loops.empty());
  }
  listChanges(series.steps[step].source);
}

void StepCodeView::listChanges(const SourceChanges& changes) {
  changes_->clear();
  changes_->parentWidget()->setMaximumHeight(changes.files.empty() ? convertLinesToPixels(3.5)
                                                                   : QWIDGETSIZE_MAX);
  QTextCursor cursor = changes_->textCursor();
  const auto addLine = [&](const QString& text, const QFont& font, const QBrush& background) {
    if (!cursor.atStart()) cursor.insertBlock();
    QTextBlockFormat block;
    block.setBackground(background);
    cursor.setBlockFormat(block);
    QTextCharFormat characters;
    characters.setFont(font);
    cursor.insertText(text, characters);
  };
  cursor.beginEditBlock();
  if (changes.files.empty()) addLine(toQString(explainNoChangedLines(changes)), getUiFont(), {});
  for (const FileChanges& file : changes.files) {
    addLine(toQString(formatChangedFileTitle(file)), getUiFont(1, true), {});
    for (const std::vector<std::string>& row : buildChangedLinesGrid(file).rows) {
      const QBrush background = row[0].empty()   ? applyOpacity(getTheme().green, 0.2)
                                : row[1].empty() ? applyOpacity(getTheme().vermilion, 0.2)
                                                 : QBrush();
      addLine(toQString(row[0]).rightJustified(4) + toQString(row[1]).rightJustified(5) + " " +
                  toQString(row[2]).replace('\t', "    "),
              getCodeFont(), background);
    }
  }
  cursor.endEditBlock();
  changes_->moveCursor(QTextCursor::Start);
}

}  // namespace stallscope
