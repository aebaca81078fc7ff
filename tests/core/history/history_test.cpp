#include <git2.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <random>
#include <thread>

#include "core/base/errors.h"
#include "core/history/history.h"
#include "tests/support/test_files.h"
#include "tests/support/test_seed.h"

namespace stallscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using KernelTimes = std::vector<std::pair<std::string, double>>;

ListedReport makeListedVersion(std::vector<Launch> launches, const std::string& path) {
  return makeListedReport(
      std::make_shared<const Report>(makeInMemoryReport(path, "ncu-rep", std::move(launches))));
}

ListedReport makeVersion(const KernelTimes& times, const std::string& path = "/a.ncu-rep") {
  std::vector<Launch> launches;
  launches.reserve(times.size());
  for (const auto& [kernel, durationNs] : times)
    launches.push_back({.kernel = kernel, .durationNs = durationNs});
  return makeListedVersion(std::move(launches), path);
}

/// A report of one launch whose source text is `byteCount` incompressible bytes.
ListedReport makeLargeVersion(double durationNs, std::size_t byteCount, unsigned seed) {
  std::minstd_rand random(seed);
  std::string text(byteCount, '\0');
  for (char& byte : text) byte = static_cast<char>(random() >> 8);
  const Program program{.files = {{"k.cu", std::make_shared<const std::string>(text)}},
                        .functions = {{}}};
  return makeListedVersion({{.kernel = "k()",
                             .durationNs = durationNs,
                             .program = std::make_shared<const Program>(program)}},
                           "/a.ncu-rep");
}

std::vector<double> listStepDurations(const History& history) {
  std::vector<double> durations;
  for (const RecordedStep& step : history.getSteps())
    durations.push_back(step.measurement.launch->durationNs.getNumber());
  return durations;
}

class HistoryTest : public testing::Test {
 protected:
  void recordVersion(History& target, const ListedReport& listed) {
    target.recordReport(listed, std::to_string(++versionCount_));
  }
  void recordTimes(const KernelTimes& times) { recordVersion(history, makeVersion(times)); }
  std::vector<double> listStoredDurations() const {
    std::vector<double> durations;
    for (const MeasurementRecord& record : readHistoryRecords(path))
      durations.push_back(record.durationNs.getNumber());
    return durations;
  }

  TemporaryDirectory directory;
  std::string path = directory.getPath("data/history.sqlite");
  History history{path};

 private:
  int versionCount_ = 0;
};

TEST_F(HistoryTest, AStepIsTheSameInvocationOfTheSameKernel) {
  const ListedReport first = makeVersion({{"a()", 70}, {"b()", 900}, {"a()", 9}});
  recordVersion(history, first);
  history.followLaunch(first, 2);
  recordTimes({{"new()", 5000}, {"a()", 71}, {"a()", 8}, {"b()", 901}});
  EXPECT_THAT(listStepDurations(history), ElementsAre(9, 8));
}

TEST_F(HistoryTest, AStepFollowsARenamedKernelButNoOther) {
  recordTimes({{"naive()", 900}, {"init()", 5}});
  recordTimes({{"gemm<1>()", 400}, {"init()", 6}});
  recordTimes({{"gemm<2>()", 300}, {"fill()", 6}, {"check()", 7}});
  EXPECT_THAT(listStepDurations(history), ElementsAre(900, 400, 300));
  recordTimes({{"fill()", 8}, {"check()", 9}});
  recordTimes({{"x()", 1}, {"y()", 2}});
  EXPECT_THAT(listStepDurations(history), ElementsAre(900, 400, 300));
}

TEST_F(HistoryTest, AFileThatEndsBetweenLaunchesLeavesNoWrongStep) {
  recordTimes({{"k()", 900}});
  recordTimes({{"init()", 5}});
  recordTimes({{"init()", 5}, {"k()", 400}});
  EXPECT_THAT(listStepDurations(history), ElementsAre(900, 400));
  recordTimes({{"init()", 6}});
  EXPECT_THAT(listStepDurations(history), ElementsAre(900, 400));
  recordTimes({{"init()", 7}});
  recordTimes({{"init()", 7}, {"k()", 300}});
  recordTimes({{"init()", 7}});
  recordTimes({{"init()", 7}, {"k()", 300}});
  EXPECT_THAT(listStepDurations(history), ElementsAre(900, 400, 300));
}

TEST_F(HistoryTest, RereadingTheSameFileIsNoStep) {
  history.recordReport(makeVersion({{"k()", 1.5}}), "fingerprint");
  history.recordReport(makeVersion({{"k()", 1500}}), "fingerprint");
  EXPECT_THAT(history.getSteps(), IsEmpty());
}

TEST_F(HistoryTest, TwoWindowsShareOneSeries) {
  History other(path);
  for (const double durationNs : {8, 4, 2}) {
    const ListedReport version = makeVersion({{"k()", durationNs}});
    history.recordReport(version, std::to_string(durationNs));
    other.recordReport(version, std::to_string(durationNs));
  }
  history.addSteps({{loadMeasurement(makeVersion({{"k()", 100}}, "/b"), 0)}});
  other.addSteps({{loadMeasurement(makeVersion({{"k()", 200}}, "/c"), 0)}});
  EXPECT_THAT(listStepDurations(other), ElementsAre(8, 4, 2, 100, 200));
}

TEST_F(HistoryTest, EqualContentIsStoredOnce) {
  for (const double durationNs : {1, 2, 3, 4, 5})
    recordVersion(history, makeLargeVersion(durationNs, 200'000, 1));
  EXPECT_THAT(listStoredDurations(), ElementsAre(1, 2, 3, 4, 5));
  EXPECT_LT(std::filesystem::file_size(path), 300'000);
}

TEST_F(HistoryTest, PruningKeepsStepsBaselinesAndNamedMeasurements) {
  History small(path, 1'150'000);
  const auto storeBaseline = [&](unsigned number) {
    small.storeBaseline(loadMeasurement(makeLargeVersion(number, 200'000, number), 0));
  };
  small.addSteps({{loadMeasurement(makeLargeVersion(1, 200'000, 1), 0)}});
  storeBaseline(2);
  small.setNameAndNote(readHistoryRecords(path).back().id, "named", "");
  for (unsigned number = 3; number <= 9; ++number) storeBaseline(number);
  EXPECT_THAT(listStoredDurations(), ElementsAre(1, 2, 7, 8, 9));
  small.deleteUnusedMeasurements();
  EXPECT_THAT(listStoredDurations(), ElementsAre(1, 2, 9));
  small.deleteAllMeasurements();
  EXPECT_THAT(listStoredDurations(), IsEmpty());
  EXPECT_LT(std::filesystem::file_size(path), 100'000);
}

TEST_F(HistoryTest, AFullDiskIsReportedAtOnceAndLosesNoStep) {
  recordVersion(history, makeLargeVersion(8, 200'000, 1));
  rlimit original{};
  getrlimit(RLIMIT_FSIZE, &original);
  const rlimit limited{std::filesystem::file_size(path) + 50'000, original.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &limited);
  recordVersion(history, makeLargeVersion(4, 200'000, 2));
  recordVersion(history, makeLargeVersion(2, 200'000, 3));
  setrlimit(RLIMIT_FSIZE, &original);
  std::signal(SIGXFSZ, handler);
  EXPECT_THAT(history.takeWarnings(),
              ElementsAre(HasSubstr(path + ": the history cannot be written: File too large")));
  EXPECT_THAT(listStepDurations(history), ElementsAre(8, 4, 2));
  EXPECT_THAT(listStoredDurations(), ElementsAre(8));

  // What another window changed meanwhile survives the merge.
  History(path).setNameAndNote(readHistoryRecords(path).front().id, "named", "");
  history.flush();
  EXPECT_TRUE(std::ranges::contains(
      readHistoryRecords(path), "named",
      [](const MeasurementRecord& record) { return record.annotation.name; }));
  History restarted(path);
  recordVersion(restarted, makeLargeVersion(2, 200'000, 3));
  EXPECT_THAT(listStepDurations(restarted), ElementsAre(8, 4, 2));
}

TEST_F(HistoryTest, ADeletedStoreIsReportedAtOnce) {
  recordTimes({{"k()", 8}});
  std::filesystem::remove(path);
  recordTimes({{"k()", 4}});
  EXPECT_THAT(history.takeWarnings(), ElementsAre(HasSubstr("the file was deleted or moved")));
  EXPECT_THAT(listStepDurations(history), ElementsAre(8, 4));
}

TEST_F(HistoryTest, ADamagedOrNewerStoreIsReportedAndLeftUntouched) {
  recordVersion(history, makeLargeVersion(16, 200'000, 1));
  const std::string intact = readFileContent(path);
  std::string newer = intact;
  newer[63] = 2;  // user_version
  std::string foreign = intact;
  foreign[71] = 0;  // application_id
  const std::vector<std::pair<std::string, std::string>> cases = {
      {newer, "a later version"},
      {foreign, "another program"},
      {std::string(5000, 'x'), "not a database"},
      {intact.substr(0, intact.size() / 2), "malformed"},
      {std::string(intact).replace(8192, 16384, 16384, '\xff'), "cannot be used"}};
  for (const auto& [content, cause] : cases) {
    SCOPED_TRACE(cause);
    const std::string damagedPath = directory.writeFile("damaged.sqlite", content);
    History damaged(damagedPath);
    recordVersion(damaged, makeVersion({{"k()", 8}}));
    recordVersion(damaged, makeVersion({{"k()", 4}}));
    EXPECT_THAT(damaged.takeWarnings(), ElementsAre(HasSubstr(cause)));
    EXPECT_THAT(listStepDurations(damaged), ElementsAre(8, 4));
    EXPECT_THROW(readHistoryRecords(damagedPath), InputError);
    EXPECT_TRUE(readFileContent(damagedPath) == content);
  }
}

TEST_F(HistoryTest, ADamagedMeasurementIsReportedAndLeftUntouched) {
  recordVersion(history, makeLargeVersion(16, 200'000, 1));
  recordTimes({{"k()", 8}});
  std::string content = readFileContent(path);
  content[content.size() / 4096 / 2 * 4096 + 100] ^= 1;
  const std::string damagedPath = directory.writeFile("damaged.sqlite", content);
  History damaged(damagedPath);
  recordVersion(damaged, makeVersion({{"k()", 4}}));
  EXPECT_THAT(damaged.takeWarnings(), ElementsAre(HasSubstr("a stored measurement is damaged")));
  EXPECT_TRUE(readFileContent(damagedPath) == content);
}

TEST_F(HistoryTest, AKillDuringATransactionLosesNoCommittedStep) {
  std::minstd_rand random(getTestSeed());
  std::vector<double> expected;
  const auto recordNumber = [](History& target, std::size_t number) {
    target.recordReport(makeLargeVersion(static_cast<double>(number), 20'000, number),
                        std::to_string(number));
  };
  while (expected.size() < 40) {
    std::array<int, 2> commitPipe{};
    ASSERT_EQ(pipe(commitPipe.data()), 0);
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      History killed(path);
      for (std::size_t count = 1; count <= 10; ++count) {
        recordNumber(killed, expected.size() + count);
        if (write(commitPipe[1], "c", 1) != 1) break;
      }
      _exit(0);
    }
    close(commitPipe[1]);
    std::this_thread::sleep_for(std::chrono::microseconds(random() % 30'000));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    // The file holds the version that the child was recording.
    char byte = 0;
    do {
      expected.push_back(static_cast<double>(expected.size() + 1));
    } while (read(commitPipe[0], &byte, 1) == 1);
    close(commitPipe[0]);
    History restarted(path);
    recordNumber(restarted, expected.size());
    ASSERT_THAT(restarted.takeWarnings(), IsEmpty());
    ASSERT_EQ(listStepDurations(restarted), expected.size() > 1 ? expected : std::vector<double>());
  }
}

TEST_F(HistoryTest, AMeasurementHasTheDateOfItsFileAndTheCommitOfItsRepository) {
  const std::string commit = "0123456789abcdef0123456789abcdef01234567";
  git_libgit2_init();
  git_repository* repository = nullptr;
  ASSERT_EQ(git_repository_init(&repository, directory.getPath("project").c_str(), 0), 0);
  git_repository_free(repository);
  directory.writeFile("project/.git/HEAD", commit + "\n");
  const std::string file = directory.writeFile("project/profiles/a.csv", "");
  std::filesystem::last_write_time(file, std::chrono::file_clock::from_sys(std::chrono::sys_seconds(
                                             std::chrono::seconds(1'700'000'000))));
  auto report = std::make_shared<Report>(*makeVersion({{"k()", 8}}, file).report);
  report->files = {file};
  recordVersion(history, makeListedReport(report));
  EXPECT_EQ(readHistoryRecords(path).at(0).annotation,
            (Annotation{.date = "2023-11-14T22:13:20Z", .commit = commit}));
}

}  // namespace
}  // namespace stallscope
