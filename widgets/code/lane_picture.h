#pragma once

#include <QWidget>

#include "core/profile/accesses/lane_map.h"

namespace stallscope {

/// The threads of a warp, above the sectors or banks that they touch.
class LanePicture : public QWidget {
  Q_OBJECT

 public:
  LanePicture();

  /// Hidden if the map has no targets.
  void setMap(LaneMap map);
  QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QString formatCaption() const;
  std::vector<QRectF> computeTargetBoxes(const QRectF& strip) const;
  void paintTarget(QPainter& painter, const LaneTarget& target, const QRectF& box,
                   int maxWordCount) const;
  int computeMaxWordCount() const;

  LaneMap map_;
};

}  // namespace stallscope
