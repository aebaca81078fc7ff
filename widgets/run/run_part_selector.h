#pragma once

#include <QComboBox>
#include <vector>

#include "core/analysis/runs/run_summary.h"

namespace stallscope {

/// Chooses the whole run, its steady state, or one of its ranges.
class RunPartSelector : public QComboBox {
  Q_OBJECT

 public:
  RunPartSelector();

  /// Shows the part of `summary` as current. The choices come from the last summary of a whole run.
  void setSummary(const RunSummary& summary);

 signals:
  void partSelected(const stallscope::RunPart& part);

 private:
  void addPart(const QString& label, RunPart part);

  std::vector<RunPart> parts_;  ///< Parallel to the items, except for a trailing dragged interval.
};

}  // namespace stallscope
