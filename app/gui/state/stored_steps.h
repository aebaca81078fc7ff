#pragma once

#include <QCoreApplication>
#include <map>
#include <string>

#include "app/gui/state/open_reports.h"
#include "app/gui/state/retained_launch.h"
#include "app/gui/state/workspace.h"
#include "core/history/history.h"

namespace stallscope {

/// `launch` as a step or baseline of a workspace. Decodes it unless that has been done.
StoredStep makeStoredStep(const RetainedLaunch& launch, const Annotation& annotation,
                          const OpenReports& reports);

/// Reads the steps of a workspace on any thread, without listing their files as reports.
class StoredStepReader {
  Q_DECLARE_TR_FUNCTIONS(stallscope::StoredStepReader)

 public:
  /// The open `reports` are not read again.
  explicit StoredStepReader(const OpenReports& reports);

  /// Reads the measurement file, or else the report if it is unchanged. Throws InputError.
  RecordedStep readStep(const StoredStep& step);

 private:
  RecordedStep readStepFromReport(const StoredStep& step);

  ReadOptions options_;
  std::map<std::string, ListedReport> reportsByPath_;
};

}  // namespace stallscope
