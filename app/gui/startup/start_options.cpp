#include "app/gui/startup/start_options.h"

#include <QCommandLineParser>
#include <QRegularExpression>
#include <stdexcept>

#include "app/gui/startup/language.h"
#include "app/gui/state/settings.h"
#include "app/gui/window/report_area.h"
#include "core/history/history_database.h"

namespace stallscope {
namespace {

void checkUsageCondition(bool condition, const QString& message) {
  if (!condition) throw std::runtime_error(message.toStdString());
}

}  // namespace

StartOptions parseStartOptions(const QStringList& arguments) {
  const QString views = ReportArea::getViewNames().join(", ");
  QCommandLineParser parser;
  parser.setApplicationDescription(
      "Find out why a GPU kernel is slow, on which line, and what to change.");
  parser.addPositionalArgument(
      "FILE", "Reports, folders, CSVs or a workspace; - is standard input.", "[FILE...]");
  parser.addOptions({{{"h", "help"}, "Print this help."},
                     {"version", "Print the version."},
                     {"view", "The tab to show: " + views + ".", "NAME"},
                     {"launch", "Select launch N of the first file, counted from 0.", "N"},
                     {"baseline", "Compare with this report.", "FILE"},
                     {"series", "Make the files a tuning series, in their order."},
                     {"config", "Your own tables and rules; may be repeated.", "DIR"},
                     {"source-root", "Where to look for source files; may be repeated.", "DIR"},
                     {"language", "en, de or zh_CN.", "CODE"},
                     {"theme", "light or dark.", "NAME"},
                     {"size", "The size of the window, such as 1280x720.", "WxH"},
                     {"demo", "Open the synthetic demo."},
                     {"screenshot", "Load, save a picture of the window, and exit.", "OUT.png"}});
  const bool parsed = parser.parse(arguments);
  checkUsageCondition(parsed, parser.errorText());

  StartOptions options{.files = parser.positionalArguments(),
                       .view = parser.value("view"),
                       .baseline = parser.value("baseline"),
                       .configPaths = parser.values("config"),
                       .sourceRoots = parser.values("source-root"),
                       .theme = parser.value("theme"),
                       .demo = parser.isSet("demo"),
                       .series = parser.isSet("series"),
                       .screenshot = parser.value("screenshot")};
  if (parser.isSet("version")) options.helpOrVersion = "stallscope " STALLSCOPE_VERSION "\n";
  if (parser.isSet("help")) options.helpOrVersion = parser.helpText();
  if (options.screenshot.isEmpty()) {
    options.settingsPath = Settings::getDefaultPath();
    options.historyPath = QString::fromStdString(getDefaultHistoryPath());
  }
  checkUsageCondition(!parser.isSet("view") || ReportArea::getViewNames().contains(options.view),
                      "--view takes one of: " + views);
  checkUsageCondition(!parser.isSet("theme") || options.theme == "light" || options.theme == "dark",
                      "--theme takes light or dark");
  if (parser.isSet("language")) {
    options.language = findSupportedLanguage(parser.value("language"));
    checkUsageCondition(!options.language.isEmpty(), "--language takes en, de or zh_CN");
  }
  if (parser.isSet("launch")) {
    bool isNumber = false;
    options.launch = parser.value("launch").toUInt(&isNumber);
    checkUsageCondition(isNumber, "--launch takes a position in the file, from 0");
  }
  if (parser.isSet("size")) {
    const auto size =
        QRegularExpression(R"(^([1-9]\d{2,3})x([1-9]\d{2,3})$)").match(parser.value("size"));
    checkUsageCondition(size.hasMatch(),
                        "--size takes a width and a height from 100 to 9999, such as 1280x720");
    options.size = {size.captured(1).toInt(), size.captured(2).toInt()};
  }
  return options;
}

}  // namespace stallscope
