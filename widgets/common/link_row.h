#pragma once

#include <QResizeEvent>
#include <QToolButton>
#include <QWidget>
#include <vector>

namespace stallscope {

/// Buttons side by side. Those that do not fit move to the next line.
class LinkRow : public QWidget {
 public:
  explicit LinkRow(std::vector<QToolButton*> links);
  /// Call it after links were shown, hidden or renamed.
  void reflow();

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { reflow(); }

 private:
  std::vector<QToolButton*> links_;
};

}  // namespace stallscope
