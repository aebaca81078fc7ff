#include "widgets/common/missing_view.h"

#include <algorithm>

#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"

namespace stallscope {

const Missing* findMissingData(std::span<const Missing> missing, std::string_view neededFor) {
  const auto found = std::ranges::find(missing, neededFor, &Missing::neededFor);
  return found == missing.end() ? nullptr : &*found;
}

MissingView::MissingView()
    : title_(makeWrappedLabel(TextRole::Title)),
      reason_(setWidgetNames(makeWrappedLabel(TextRole::Muted), "missingReason")),
      command_(new CommandBox),
      buttons_(makeRowLayout({{}, {}})) {
  title_->setAlignment(Qt::AlignCenter);
  reason_->setAlignment(Qt::AlignCenter);
  QBoxLayout* text = makeColumnLayout({{}, title_, reason_, command_, buttons_, {}});
  setLayout(makeRowLayout({{}, {text, 10}, {}}, 0, {0, kPadding, 0, kPadding}));
}

void MissingView::showExplanation(const Missing& missing, const QString& title) {
  showExplanation(toQString(missing.reason), title);
  command_->setCommand(toQString(missing.command));
  command_->setVisible(!missing.command.empty());
}

void MissingView::showExplanation(const QString& reason, const QString& title) {
  setOptionalText(title_, title);
  reason_->setText(reason);
  command_->hide();
}

void MissingView::addButton(QWidget* button) {
  buttons_->insertWidget(buttons_->count() - 1, button);
}

}  // namespace stallscope
