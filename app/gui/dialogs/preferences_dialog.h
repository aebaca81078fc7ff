#pragma once

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QString>
#include <QWidget>
#include <vector>

#include "app/gui/dialogs/form_dialog.h"
#include "app/gui/state/settings.h"
#include "core/config/config.h"

namespace stallscope {

class PreferencesDialog : public FormDialog {
  Q_OBJECT

 public:
  PreferencesDialog(const Preferences& preferences, std::vector<LimitInfo> limits, QWidget* parent);
  Preferences getPreferences() const;

  /// Pairs of a display label and the value stored in Preferences.
  using Choices = std::vector<std::pair<QString, QString>>;
  static Choices getThemeChoices();
  static Choices getLanguageChoices();

 private:
  QWidget* buildGeneralTab(const Preferences& preferences);
  QWidget* buildThresholdsTab(const Preferences& preferences);

  std::vector<LimitInfo> limits_;
  std::vector<QDoubleSpinBox*> limitFields_;
  QComboBox* theme_ = nullptr;
  QComboBox* language_ = nullptr;
  QComboBox* decimalMark_ = nullptr;
  QPlainTextEdit* sourceDirectories_ = nullptr;
  QLineEdit* editor_ = nullptr;
  QSpinBox* maxReasons_ = nullptr;
  QSpinBox* maxLines_ = nullptr;
};

}  // namespace stallscope
