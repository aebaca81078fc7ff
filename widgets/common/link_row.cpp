#include "widgets/common/link_row.h"

#include <QPoint>
#include <QSize>

namespace stallscope {

LinkRow::LinkRow(std::vector<QToolButton*> links) : links_(std::move(links)) {
  for (QToolButton* link : links_) {
    link->setParent(this);
    link->show();
  }
}

void LinkRow::reflow() {
  QPoint position;
  int bottom = 0;
  for (QToolButton* link : links_) {
    if (link->isHidden()) continue;
    const QSize size = link->sizeHint();
    if (position.x() > 0 && position.x() + size.width() > width()) position = {0, bottom};
    link->setGeometry({position, size});
    position.rx() += size.width();
    bottom = position.y() + size.height();
  }
  setFixedHeight(bottom);
}

}  // namespace stallscope
