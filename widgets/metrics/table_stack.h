#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QString>
#include <QWidget>
#include <cstddef>
#include <vector>

#include "widgets/metrics/grid_view.h"

namespace stallscope {

struct TitledGrid {
  QString title;
  MetricGrid grid;
};

/// Tables below one another, each at its full height.
class TableStack : public QWidget {
 public:
  TableStack();
  /// Scrolls to the table at `currentIndex`.
  void setTables(std::vector<TitledGrid> tables, std::size_t currentIndex);
  /// The selected rows, or all if none is selected, as tab-separated text.
  QString formatClipboardText() const;

 private:
  struct Section {
    QLabel* title = nullptr;
    GridView* grid = nullptr;
  };
  void addSection();

  QBoxLayout* column_;
  QScrollArea* scrollArea_;
  std::vector<Section> sections_;  ///< Those from `tableCount_` are hidden, and kept for reuse.
  std::size_t tableCount_ = 0;
};

}  // namespace stallscope
