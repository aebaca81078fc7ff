#pragma once

#include <QPlainTextEdit>
#include <QWidget>
#include <array>
#include "core/analysis/series/series.h"
#include "widgets/common/controls.h"
#include "widgets/metrics/grid_view.h"

namespace stallscope {

/// Two adjacent steps: their loops side by side, and the source lines that changed.
class StepCodeView : public QWidget {
  Q_OBJECT

 public:
  StepCodeView();

  /// Shows `step` and the one before it.
  void setStep(const Series& series, std::size_t step);

 private:
  struct Side {
    Side();

    ElidedLabel* name;
    ElidedLabel* note;
    GridView* loops;
    QWidget* card;
  };

  void listChanges(const SourceChanges& changes);

  std::array<Side, 2> sides_;
  QPlainTextEdit* changes_;
};

}  // namespace stallscope
