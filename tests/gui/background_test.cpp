// Background jobs, the result cache, and their use by the pages.
#include <atomic>
#include <future>
#include <thread>

#include "app/gui/work/result_slot.h"
#include "core/analysis/application/kernels.h"
#include "core/read/read_report.h"
#include "tests/gui/sample_files.h"
#include "tests/gui/window_test.h"

namespace stallscope {
namespace {

Query<int> makeNumberQuery(int number, std::atomic<int>& computeCount) {
  return {{"number", {}, nullptr, {static_cast<std::size_t>(number)}},
          [number, &computeCount](const std::stop_token&) {
            ++computeCount;
            return std::make_shared<const int>(number);
          }};
}

TEST(LoadingJob, DropsTheResultsOfCancelledWork) {
  std::vector<int> results;
  BackgroundJob job;
  for (const int number : {1, 2}) {
    job.run([number](const std::stop_token&) { return number; },
            [&](int result) { results.push_back(result); });
  }
  Desktop::waitUntilIdle();
  EXPECT_EQ(results, std::vector{2});
}

TEST(LoadingJob, ReportsOutOfMemory) {
  BackgroundJob job;
  QString message;
  QObject::connect(&job, &BackgroundJob::failed, [&](const QString& text) { message = text; });
  job.start([](const std::stop_token&, const BackgroundJob::Post&) { throw std::bad_alloc(); });
  Desktop::waitUntilIdle();
  EXPECT_THAT(message.toStdString(), HasSubstr("out of memory"));
}

TEST(LoadingSlot, CancelsSupersededWorkAndComputesEachKeyOnce) {
  ResultCache cache;
  ResultSlot slot(cache, nullptr);
  const auto stopped = std::make_shared<std::promise<void>>();
  std::future<void> hasStopped = stopped->get_future();
  std::vector<int> received;
  const auto recordResult = [&](const std::shared_ptr<const int>& number) {
    received.push_back(*number);
  };
  slot.fetch(Query<int>{{"endless"},
                        [stopped](const std::stop_token& stop) {
                          while (!stop.stop_requested()) std::this_thread::yield();
                          stopped->set_value();
                          return std::make_shared<const int>(0);
                        }},
             recordResult);
  std::atomic<int> computeCount = 0;
  EXPECT_FALSE(slot.fetch(makeNumberQuery(7, computeCount), recordResult));
  EXPECT_FALSE(slot.fetch(makeNumberQuery(7, computeCount), recordResult));
  hasStopped.get();
  Desktop::waitUntilIdle();
  EXPECT_TRUE(slot.fetch(makeNumberQuery(7, computeCount), recordResult));
  EXPECT_EQ(received, (std::vector{7, 7}));
  EXPECT_EQ(computeCount, 1);
}

TEST(Results, EvictsTheLeastRecentlyUsedEntryOverCapacity) {
  ResultCache cache(2 * ResultCache::kMinCostBytes);
  const auto addEntry = [&](const char* kind) { cache.add({kind}, std::make_shared<int>(), 0); };
  addEntry("first");
  addEntry("second");
  EXPECT_NE(cache.find({"first"}), nullptr);
  addEntry("third");
  EXPECT_EQ(cache.find({"second"}), nullptr);
  EXPECT_NE(cache.find({"first"}), nullptr);
}

/// Counts the launches that are decoded.
class CountingLoader : public LaunchLoader {
 public:
  explicit CountingLoader(ReportPtr report) : report_(std::move(report)) {}
  Launch load(std::size_t index, LaunchParts parts, const std::stop_token& stop) const override {
    ++loadCount;
    return report_->loadLaunch(index, parts, stop);
  }
  mutable std::atomic<int> loadCount = 0;

 private:
  ReportPtr report_;
};

using LoadingPages = WindowTest;

TEST_F(LoadingPages, TheRooflineDecodesTheOtherLaunchesOnce) {
  const ReportPtr original =
      readReportFromMemory(makeSampleRawPage(std::vector<SampleLaunch>(20)), "run.csv");
  const auto loader = std::make_shared<CountingLoader>(original);
  const auto report = std::make_shared<Report>(*original);
  report->loader = loader;
  getSession().getReports().add(
      {{.path = "run.csv"},
       {report, std::make_shared<std::vector<KernelGroup>>(groupLaunchesByKernel(*report))}});
  showView("roofline");
  EXPECT_GE(loader->loadCount.exchange(0), 20);
  getSession().select({"run.csv", 3});
  Desktop::waitUntilIdle();
  EXPECT_THAT(collectLabels("roofline"), HasSubstr("Launch 3 reaches"));
  EXPECT_EQ(loader->loadCount, 1);  // Only the counters of the selected launch.
}

TEST_F(LoadingPages, OnlyTheLastOfQuickSelectionsIsShown) {
  dropFiles({writeFile("run.csv",
                       makeSampleRawPage({{"a()", 3e6, 81}, {"b()", 2e6, 82}, {"c()", 1e6, 83}}))});
  for (const std::size_t launch : {1, 0, 2})
    getSession().select({getPath("run.csv").toStdString(), launch});
  EXPECT_THAT(getText("verdict"), HasSubstr("81.0%"));  // Nothing was analysed on this thread.
  Desktop::waitUntilIdle();
  EXPECT_THAT(getText("verdict"), HasSubstr("83.0%"));
  triggerAction("closeAll");
  EXPECT_TRUE(getSession().getResultCache().empty());
}

}  // namespace
}  // namespace stallscope
