#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QLayout>
#include <QPaintDevice>
#include <QString>
#include <QStringList>
#include <QToolButton>
#include <QVariant>
#include <QWidget>
#include <string>
#include <vector>

#include "core/base/value.h"
#include "core/metrics/evidence.h"
#include "core/presentation/page/data_table.h"
#include "widgets/common/missing_view.h"

namespace stallscope {

/// The numbers of a chart, as they are saved. A cell is a text, a number, or empty.
struct ChartData {
  QStringList columns;
  std::vector<QVariantList> rows;
};

inline QVariant toChartCell(Value value) {
  return value.isNumber() ? value.getNumber() : QVariant();
}

/// A titled card that holds a chart, or a placeholder message, and saves the chart.
class ChartCard : public QFrame {
  Q_OBJECT

 public:
  /// `id` is the object name and the suggested file name.
  ChartCard(const char* id, const QString& title);

  void showExplanation(const Missing& missing);
  void showExplanation(const QString& reason);
  void setNote(const QString& note);
  /// Adds a widget beside the title, which is hidden along with the chart.
  void addControl(QWidget* control);
  /// Adds a control that stays visible without a chart, since it selects the chart's data.
  void addSelector(QWidget* selector);
  /// Adds widgets to the left of the chart, which are hidden along with it.
  void addSidePanel(QLayout* panel);
  bool isChartVisible() const { return !body_->isHidden(); }

  virtual ChartData getChartData() const = 0;
  DataTable getDataTable() const;
  std::string renderPng() const;
  std::string renderSvg() const;

 protected:
  void setCanvas(QWidget* canvas);
  void showChart(const QString& note, int height);
  virtual void paintVectors(QPaintDevice& device) const;

 private:
  void setChartVisible(bool visible);

  QWidget* canvas_ = nullptr;
  QWidget* body_;
  QBoxLayout* bodyRow_;
  MissingView* missing_;
  QLabel* note_;
  QWidget* controls_;
  QBoxLayout* controlRow_;
  QBoxLayout* titleRow_;
};

}  // namespace stallscope
