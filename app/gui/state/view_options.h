#pragma once

#include <QString>
#include <QStringList>
#include <string>
#include <vector>

#include "app/gui/state/settings.h"
#include "app/gui/state/state_object.h"
#include "app/gui/state/workspace.h"
#include "core/analysis/launch/analysis.h"

namespace stallscope {

/// The preferences, and the options that change how results are computed and displayed.
class ViewOptions : public StateObject {
  Q_OBJECT

 public:
  const Preferences& getPreferences() const { return preferences_; }
  void setPreferences(const Preferences& preferences);
  const TableOptions& getTableOptions() const { return tableOptions_; }
  void setTableModes(Normalization normalization, Averaging averaging);
  AnalysisOptions getAnalysisOptions() const { return {.rollUpInlined = rollUp_}; }
  void setRollUp(bool rollUp);
  const std::vector<ProfileLink>& getProfileLinks() const { return profileLinks_; }
  /// A `link` with an empty path removes the existing link of its kernel.
  void linkProfile(const ProfileLink& link);
  /// Also approves `directory`.
  void addSourceDirectory(const QString& directory);
  /// The source search directories.
  std::vector<std::string> getSourceRoots() const;
  /// Those that exports may quote from. A workspace from someone else can name any directory.
  std::vector<std::string> getApprovedSourceRoots() const;
  /// The existing directories that only a workspace names, outside its own directory.
  QStringList listUnapprovedDirectories() const;
  /// `directories` were approved in earlier sessions.
  void setApprovedDirectories(const QStringList& directories) {
    approvedDirectories_ = directories;
  }

  void storeInWorkspace(Workspace& workspace) const;
  void restore(const Workspace& workspace);

 signals:
  /// Emitted before changed().
  void preferencesChanged(const stallscope::Preferences& previous);
  void directoryApproved(const QString& directory);

 private:
  bool isApproved(const QString& directory) const;

  Preferences preferences_;
  TableOptions tableOptions_;
  bool rollUp_ = false;
  std::vector<ProfileLink> profileLinks_;
  QStringList sourceDirectories_;
  QStringList bundledDirectories_;
  QStringList approvedDirectories_;
};

}  // namespace stallscope
