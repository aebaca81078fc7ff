#include <chrono>
#include <filesystem>
#include <random>

#include "tests/gui/window_test.h"
#include "tests/support/demo_launches.h"
#include "tests/support/report_writers.h"

namespace stallscope {
namespace {

/// Plays random operations on one report, and checks the series against a model: each complete
/// version that a session has read is a step, in order. --gtest_random_seed selects other
/// sequences.
class HistoryProperty : public testing::TestWithParam<unsigned> {
 protected:
  void TearDown() override { quitSession(); }

  void playRandomOperation() {
    const std::vector<std::pair<const char*, void (HistoryProperty::*)()>> operations = {
        {"overwrite", &HistoryProperty::overwriteReport},
        {"slow write", &HistoryProperty::writeReportSlowly},
        {"slow write", &HistoryProperty::writeReportSlowly},
        {"save", &HistoryProperty::saveWorkspace},
        {"restart", &HistoryProperty::restartSession},
        {"kill", &HistoryProperty::killSessionDuringReload}};
    const auto& [name, operation] = operations[random_() % operations.size()];
    log_ += std::string(name) + "; ";
    (this->*operation)();
  }

  void overwriteReport() {
    writeReport(makeNextVersion());
    reloadOrRestart();
  }

  /// Cuts the file inside and between launches. One in three is of the current version.
  void writeReportSlowly() {
    const std::vector<Launch> launches = random_() % 3 == 0 ? launches_ : makeNextVersion();
    const std::string content = writeReportToString(writeNcuRep, launches);
    for (std::size_t size = 0; size < content.size(); size += 1 + random_() % content.size()) {
      if (random_() % 2 == 0) {
        writeReportBytes(content.substr(0, size));
      } else {
        writeReport({launches.begin(), launches.begin() + (2 * size < content.size() ? 1 : 2)});
      }
      reloadOrRestart();
    }
    writeReport(launches);
    reloadReport();
  }

  void saveWorkspace() {
    session_->buildWorkspace().write(workspacePath_);
    hasWorkspace_ = true;
  }

  /// Reverts what quitting writes, so that only committed transactions remain.
  void killSessionDuringReload() {
    const std::string committed = readFileContent(historyPath_);
    writeReport(makeNextVersion());
    session_->getReports().reloadAll();
    quitSession();
    directory_.writeFile("history.sqlite", committed);
    restartSession();
  }

  void restartSession() {
    quitSession();
    session_ = std::make_unique<Session>(historyPath_);
    if (hasWorkspace_ && random_() % 2 == 0) {
      session_->restore(Workspace::read(workspacePath_));
    } else {
      session_->open({toQString(reportPath_)});
    }
    Desktop::waitUntilIdle();
  }

  void checkSeries() {
    std::vector<double> actual;
    for (const RetainedLaunch& step : session_->getSeries().getAll()) {
      actual.push_back(step.launch->durationNs.getNumber());
      ASSERT_NE(step.full->load({})->samples, nullptr) << log_;
    }
    ASSERT_EQ(actual, expected_.size() > 1 ? expected_ : std::vector<double>()) << log_;
  }

  /// The tuned kernel is the second of three, and has the most time.
  std::vector<Launch> makeNextVersion() {
    static const std::vector<Launch> kDemo = makeDemoLaunches();
    const auto version = static_cast<double>(expected_.size());
    launches_ = {kDemo[3], kDemo[0], kDemo[5]};
    expected_.push_back(9e6 - 1000 * version);
    for (Launch& launch : launches_) launch.metrics.set("gpu__time_duration.sum", 5000 + version);
    launches_[1].metrics.set("gpu__time_duration.sum", expected_.back());
    return launches_;
  }

  void writeReport(const std::vector<Launch>& launches) {
    writeReportBytes(writeReportToString(writeNcuRep, launches));
  }

 private:
  void quitSession() {
    BackgroundJob::stopAll();
    session_.reset();
  }

  void reloadOrRestart() {
    if (random_() % 4 == 0) return restartSession();
    reloadReport();
  }

  /// Restarts if the session failed to open the partial file.
  void reloadReport() {
    if (session_->getReports().getAll().empty()) return restartSession();
    session_->getReports().reloadAll();
    Desktop::waitUntilIdle();
  }

  /// Advances the modification time, whose resolution may be coarser than these writes.
  void writeReportBytes(const std::string& bytes) {
    directory_.writeFile("a.ncu-rep", bytes);
    modificationTime_ += std::chrono::seconds(1);
    std::filesystem::last_write_time(reportPath_, modificationTime_);
  }

  TemporaryDirectory directory_;
  std::string reportPath_ = directory_.getPath("a.ncu-rep");
  std::string historyPath_ = directory_.getPath("history.sqlite");
  QString workspacePath_ = toQString(directory_.getPath("w.stallscope"));
  std::mt19937 random_{GetParam() + 100 * static_cast<unsigned>(GTEST_FLAG_GET(random_seed))};
  std::filesystem::file_time_type modificationTime_ = std::chrono::file_clock::now();
  std::unique_ptr<Session> session_;
  std::vector<Launch> launches_;
  std::vector<double> expected_;
  bool hasWorkspace_ = false;
  std::string log_;
};

TEST_P(HistoryProperty, RandomOperationsLoseNoStep) {
  writeReport(makeNextVersion());
  restartSession();
  for (int operation = 0; operation < 20; ++operation) {
    playRandomOperation();
    ASSERT_NO_FATAL_FAILURE(checkSeries());
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, HistoryProperty, testing::Range(1U, 9U));

}  // namespace
}  // namespace stallscope
