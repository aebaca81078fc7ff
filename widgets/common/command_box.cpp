#include "widgets/common/command_box.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>
#include <QToolButton>

#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/theme.h"

namespace stallscope {

CommandBox::CommandBox(const QString& command) : label_(makeWrappedLabel(TextRole::Body)) {
  setProperty("role", "code");
  label_->setFont(getCodeFont());
  label_->setTextInteractionFlags(Qt::NoTextInteraction);
  QToolButton* copy =
      setWidgetNames(makeLinkButton(tr("Copy")), "copyCommand", tr("Copy the command"));
  setLayout(makeRowLayout({{label_, 1}, copy}, kGap, {10, 5, 6, 5}));
  connect(copy, &QToolButton::clicked, this, [this, copy] {
    QGuiApplication::clipboard()->setText(command_);
    copy->setText(tr("Copied"));
    QTimer::singleShot(1500, copy, [copy] { copy->setText(tr("Copy")); });
  });
  setCommand(command);
}

void CommandBox::setCommand(const QString& command) {
  command_ = command;
  // A line may break after a comma of a list of metrics, but not inside a flag or a path.
  label_->setText(
      QString(command).replace(',', ",\u200b").replace('-', "-\u2060").replace('/', "/\u2060"));
}

}  // namespace stallscope
