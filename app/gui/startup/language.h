#pragma once

#include <QString>

namespace stallscope {

/// "en", "de" or "zh_CN" for a code such as "de_AT" or "zh"; empty if there is no such translation.
QString findSupportedLanguage(const QString& code);

/// Installs the translations for Qt, the GUI and core. An empty `code` selects the system language.
void applyLanguage(const QString& code);

}  // namespace stallscope
