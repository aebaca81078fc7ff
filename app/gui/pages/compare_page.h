#pragma once

#include <QComboBox>
#include <cstdint>
#include <optional>
#include "app/gui/pages/tab_page.h"
#include "core/analysis/compare/compare.h"
#include "core/analysis/compare/matching.h"
#include "widgets/compare/compare_view.h"
#include "widgets/run/run_compare_view.h"
#include "widgets/series/series_view.h"

namespace stallscope {

/// The selected launch against the baseline, its run against the baseline's, or the series.
class ComparePage : public TabPage {
  Q_OBJECT

 public:
  using TabPage::TabPage;
  /// Empty unless the page displays two runs.
  const std::optional<Query<RunComparison>>& getDisplayedRunQuery() const { return runQuery_; }

 signals:
  void openRequested();
  /// The launch of a step is now selected.
  void stepSelected();

 protected:
  QWidget* buildView() override;
  void refresh() override;

 private:
  enum class Mode : std::uint8_t { Launches, Series, Runs };

  void populatePairList();
  void connectSeries();
  void refreshSeries();
  void refreshRuns(const std::vector<RunPair>& pairs, const std::vector<Notice>& notices);
  /// Lists the available modes, and returns the one to display.
  Mode updateModeSelector(bool hasRunPairs);
  void refreshLaunches();
  void fetchStepTables();
  void openStep(std::size_t step);
  void selectPair(int pair);

  CompareView* view_ = nullptr;
  SeriesView* seriesView_ = nullptr;
  RunCompareView* runView_ = nullptr;
  QComboBox* mode_ = nullptr;
  bool prefersRuns_ = false;
  std::optional<Query<RunComparison>> runQuery_;
  std::shared_ptr<const Matching> pairs_;  ///< Null until computed.
  ResultSlot comparison_{getSession().getResultCache(), this};
  ResultSlot matching_{getSession().getResultCache(), this};
  ResultSlot runComparison_{getSession().getResultCache(), this};
  ResultSlot series_{getSession().getResultCache(), this};
  ResultSlot stepTables_{getSession().getResultCache(), this};
};

}  // namespace stallscope
