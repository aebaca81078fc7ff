#include "app/gui/startup/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <string>
#include <string_view>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/read/nvidia/report/wire.h"

namespace stallscope {
namespace {

std::string translateCoreText(std::string_view english) {
  return QCoreApplication::translate("core", std::string(english).c_str()).toStdString();
}

QString detectSystemLanguage() {
  for (const QString& code : QLocale::system().uiLanguages()) {
    if (QString language = findSupportedLanguage(code); !language.isEmpty()) return language;
  }
  return "en";
}

}  // namespace

QString findSupportedLanguage(const QString& code) {
  const QLocale locale(code);
  if (locale.language() == QLocale::English) return "en";
  if (locale.language() == QLocale::German) return "de";
  return locale.script() == QLocale::SimplifiedChineseScript ? "zh_CN" : "";
}

void applyLanguage(const QString& code) {
  constexpr const char* kName = "language";
  for (QTranslator* old : qApp->findChildren<QTranslator*>(kName)) {
    QCoreApplication::removeTranslator(
        old);  // First, and under Qt's lock: workers may be translating.
    delete old;
  }
  const QString language = code.isEmpty() ? detectSystemLanguage() : findSupportedLanguage(code);
  const bool english = language.isEmpty() || language == "en";
  setTranslator(english ? nullptr : &translateCoreText);
  setDecimalComma(language == "de");
  if (english) return;
  for (const QString& prefix : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                QString(":/translations/stallscope_")}) {
    auto* translator = new QTranslator(qApp);
    translator->setObjectName(kName);
    if (translator->load(prefix + language + ".qm"))
      QCoreApplication::installTranslator(translator);
  }
}

}  // namespace stallscope
