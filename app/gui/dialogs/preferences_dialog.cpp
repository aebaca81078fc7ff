#include "app/gui/dialogs/preferences_dialog.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QFormLayout>
#include <QLocale>
#include <QPushButton>
#include <QTabWidget>
#include <algorithm>
#include <cmath>

#include "core/read/read_report.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

constexpr int kLimitDecimals = 3;

/// Shows no trailing zeros: ten as "10.000" would read as ten thousand in German.
class ThresholdBox : public QDoubleSpinBox {
 public:
  QString textFromValue(double value) const override {
    QLocale ungroupedLocale = locale();
    ungroupedLocale.setNumberOptions(QLocale::OmitGroupSeparator);
    return ungroupedLocale.toString(value, 'f', QLocale::FloatingPointShortest);
  }
};

QComboBox* makePreferenceComboBox(const QString& name, const PreferencesDialog::Choices& choices,
                                  const QString& current) {
  QComboBox* box = makeComboBox(name);
  for (const auto& [label, value] : choices) box->addItem(label, value);
  box->setCurrentIndex(std::max(0, box->findData(current)));
  return box;
}

QSpinBox* makeFoldCountSpinBox(int count) {
  auto* box = new QSpinBox;
  box->setButtonSymbols(QAbstractSpinBox::NoButtons);
  box->setRange(1, 999);
  box->setValue(count);
  return box;
}

}  // namespace

PreferencesDialog::PreferencesDialog(const Preferences& preferences, std::vector<LimitInfo> limits,
                                     QWidget* parent)
    : FormDialog(tr("Preferences"), parent), limits_(std::move(limits)) {
  auto* tabs = new QTabWidget;
  tabs->addTab(buildGeneralTab(preferences), tr("General"));
  tabs->addTab(buildThresholdsTab(preferences), tr("Thresholds"));
  setContent(makeColumnLayout({tabs}));
  resize(convertLinesToPixels(42), convertLinesToPixels(30));
}

PreferencesDialog::Choices PreferencesDialog::getThemeChoices() {
  return {{tr("Follow the system"), ""}, {tr("Light"), "light"}, {tr("Dark"), "dark"}};
}

PreferencesDialog::Choices PreferencesDialog::getLanguageChoices() {
  const QString modelTranslatedLabel = tr("%1 (model-translated)");
  return {{tr("Follow the system"), ""},
          {"English", "en"},
          {modelTranslatedLabel.arg("Deutsch"), "de"},
          {modelTranslatedLabel.arg("简体中文"), "zh_CN"}};
}

QWidget* PreferencesDialog::buildGeneralTab(const Preferences& preferences) {
  theme_ = makePreferenceComboBox(tr("Theme"), getThemeChoices(), preferences.theme);
  language_ = makePreferenceComboBox(tr("Language"), getLanguageChoices(), preferences.language);
  decimalMark_ =
      makeComboBox(tr("Decimal mark in text files"), {tr("Detect"), tr("Point"), tr("Comma")});
  decimalMark_->setCurrentIndex(static_cast<int>(preferences.decimalMark));
  sourceDirectories_ = new QPlainTextEdit(preferences.sourceDirectories.join('\n'));
  sourceDirectories_->setPlaceholderText(tr("One folder on each line"));
  sourceDirectories_->setTabChangesFocus(true);
  editor_ = setWidgetNames(new QLineEdit(preferences.editorCommand), "editorCommand");
  editor_->setPlaceholderText("code --goto {file}:{line}");
  maxReasons_ = setWidgetNames(makeFoldCountSpinBox(preferences.maxReasons), "maxReasons");
  maxLines_ = makeFoldCountSpinBox(preferences.maxLines);

  auto* page = new QWidget;
  auto* form = new QFormLayout(page);
  form->setContentsMargins(0, kPadding, 0, 0);
  form->addRow(tr("Theme"), theme_);
  form->addRow(tr("Language"), language_);
  form->addRow(tr("Source folders"), sourceDirectories_);
  form->addRow(tr("Editor command"), editor_);
  form->addRow(tr("Stall reasons before “other”"), maxReasons_);
  form->addRow(tr("Source lines before “other”"), maxLines_);
  form->addRow(tr("Decimal mark in text files"), decimalMark_);
  return page;
}

QWidget* PreferencesDialog::buildThresholdsTab(const Preferences& preferences) {
  QBoxLayout* rows = makeColumnLayout({}, kGap, {0, kPadding, kGap, 0});
  for (const LimitInfo& limit : limits_) {
    QDoubleSpinBox* field =
        setWidgetNames(new ThresholdBox, limit.name.c_str(), toQString(limit.description));
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field->setDecimals(kLimitDecimals);
    field->setRange(0, 1e12);
    field->setFixedWidth(convertLinesToPixels(7));
    field->setAlignment(Qt::AlignRight);
    field->setFocusPolicy(Qt::StrongFocus);
    const auto configured = preferences.limits.find(limit.name);
    field->setValue(configured != preferences.limits.end() ? configured->second : limit.value);
    rows->addLayout(makeRowLayout(
        {{makeColumnLayout({makeWrappedLabel(TextRole::Body, toQString(limit.description)),
                            makePlainLabel(TextRole::Muted, toQString(limit.name))},
                           0),
          1},
         field}));
    limitFields_.push_back(field);
  }
  auto* reset = new QPushButton(tr("Reset all thresholds"));
  reset->setAutoDefault(false);
  connect(reset, &QPushButton::clicked, this, [this] {
    for (std::size_t index = 0; index < limits_.size(); ++index)
      limitFields_[index]->setValue(limits_[index].value);
  });
  rows->addLayout(makeRowLayout({{}, reset}));
  return makeScrollArea(rows);
}

Preferences PreferencesDialog::getPreferences() const {
  Preferences configured{
      .theme = theme_->currentData().toString(),
      .language = language_->currentData().toString(),
      .sourceDirectories = sourceDirectories_->toPlainText().split('\n', Qt::SkipEmptyParts),
      .editorCommand = editor_->text().trimmed(),
      .maxReasons = maxReasons_->value(),
      .maxLines = maxLines_->value(),
      .decimalMark = static_cast<DecimalMark>(decimalMark_->currentIndex())};
  for (std::size_t index = 0; index < limits_.size(); ++index) {
    const double value = limitFields_[index]->value();
    if (std::abs(value - limits_[index].value) > 0.6 * std::pow(10, -kLimitDecimals))
      configured.limits[limits_[index].name] = value;
  }
  return configured;
}

}  // namespace stallscope
