#pragma once

#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QString>
#include <vector>

#include "core/metrics/evidence.h"
#include "core/performance_model/occupancy.h"
#include "widgets/charts/bar_chart.h"

namespace stallscope {

/// What occupancy would be with another block size, register count or amount of shared memory.
class OccupancyChart : public BarChart {
  Q_OBJECT

 public:
  OccupancyChart();
  void setModel(const OrMissing<OccupancyModel>& model);
  /// The response to resourcesChanged().
  void setOccupancy(const Occupancy& occupancy);

 signals:
  void resourcesChanged(const stallscope::OccupancyModel& model,
                        const stallscope::KernelResources& resources);

 private:
  struct Input {
    int KernelResources::* field;
    QSlider* slider;
    QSpinBox* number;
    QLabel* label;
    QString title;
  };
  void addInput(QGridLayout* grid, const char* id, const QString& label,
                int KernelResources::* field, int minimum, int step);
  void resetInputs();
  void emitResources();

  OccupancyModel model_;
  std::vector<Input> inputs_;
  QLabel* result_;
  QLabel* reported_;
  bool ignoreSignals_ = false;
};

}  // namespace stallscope
