#include "app/gui/state/view_options.h"

#include <QFileInfo>
#include <utility>

#include "app/gui/state/open_reports.h"

namespace stallscope {

void ViewOptions::setPreferences(const Preferences& preferences) {
  emit preferencesChanged(std::exchange(preferences_, preferences));
  emit changed();
}

void ViewOptions::setTableModes(Normalization normalization, Averaging averaging) {
  tableOptions_ = {normalization, averaging};
  emit changed();
}

void ViewOptions::setRollUp(bool rollUp) {
  rollUp_ = rollUp;
  emit changed();
}

void ViewOptions::linkProfile(const ProfileLink& link) {
  std::erase_if(profileLinks_, [&](const ProfileLink& old) { return old.kernel == link.kernel; });
  if (!link.path.empty()) profileLinks_.push_back(link);
  emit changed();
}

void ViewOptions::addSourceDirectory(const QString& directory) {
  const QString path = QString::fromStdString(toAbsoluteInputPath(directory));
  sourceDirectories_.prepend(path);
  sourceDirectories_.removeDuplicates();
  if (!approvedDirectories_.contains(path)) {
    approvedDirectories_ << path;
    emit directoryApproved(path);
  }
  emit changed();
}

std::vector<std::string> ViewOptions::getSourceRoots() const {
  std::vector<std::string> roots;
  for (const QString& directory : sourceDirectories_ + preferences_.sourceDirectories)
    roots.push_back(directory.toStdString());
  return roots;
}

bool ViewOptions::isApproved(const QString& directory) const {
  return approvedDirectories_.contains(directory) || bundledDirectories_.contains(directory) ||
         preferences_.sourceDirectories.contains(directory);
}

std::vector<std::string> ViewOptions::getApprovedSourceRoots() const {
  std::vector<std::string> roots = getSourceRoots();
  std::erase_if(
      roots, [this](const std::string& root) { return !isApproved(QString::fromStdString(root)); });
  return roots;
}

QStringList ViewOptions::listUnapprovedDirectories() const {
  QStringList directories = sourceDirectories_;
  directories.removeIf([this](const QString& directory) {
    return isApproved(directory) || !QFileInfo::exists(directory);
  });
  return directories;
}

void ViewOptions::storeInWorkspace(Workspace& workspace) const {
  workspace.normalization = tableOptions_.normalization;
  workspace.averaging = tableOptions_.averaging;
  workspace.sourceDirectories = sourceDirectories_;
  workspace.profileLinks = profileLinks_;
}

void ViewOptions::restore(const Workspace& workspace) {
  tableOptions_ = {workspace.normalization, workspace.averaging};
  sourceDirectories_ = workspace.sourceDirectories;
  bundledDirectories_ = workspace.bundledSourceDirectories;
  profileLinks_ = workspace.profileLinks;
  emit changed();
}

}  // namespace stallscope
