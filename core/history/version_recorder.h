#pragma once

#include <optional>
#include <string>

#include "core/history/measurement_store.h"
#include "core/history/report_versions.h"
#include "core/history/series_store.h"

namespace stallscope {

/// Stores one version of a report, and makes it a step if the program was profiled again. All its
/// state is in the database, so that it continues after a restart and across processes. Methods
/// throw SqlError, and InputError if the file has changed again.
class VersionRecorder {
 public:
  /// Extends `preferredSeries` if that has a step in the report, else the most recent that has.
  VersionRecorder(SqlConnection& connection, ListedReport listed,
                  std::optional<SeriesId> preferredSeries);

  /// `fingerprint` identifies the size and modification time of the files that were read.
  VersionChange recordVersion(const std::string& fingerprint);
  /// Appends the counterpart of the report's last step. Returns false if there is none.
  bool extendSeries();
  /// Stores `selected`, a launch of this version, and makes its next version the next step.
  void followLaunch(const Measurement& selected);
  std::optional<SeriesId> findSeries();

 private:
  const std::string& getPath() const { return listed_.report->path; }
  std::optional<Measurement> loadRole(MeasurementRole role);
  std::optional<Measurement> loadLastStep();
  std::optional<Measurement> loadCounterpart(const Measurement& previous) const;
  void retractLatestStep();
  void addStep(const std::optional<Measurement>& latest);
  void startSeries(MeasurementRole role, const Measurement& previous, const Measurement& current);

  MeasurementStore measurements_;
  SeriesStore series_;
  ListedReport listed_;
  std::optional<SeriesId> preferredSeries_;
};

}  // namespace stallscope
