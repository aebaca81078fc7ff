#include "core/base/i18n.h"

#include <fmt/format.h>

#include <atomic>

namespace stallscope {
namespace {
std::atomic<Translator> activeTranslator = nullptr;
}

void setTranslator(Translator translator) { activeTranslator = translator; }

std::string translateText(std::string_view sourceText) {
  const Translator translator = activeTranslator;
  return translator != nullptr && !sourceText.empty() ? translator(sourceText)
                                                      : std::string(sourceText);
}

std::string translateAndFormat(std::string_view sourceText, fmt::format_args arguments) {
  try {
    return fmt::vformat(translateText(sourceText), arguments);
  } catch (const fmt::format_error&) {
    return fmt::vformat(sourceText, arguments);  // The translation broke a placeholder.
  }
}

}  // namespace stallscope
