#pragma once

#include <gmock/gmock.h>

#include <QList>
#include <QString>
#include <QStringList>
#include <algorithm>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "app/gui/startup/desktop.h"
#include "app/gui/state/session.h"
#include "app/gui/window/main_window.h"
#include "tests/support/test_files.h"
#include "widgets/common/text.h"

namespace stallscope {

using testing::HasSubstr;
using testing::Not;

/// Fixture that drives the real main window with simulated user input.
class WindowTest : public testing::Test {
 protected:
  void SetUp() override { startApplication({}); }
  /// Restarts the application with `arguments`.
  void startApplication(const QStringList& arguments);

  MainWindow& getWindow() { return desktop_->getWindow(); }
  Session& getSession() { return desktop_->getSession(); }
  QString getPath(std::string_view name) const { return toQString(directory_.getPath(name)); }
  QString getHistoryPath() const { return getPath("data/stallscope/history.sqlite"); }
  QString writeFile(std::string_view name, std::string_view content) const {
    return toQString(directory_.writeFile(name, content));
  }

  /// Returns the widget with object name `name`, preferring a visible one. Throws if there is none.
  template <typename Widget>
  Widget& findWidget(const char* name) {
    const QList<Widget*> found = getWindow().findChildren<Widget*>(name);
    if (found.isEmpty()) throw std::runtime_error(std::string("no widget ") + name);
    const auto visible = std::find_if(found.begin(), found.end(),
                                      [](const Widget* each) { return each->isVisible(); });
    return visible != found.end() ? **visible : *found.front();
  }
  /// The text of the label or text browser `name`; empty if it is hidden.
  std::string getText(const char* name);
  /// The texts of the visible labels inside the widget `name`.
  std::string collectLabels(const char* name);
  /// A line for each row at any depth, with " | " between the cells.
  std::string dumpCells(const char* view);
  /// The first row, at any depth, whose first cell contains `text`. Throws if there is none.
  QModelIndex findRow(const char* view, const QString& text);

  void dropFiles(const QStringList& paths);
  void triggerAction(const char* action);
  /// Triggers `action`, and enters `file` in its file dialog.
  void triggerActionWithFile(const char* action, const QString& file);
  void clickWidget(const char* view, const QModelIndex& index);
  void clickWidget(const char* button);
  void selectComboItem(const char* comboBox, int index);
  void showView(const QString& name);
  /// Processes events until `condition` is true. Returns false after a 30 s timeout.
  static bool waitUntil(const std::function<bool()>& condition);

 private:
  TemporaryDirectory directory_;
  std::unique_ptr<Desktop> desktop_;
};

}  // namespace stallscope
