#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/history/history_database.h"
#include "core/history/measurement_store.h"
#include "core/history/series_store.h"

namespace stallscope {

struct RecordedStep {
  Measurement measurement;
  Annotation annotation;
  std::string id;  ///< Set by History.
};

struct HistoryListing {
  std::string path;
  std::int64_t sizeBytes = 0;
  std::vector<MeasurementRecord> records;
};

/// One window's use of the history store: it records the open reports, and has one current series.
/// Each method is one transaction. It is not thread-safe. Methods that read a report throw
/// InputError if its file has changed.
class History {
 public:
  /// With an empty `path`, only explicit steps are recorded, in memory.
  explicit History(std::string path, std::int64_t capacityBytes = kHistoryCapacityBytes);

  /// The last kMaxSteps steps of the current series.
  const std::vector<RecordedStep>& getSteps() const { return state_.steps; }
  /// The problems with the store and with limits since the last call.
  std::vector<std::string> takeWarnings();

  /// Writes the changes that failed to reach the file, if that is possible now.
  void flush() { database_.flush(); }

  /// Records a report that was opened or reloaded; see VersionRecorder::recordVersion().
  void recordReport(const ListedReport& listed, const std::string& fingerprint);
  /// Both ignore a report version that is not the recorded one. followLaunch() is for the selected
  /// launch, and also makes the series of its report current, unless the user has edited another.
  void storeLaunch(const ListedReport& listed, std::size_t launchIndex);
  void followLaunch(const ListedReport& listed, std::size_t launchIndex);
  void closeReport(const std::string& path) { state_.openReports.erase(path); }
  void storeBaseline(const Measurement& baseline);

  /// Makes `steps` the current series, with the later versions of their reports.
  void openSeries(const std::vector<RecordedStep>& steps);
  /// Both skip measurements that are steps already.
  void addSteps(const std::vector<RecordedStep>& steps);
  void addStoredSteps(const std::vector<std::string>& ids);
  void removeStep(const std::string& id);
  void swapSteps(const std::string& firstId, const std::string& secondId);
  void setNameAndNote(const std::string& id, const std::string& name, const std::string& note);
  /// The series remains stored.
  void closeSeries();
  /// Its measurements remain stored, until they are pruned.
  void deleteSeries();

  HistoryListing listMeasurements();
  void deleteUnusedMeasurements();
  /// Stores the open reports again afterwards.
  void deleteAllMeasurements();

 private:
  struct RecordedReport {
    ListedReport listed;
    std::string fingerprint;
  };
  /// Reverted together with a failed transaction.
  struct State {
    std::optional<SeriesId> series;
    bool isSeriesEdited = false;
    bool isInMemory = false;
    std::vector<RecordedStep> steps;
    std::map<std::string, RecordedReport> openReports;
    std::string selectedPath;
    std::vector<std::string> warnings;
  };

  MeasurementStore getMeasurements() { return MeasurementStore(database_.getConnection()); }
  SeriesStore getSeries() { return SeriesStore(database_.getConnection()); }
  void runTransaction(const std::function<void()>& body);
  bool isRecorded(const ListedReport& listed) const;
  std::optional<SeriesId> findStoredSeries(const std::vector<RecordedStep>& steps);
  /// Returns false if the series is full.
  bool appendStep(const std::string& id);
  RecordedStep storeStep(RecordedStep step);
  void reloadSteps();
  void rebindToOpenReport(RecordedStep& step) const;

  HistoryDatabase database_;
  std::int64_t capacityBytes_;
  State state_;
};

/// The launches of `listed` that are stored besides the selected one: all of a small report, else
/// the typical launches of the kernels with the most time.
std::vector<std::size_t> selectLaunchesToStore(const ListedReport& listed);

}  // namespace stallscope
