#include "widgets/common/notice_strip.h"

#include <QStringList>

#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

NoticeStrip::NoticeStrip()
    : first_(new ElidedLabel(TextRole::Body)),
      all_(setWidgetNames(makeWrappedLabel(TextRole::Body), "notices")),
      toggle_(makeLinkButton()) {
  setProperty("role", "notice");

  setAccessibleName(tr("Notices"));
  setLayout(makeRowLayout({makePlainLabel(TextRole::Strong, "⚠"), {first_, 1}, {all_, 1}, toggle_},
                          kGap, {10, 4, 6, 4}));
  connect(toggle_, &QToolButton::clicked, this, [this] { setExpanded(all_->isHidden()); });
  hide();
}

void NoticeStrip::setNotices(const std::vector<Notice>& notices) {
  constexpr int kMaxVisibleNotices = 12;
  QStringList texts;
  for (const Notice& notice : notices) texts << toQString(notice.text.toString());
  texts.removeDuplicates();
  noticeCount_ = static_cast<int>(texts.size());
  first_->setText(texts.value(0));
  if (noticeCount_ > kMaxVisibleNotices) texts = texts.first(kMaxVisibleNotices) << "…";
  all_->setText(noticeCount_ > 1 ? "• " + texts.join("\n• ") : texts.value(0));
  setExpanded(false);
  setVisible(noticeCount_ > 0);
}

void NoticeStrip::setExpanded(bool expanded) {
  first_->setVisible(!expanded);
  all_->setVisible(expanded);
  toggle_->setVisible(expanded || noticeCount_ > 1 ||
                      !first_->fitsOneLine(width() - convertLinesToPixels(3)));
  toggle_->setText(expanded           ? tr("Less")
                   : noticeCount_ > 1 ? tr("%1 more").arg(noticeCount_ - 1)
                                      : tr("More"));
}

}  // namespace stallscope
