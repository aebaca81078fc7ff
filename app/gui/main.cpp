#include <QApplication>
#include <QBuffer>
#include <QObject>
#include <QString>
#include <exception>
#include <iostream>
#include <string_view>

#include "app/gui/startup/desktop.h"
#include "app/gui/startup/start_options.h"
#include "app/gui/state/session.h"
#include "app/gui/window/commands.h"
#include "core/base/error_message.h"
#include "core/base/utf8.h"
#include "core/export/file/output_file.h"

namespace stallscope {
namespace {

constexpr int kInvalidInputExitCode = 2;

/// Logs all messages except the offscreen platform's warnings about unsupported features.
void filterOffscreenMessages(QtMsgType /*type*/, const QMessageLogContext& /*context*/,
                             const QString& message) {
  if (!message.startsWith("This plugin does not support"))
    std::cerr << message.toStdString() << '\n';
}

/// --screenshot, --help and --version need no display.
void selectOffscreenPlatformIfPossible(int argumentCount, char** arguments) {
  if (qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) return;
  for (int index = 1; index < argumentCount; ++index) {
    const std::string_view argument = arguments[index];
    if (argument.starts_with("--screenshot") || argument == "--help" || argument == "-h" ||
        argument == "--version") {
      qputenv("QT_QPA_PLATFORM", "offscreen");
      qInstallMessageHandler(filterOffscreenMessages);
    }
  }
}

int saveScreenshot(Desktop& desktop, const QString& path) {
  int status = 0;
  const auto reportError = [&status](const QString& message) {
    std::cerr << "stallscope: " << toPrintable(message.simplified().toStdString()) << '\n';
    status = kInvalidInputExitCode;
  };
  const QObject connectionContext;
  QObject::connect(&desktop.getSession(), &Session::failed, &connectionContext, reportError);
  QObject::connect(&desktop.getWindow().getCommands(), &Commands::failed, &connectionContext,
                   reportError);
  Desktop::waitUntilIdle();
  if (desktop.getSession().isInput(path)) {
    reportError(path + ": is an input, and inputs are never written to");
    return status;
  }
  QBuffer pngBuffer;
  desktop.getWindow().grab().save(&pngBuffer, "PNG");
  writeFileAtomically(path.toStdString(), pngBuffer.data().toStdString());
  return status;
}

int runWindow() {
  StartOptions options = parseStartOptions(QApplication::arguments());
  if (!options.helpOrVersion.isEmpty()) {
    std::cout << options.helpOrVersion.toStdString();
    return 0;
  }
  if (!options.screenshot.isEmpty() && !options.size.isValid()) options.size = {1280, 720};
  Desktop desktop(options);
  return options.screenshot.isEmpty() ? QApplication::exec()
                                      : saveScreenshot(desktop, options.screenshot);
}

}  // namespace
}  // namespace stallscope

int main(int argc, char** argv) {
  stallscope::removeUnfinishedOutputsOnSignals();
  stallscope::selectOffscreenPlatformIfPossible(argc, argv);
  const QApplication application(argc, argv);
  QApplication::setApplicationName("Stallscope");
  try {
    return stallscope::runWindow();
  } catch (const std::exception& error) {
    std::cerr << "stallscope: " << stallscope::formatErrorMessage(error) << '\n';
    return stallscope::kInvalidInputExitCode;
  }
}
