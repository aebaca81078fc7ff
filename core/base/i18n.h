#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>
#include <string_view>

namespace stallscope {

using Translator = std::string (*)(std::string_view sourceText);

/// The GUI installs a translator. The CLI never does, so its output is stable.
void setTranslator(Translator translator);

/// The translation of a text from YAML, or of a literal that i18nMark() marked.
std::string translateText(std::string_view sourceText);

/// Marks a literal for extraction where it is translated later.
constexpr std::string_view i18nMark(std::string_view sourceText) { return sourceText; }

std::string translateAndFormat(std::string_view sourceText, fmt::format_args arguments);

/// Translates a literal and fills its {0}, {1} placeholders.
template <typename... Arguments>
std::string i18n(std::string_view sourceText, const Arguments&... arguments) {
  return translateAndFormat(sourceText, fmt::make_format_args(arguments...));
}

/// Text that is translated lazily on each use, so that it follows a change of language.
class Message {
 public:
  Message() = default;
  /// For text that needs no further translation.
  Message(std::string text) : render_([text = std::move(text)] { return text; }) {}
  Message(const char* text) : Message(std::string(text)) {}
  explicit Message(std::function<std::string()> render) : render_(std::move(render)) {}

  std::string toString() const { return render_ ? render_() : std::string(); }
  operator std::string() const { return toString(); }

 private:
  std::function<std::string()> render_;
};

/// A Message stores its arguments, so string views are copied.
template <typename Argument>
using Owned =
    std::conditional_t<std::is_convertible_v<Argument, std::string_view>, std::string, Argument>;

/// As i18n(), but translated and filled when it is shown. An argument may be a message too.
template <typename... Arguments>
Message i18nLater(std::string_view sourceText, const Arguments&... arguments) {
  return Message(
      std::function<std::string()>([sourceText, ... captured = Owned<Arguments>(arguments)] {
        return i18n(sourceText, captured...);
      }));
}

}  // namespace stallscope

template <>
struct fmt::formatter<stallscope::Message> : fmt::formatter<std::string> {
  auto format(const stallscope::Message& message, fmt::format_context& context) const {
    return fmt::formatter<std::string>::format(message.toString(), context);
  }
};
