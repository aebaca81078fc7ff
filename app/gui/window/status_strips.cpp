#include "app/gui/window/status_strips.h"

#include <QProgressBar>
#include <QToolButton>
#include <algorithm>

#include "core/base/format.h"
#include "core/base/paths.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"

namespace stallscope {

MessageStrip::MessageStrip() : text_(setWidgetNames(makeWrappedLabel(TextRole::Body), "errors")) {
  setProperty("role", "notice");
  setAccessibleName(tr("Errors"));
  QToolButton* dismiss = makeLinkButton(tr("Dismiss"));
  setLayout(makeRowLayout({makePlainLabel(TextRole::Strong, "⚠"), {text_, 1}, dismiss}, kGap,
                          {kPadding, 6, 6, 6}));
  connect(dismiss, &QToolButton::clicked, this, &MessageStrip::clear);
  hide();
}

void MessageStrip::add(const QString& message) {
  constexpr qsizetype kMaxMessageLength = 900;
  if (!messages_.contains(message.left(kMaxMessageLength)))
    messages_ << message.left(kMaxMessageLength);
  showMessages();
}

void MessageStrip::removeMessagesForPath(const QString& path) {
  const auto isAboutPath = [&](const QString& message) {
    return message.startsWith(path + ':') || message.startsWith(path + '/');
  };
  if (messages_.removeIf(isAboutPath) > 0) showMessages();
}

void MessageStrip::showMessages() {
  constexpr qsizetype kMaxVisibleMessages = 4;
  QStringList visibleMessages = messages_.last(std::min(messages_.size(), kMaxVisibleMessages));
  if (messages_.size() > kMaxVisibleMessages)
    visibleMessages << tr("Earlier errors: %1").arg(messages_.size() - kMaxVisibleMessages);
  text_->setText(visibleMessages.join('\n'));
  text_->setToolTip(messages_.size() > kMaxVisibleMessages ? makePlainToolTip(messages_.join('\n'))
                                                           : "");
  setVisible(!messages_.isEmpty());
}

void MessageStrip::clear() {
  messages_.clear();
  showMessages();
}

ProgressStrip::ProgressStrip(ReportLoader& loader) {
  auto* label = new ElidedLabel(TextRole::Muted);
  auto* bar = setWidgetNames(new QProgressBar, "progress", tr("Progress"));
  QToolButton* cancel = setWidgetNames(makeLinkButton(tr("Cancel")), "cancelLoading");
  bar->setTextVisible(false);
  setLayout(makeRowLayout({{label, 1}, {bar, 2}, cancel}));
  hide();
  connect(cancel, &QToolButton::clicked, &loader, &ReportLoader::cancel);
  connect(&loader, &ReportLoader::finished, this, &QWidget::hide);
  connect(&loader, &ReportLoader::progressed, this,
          [this, label, bar](const QString& path, double fraction) {
            label->setText(tr("Reading %1").arg(toQString(getBaseName(path.toStdString()))));
            bar->setValue(qRound(100 * fraction));
            show();
          });
}

}  // namespace stallscope
