#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QString>
#include <QWidget>
#include <span>
#include <string_view>

#include "core/metrics/evidence.h"
#include "widgets/common/command_box.h"

namespace stallscope {

/// The entry of `missing` for the result `neededFor`; null if there is none.
const Missing* findMissingData(std::span<const Missing> missing, std::string_view neededFor);

/// Placeholder for a missing result: shows the reason and the command that collects it.
class MissingView : public QWidget {
 public:
  MissingView();
  void showExplanation(const Missing& missing, const QString& title = {});
  void showExplanation(const QString& reason, const QString& title = {});
  /// Adds a button below the text.
  void addButton(QWidget* button);

 private:
  QLabel* title_;
  QLabel* reason_;
  CommandBox* command_;
  QBoxLayout* buttons_;
};

}  // namespace stallscope
