#pragma once

#include <QString>
#include <QStringList>
#include <optional>
#include <string>
#include <vector>

#include "app/gui/work/report_loader.h"
#include "core/analysis/runs/run_profiles.h"
#include "core/analysis/tables/table.h"
#include "core/history/measurement.h"

namespace stallscope {

inline constexpr const char* kWorkspaceSuffix = ".stallscope";

/// A launch of a report that may not be open yet.
struct LaunchAddress {
  std::string path;                   ///< Empty for none.
  std::optional<std::size_t> launch;  ///< Empty for the one that takes the most time.
  bool wholeKernel = false;
};

/// A step or a baseline of a workspace.
struct StoredStep {
  ReportSource source;
  std::size_t launch = 0;
  std::string measurement;  ///< computeMeasurementDigest() of the launch.
  Annotation annotation;
  Measurement content;      ///< Set for writing.
  std::string contentPath;  ///< Set by reading: the measurement file.
  std::string copy;  ///< Set by reading: the copy of the report that an earlier release made.
};

/// The saved session state. Paths under the workspace's directory are stored relative to it, so
/// that the directory is relocatable.
struct Workspace {
  std::vector<ReportSource> reports;
  LaunchAddress selection;
  LaunchAddress baseline;
  std::optional<StoredStep> storedBaseline;  ///< Takes precedence over `baseline`.
  Normalization normalization = Normalization::PerWave;
  Averaging averaging = Averaging::Totals;
  QStringList sourceDirectories;
  /// Set by reading: those of `sourceDirectories` that are inside the workspace's directory.
  QStringList bundledSourceDirectories;
  std::vector<StoredStep> series;
  std::vector<ProfileLink> profileLinks;

  /// Both throw InputError. Measurements are stored in a sibling directory of `path`.
  static Workspace read(const QString& path);
  void write(const QString& path) const;
};

}  // namespace stallscope
