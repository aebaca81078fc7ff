#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEvent>
#include <QEventLoop>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QObject>
#include <QScrollBar>
#include <QString>
#include <QTimer>
#include <QTreeView>
#include <QWidget>
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iostream>
#include <stdexcept>

#include "app/gui/startup/desktop.h"
#include "app/gui/window/main_window.h"
#include "app/gui/window/report_area.h"
#include "app/gui/work/background_job.h"
#include "core/analysis/application/kernels.h"
#include "core/analysis/launch/requested_changes.h"
#include "core/analysis/tables/table.h"
#include "core/model/report.h"
#include "core/performance_model/predictor.h"
#include "core/profile/attribution/causes.h"
#include "core/program/addresses/access_prediction.h"
#include "core/source/kernel_names.h"
#include "widgets/common/text.h"
#include "widgets/launch_list/launch_list.h"
#include "widgets/metrics/metrics_view.h"

// Opens the inputs in the real main window, as `stallscope` does, and prints UI latencies in
// milliseconds as JSON.
namespace stallscope {
namespace {

constexpr int kRepeatCount = 5;
constexpr int kIdleDelayMs = 1000;

double getElapsedMilliseconds(const QElapsedTimer& timer) {
  return std::round(static_cast<double>(timer.nsecsElapsed()) / 1000) / 1000;
}

/// Milliseconds from `action` until `window` is repainted. With `waitForJobs`, includes the
/// background jobs.
double measureActionMs(QWidget& window, const std::function<void()>& action,
                       bool waitForJobs = false) {
  QElapsedTimer timer;
  timer.start();
  action();
  while (waitForJobs && BackgroundJob::isAnyBusy())
    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
  QCoreApplication::processEvents();  // Processes layout requests.
  QCoreApplication::sendPostedEvents(&window,
                                     QEvent::UpdateRequest);  // Processes the repaint.
  const double elapsed = getElapsedMilliseconds(timer);
  Desktop::waitUntilIdle();
  return elapsed;
}

double measureMedianMs(QWidget& window, const std::function<void(int)>& action,
                       bool waitForJobs = false) {
  std::array<double, kRepeatCount> times{};
  for (int iteration = 0; iteration < kRepeatCount; ++iteration)
    times.at(iteration) = measureActionMs(window, [&] { action(iteration); }, waitForJobs);
  std::sort(times.begin(), times.end());
  return times[kRepeatCount / 2];
}

void measureLoading(Desktop& desktop, const QElapsedTimer& sinceStart, QJsonObject& result) {
  double longestPause = 0;
  QElapsedTimer pause;
  QTimer heartbeat;
  QObject::connect(&heartbeat, &QTimer::timeout, [&] {
    longestPause = std::max(longestPause, getElapsedMilliseconds(pause));
    pause.restart();
    if (result.contains("first_tree_ms") ||
        !desktop.getWindow().getReportArea().getCurrentPage().isPresented())
      return;
    desktop.getWindow().repaint();
    result["first_tree_ms"] = getElapsedMilliseconds(sinceStart);
  });
  pause.start();
  heartbeat.start(1);
  do {
    Desktop::waitUntilIdle();
  } while (desktop.getWindow().getReportArea().getCurrentPage().isPresented() &&
           !result.contains("first_tree_ms"));
  result["loaded_ms"] = getElapsedMilliseconds(sinceStart);
  // Simulates idle time before the first click. The other views are built meanwhile, and those
  // event loop stalls count too.
  QEventLoop idleLoop;
  QTimer::singleShot(kIdleDelayMs, &idleLoop, &QEventLoop::quit);
  idleLoop.exec();
  result["longest_pause_ms"] = std::max(longestPause, getElapsedMilliseconds(pause));
}

/// Measures each analysis step of the Code tab without caches, then the tab itself.
void measureCode(Desktop& desktop, QJsonObject& result) {
  MainWindow& window = desktop.getWindow();
  const Launch launch = *desktop.getSession().getSelection().full->load({});
  result["instructions"] = static_cast<qint64>(launch.program->rows.size());
  result["trace_ms"] = measureMedianMs(
      window, [&](int) { traceCauses(decodeMachineCode(*launch.program), *launch.samples); });
  const MachineCode code = decodeMachineCode(*launch.program);
  result["accesses_ms"] =
      measureMedianMs(window, [&](int) { predictAccesses(*launch.program, code, launch.block); });
  result["open_ms"] =
      measureActionMs(window, [&] { window.getReportArea().showView("code"); }, true);
  constexpr int kSteps = 200;
  QScrollBar* bar = window.findChild<QTableView*>("instructions")->verticalScrollBar();
  double slowest = 0;
  for (int step = 0; step <= kSteps; ++step) {
    slowest = std::max(slowest, measureActionMs(window, [&] {
                         bar->setSliderPosition(bar->maximum() / kSteps * step);
                       }));
  }
  result["slowest_scroll_ms"] = slowest;
}

/// Measures one prediction on a built workload, and a click on a change in the What-if tab.
void measureWhatIf(Desktop& desktop, QJsonObject& result) {
  MainWindow& window = desktop.getWindow();
  const Selection& selection = desktop.getSession().getSelection();
  const auto launch = selection.full->load({});
  const Analysis analysis =
      analyzeLaunch(*selection.getReport(), *launch, *desktop.getSession().getConfig());
  if (!analysis.whatIf || analysis.whatIf->changes.empty())
    throw std::runtime_error("the launch has no change to try. " + explainMissingWhatIf(analysis));
  const LaunchModel& model = analysis.whatIf->model;
  result["instructions"] = launch->program ? static_cast<qint64>(launch->program->rows.size()) : 0;
  result["operation_groups"] = static_cast<qint64>(model.workload.groups.size());
  constexpr int kPredictionCount = 1000;
  double totalNs = 0;
  QElapsedTimer timer;
  timer.start();
  for (int iteration = 0; iteration < kPredictionCount; ++iteration)
    totalNs += predictTime(model.workload, model.machine).timeNs;
  result["predict_ms"] = getElapsedMilliseconds(timer) / kPredictionCount;
  result["predicted_ns"] = totalNs / kPredictionCount;

  result["open_ms"] =
      measureActionMs(window, [&] { window.getReportArea().showView("whatif"); }, true);
  // All other changes stay checked, which is the most work that a click can cause.
  const QList<QCheckBox*> changes =
      window.getReportArea().getCurrentPage().findChildren<QCheckBox*>();
  for (QCheckBox* change : changes) change->click();
  Desktop::waitUntilIdle();
  result["changes"] = changes.size();
  result["click_ms"] = measureMedianMs(window, [&](int) { changes.front()->click(); });
}

void measureActions(Desktop& desktop, QJsonObject& result) {
  MainWindow& window = desktop.getWindow();
  LaunchList& list = window.getReportArea().getLaunchList();
  const ReportPtr report = desktop.getSession().getSelection().getReport();
  result["launches"] = static_cast<qint64>(report->launches.size());
  result["select_ms"] = measureMedianMs(
      window,
      [&](int iteration) {
        desktop.getSession().select(
            {report->path, report->launches.size() * iteration / kRepeatCount, false, {}});
      },
      true);
  result["expand_kernel_ms"] = measureMedianMs(
      window, [&](int iteration) { list.getModel().setExpanded(1, iteration % 2 == 0); });
  auto* tree = window.findChild<QTreeView*>("stallTree");
  result["expand_ms"] = measureMedianMs(window, [&](int) {
    tree->collapseAll();
    tree->expandAll();
  });
  result["ungroup_ms"] =
      measureActionMs(window, [&] { list.getModel().setGrouping(LaunchGrouping::None); });
  const QString kernel = toQString(extractFunctionName(report->getKernelName(0)));
  result["filter_ms"] = measureMedianMs(window, [&](int iteration) {
    window.findChild<QLineEdit*>("launchFilter")->setText(kernel.left(iteration + 1));
  });

  QJsonObject first;
  QJsonObject later;
  double slowest = 0;
  for (QJsonObject* visit : {&first, &later}) {
    desktop.getSession().getResultCache().clear();
    desktop.getSession().select({report->path, 0, false, {}});
    for (const QString& view : ReportArea::getViewNames()) {
      // These may read all launches, and are usable before they are done.
      const bool readsAll = view == "roofline" || view == "overview" || view == "metrics";
      const double elapsed =
          measureActionMs(window, [&] { window.getReportArea().showView(view); }, !readsAll);
      (*visit)[view] = elapsed;
      slowest = std::max(slowest, elapsed);
    }
  }
  result["first_visit_ms"] = first;
  result["later_visit_ms"] = later;
  result["switch_tab_ms"] = slowest;

  window.getReportArea().showView("metrics");
  auto* scope = window.findChild<QComboBox*>("metricScope");
  scope->setCurrentIndex(static_cast<int>(MetricScope::Gpu));
  result["tables_of_all_launches_ms"] =
      measureActionMs(window, [&] { emit scope->activated(scope->currentIndex()); }, true);
  result["normalization_ms"] = measureMedianMs(
      window,
      [&](int iteration) {
        desktop.getSession().setTableModes(static_cast<Normalization>((iteration + 1) % 4),
                                           Averaging::Totals);
      },
      true);
}

}  // namespace
}  // namespace stallscope

int main(int argc, char** argv) try {
  QElapsedTimer sinceStart;
  sinceStart.start();
  if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  QStringList arguments = QApplication::arguments();
  const QString mode = arguments.size() > 2 ? arguments.takeAt(1) : QString();
  if (mode != "load" && mode != "actions" && mode != "code" && mode != "whatif") {
    std::cerr << "usage: stallscope-gui-bench load|actions|code|whatif FILE... [OPTION...]\n";
    return 2;
  }
  stallscope::StartOptions options = stallscope::parseStartOptions(arguments);
  options.settingsPath.clear();
  options.language = "en";
  options.size = {1280, 720};
  stallscope::Desktop desktop(options);
  QObject::connect(&desktop.getSession(), &stallscope::Session::failed,
                   [](const QString& message) { std::cerr << message.toStdString() << '\n'; });
  QJsonObject result;
  stallscope::measureLoading(desktop, sinceStart, result);
  if (!desktop.getSession().getSelection()) return 2;
  if (mode == "actions") stallscope::measureActions(desktop, result);
  if (mode == "code") stallscope::measureCode(desktop, result);
  if (mode == "whatif") stallscope::measureWhatIf(desktop, result);
  std::cout << QJsonDocument(result).toJson().toStdString();
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
