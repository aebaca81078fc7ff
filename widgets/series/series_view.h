#pragma once

#include <QLabel>
#include <QLayout>
#include <QTabWidget>
#include <QToolButton>
#include <QWidget>
#include <memory>
#include <optional>
#include <vector>
#include "core/analysis/series/series.h"
#include "widgets/charts/bar_chart.h"
#include "widgets/common/notice_strip.h"
#include "widgets/roofline/roofline_chart.h"
#include "widgets/series/step_annotation_editor.h"
#include "widgets/series/step_code_view.h"
#include "widgets/series/step_tables_view.h"

namespace stallscope {

/// Compares successive versions of one kernel.
class SeriesView : public QWidget {
  Q_OBJECT

 public:
  SeriesView();

  /// `annotations` has an entry for each step.
  void setSeries(std::shared_ptr<const Series> series, std::vector<Annotation> annotations);
  StepTablesView& getTablesView() { return *tables_; }

 signals:
  void stepOpened(std::size_t step);
  void removeRequested(std::size_t step);
  /// Requests swapping `step` with `step + 1`.
  void swapRequested(std::size_t step);
  void clearRequested();
  void annotationEdited(std::size_t step, const QString& name, const QString& note);

 private:
  QLayout* buildStepButtons();
  void drawTimeChart();
  void selectStep(std::size_t step);

  std::shared_ptr<const Series> series_;
  std::vector<Annotation> annotations_;
  std::size_t step_ = 0;
  std::optional<std::size_t> nextStep_;  ///< The selected step's index after a pending edit.
  ElidedLabel* headline_;
  GridView* steps_;
  StepAnnotationEditor* annotationEditor_;
  QToolButton* earlier_;
  QToolButton* later_;
  NoticeStrip* notices_;
  QTabWidget* tabs_;
  BarChart* time_;
  GridView* findings_;
  QLabel* noFindings_;
  RooflineChart* path_;
  StepTablesView* tables_;
  StepCodeView* code_;
};

}  // namespace stallscope
