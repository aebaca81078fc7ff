// Opens the same inputs as `stallscope` with the same options, visits every tab, and clicks every
// finding, tree node, hot line, table, kernel of a run, step of a series and what-if change. Prints
// the defects found, and exits with 1 if there are any. --screenshot PREFIX saves a screenshot of
// each tab as PREFIX-<tab>.png.
#include <QApplication>
#include <QListWidget>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>
#include <QTreeView>
#include <iostream>

#include <QCheckBox>
#include <QComboBox>
#include "app/gui/startup/desktop.h"
#include "tests/walk/inspection.h"

namespace stallscope {
namespace {

class UiWalker {
 public:
  explicit UiWalker(const StartOptions& options) : options_(options), desktop_(options) {}

  QStringList run() {
    Desktop::waitUntilIdle();
    for (const QString& view : ReportArea::getViewNames()) {
      view_ = view;
      getWindow().getReportArea().showView(view);
      inspectWindow();
      if (!options_.screenshot.isEmpty())
        getWindow().grab().save(options_.screenshot + "-" + view + ".png");
      if (!getWindow().getReportArea().isVisible()) break;  // The input was refused.
      if (view == "bottlenecks") clickThroughBottlenecks();
      if (view == "metrics") clickThroughTables();
      if (view == "overview") clickThroughOverview();
      if (view == "compare") clickThroughSeries();
      if (view == "whatif") clickThroughChanges();
    }
    defects_.removeDuplicates();
    return defects_;
  }

 private:
  MainWindow& getWindow() { return desktop_.getWindow(); }
  void addDefect(const QString& defect) { defects_ << view_ + ": " + defect; }

  void inspectWindow() {
    Desktop::waitUntilIdle();
    for (const QString& defect : findUiDefects(getWindow())) addDefect(defect);
    if (getWindow().size() != options_.size) addDefect("the window had to grow");
  }

  /// Returns null if the widget `name` is missing or hidden.
  template <typename Widget>
  Widget* findVisibleWidget(const char* name) {
    auto* widget = getWindow().findChild<Widget*>(name);
    return widget != nullptr && widget->isVisible() ? widget : nullptr;
  }

  void clickItem(QAbstractItemView& items, const QModelIndex& index) {
    items.scrollTo(index);
    QTest::mouseClick(items.viewport(), Qt::LeftButton, {}, items.visualRect(index).center());
    inspectWindow();
  }

  /// Records a defect if `action` does not update the details pane.
  void expectDetails(const QString& clicked, const std::function<void()>& action) {
    QTextBrowser* details = findVisibleWidget<QTextBrowser>("details");
    details->setPlainText("stale");
    action();
    if (details->toPlainText() == "stale") addDefect("dead click: " + clicked);
  }

  void clickThroughBottlenecks() {
    for (const char* name :
         {"finding1", "finding2", "finding3", "keyFigures", "noGain", "heldBack", "notCollected"}) {
      if (auto* button = findVisibleWidget<QAbstractButton>(name)) {
        expectDetails(name, [&] { QTest::mouseClick(button, Qt::LeftButton); });
        inspectWindow();
      }
    }
    if (auto* tree = findVisibleWidget<QTreeView>("stallTree")) {
      tree->expandAll();
      for (QModelIndex node = tree->model()->index(0, 0); node.isValid();
           node = tree->indexBelow(node))
        expectDetails(node.data().toString(), [&] { clickItem(*tree, node); });
    }
    auto* lines = findVisibleWidget<QTableWidget>("hottestLines");
    for (int row = 0; lines != nullptr && row < lines->rowCount(); ++row)
      expectDetails("a hot line", [&] { clickItem(*lines, lines->model()->index(row, 0)); });
  }

  void clickThroughChanges() {
    for (QCheckBox* change :
         getWindow().getReportArea().getCurrentPage().findChildren<QCheckBox*>()) {
      if (!change->isVisible()) continue;
      QTest::mouseClick(change, Qt::LeftButton);
      inspectWindow();
      if (!change->isChecked()) addDefect("dead click: " + change->accessibleName());
    }
    auto* plan = findVisibleWidget<QAbstractButton>("bestPlan");
    if (plan == nullptr) return;
    QTest::mouseClick(plan, Qt::LeftButton);
    inspectWindow();
    if (!options_.screenshot.isEmpty()) getWindow().grab().save(options_.screenshot + "-plan.png");
  }

  void clickThroughTables() {
    auto* tables = findVisibleWidget<QListWidget>("tableList");
    for (int row = 0; tables != nullptr && row < tables->count(); ++row) {
      if (!tables->item(row)->flags().testFlag(Qt::ItemIsSelectable)) continue;
      clickItem(*tables, tables->model()->index(row, 0));
      if (tables->currentRow() != row) addDefect("dead click: " + tables->item(row)->text());
    }
  }

  /// Calls `action` for each item of the combo box `name`, or once if it is hidden.
  void forEachChoice(const char* name, const std::function<void()>& action) {
    QComboBox* box = findVisibleWidget<QComboBox>(name);
    for (int choice = box != nullptr ? box->count() - 1 : 0; choice >= 0; --choice) {
      if (box != nullptr) {
        box->setCurrentIndex(choice);
        emit box->activated(choice);
      }
      inspectWindow();
      action();
    }
  }

  void clickEachRow(const char* name) {
    constexpr int kMaxRows = 12;
    auto* rows = findVisibleWidget<QTableView>(name);
    for (int row = 0; rows != nullptr && row < std::min(rows->model()->rowCount(), kMaxRows);
         ++row) {
      clickItem(*rows, rows->model()->index(row, 0));
      if (rows->currentIndex().row() != row) addDefect(QString("dead click: ") + name);
    }
  }

  void clickThroughOverview() {
    forEachChoice("overviewSubject",
                  [this] { forEachChoice("runGrouping", [this] { clickEachRow("runKernels"); }); });
  }

  void clickThroughSeries() {
    if (findVisibleWidget<QTabWidget>("seriesParts") == nullptr)
      desktop_.getSession().addReportsToSeries();
    Desktop::waitUntilIdle();
    auto* parts = findVisibleWidget<QTabWidget>("seriesParts");
    for (int part = 0; parts != nullptr && part < parts->count(); ++part) {
      if (!parts->isTabEnabled(part)) continue;
      parts->setCurrentIndex(part);
      clickEachRow("steps");
      if (!options_.screenshot.isEmpty())
        getWindow().grab().save(options_.screenshot + QString("-series%1.png").arg(part));
      forEachChoice("stepTable", [] {});
    }
  }
  const StartOptions& options_;
  Desktop desktop_;
  QString view_;
  QStringList defects_;
};

}  // namespace
}  // namespace stallscope

int main(int argc, char** argv) try {
  const QTemporaryDir home;  // Isolates the test from the user's YAML.
  qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
  if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  stallscope::StartOptions options = stallscope::parseStartOptions(QApplication::arguments());
  options.settingsPath.clear();
  if (!options.size.isValid()) options.size = {1280, 720};
  const QStringList defects = stallscope::UiWalker(options).run();
  for (const QString& defect : defects) std::cout << defect.toStdString() << '\n';
  return defects.isEmpty() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
