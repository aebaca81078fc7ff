#pragma once

#include <QFrame>
#include <QLabel>
#include <QResizeEvent>
#include <QToolButton>
#include <vector>

#include "core/base/notice.h"
#include "widgets/common/controls.h"

namespace stallscope {

/// Warnings about the displayed data, on one line until the user expands them.
class NoticeStrip : public QFrame {
  Q_OBJECT

 public:
  NoticeStrip();
  /// Hidden if there are none.
  void setNotices(const std::vector<Notice>& notices);

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { setExpanded(!all_->isHidden()); }

 private:
  void setExpanded(bool expanded);

  int noticeCount_ = 0;
  ElidedLabel* first_;
  QLabel* all_;
  QToolButton* toggle_;
};

}  // namespace stallscope
