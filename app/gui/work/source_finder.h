#pragma once

#include <QObject>
#include <string>
#include <vector>

#include "app/gui/work/background_job.h"
#include "core/source/source_lookup.h"

namespace stallscope {

/// Finds the text of one source file at a time. Nothing is cached, since the user edits the files.
class SourceFinder : public QObject {
  Q_OBJECT

 public:
  SourceFinder();
  /// Text embedded in the report is emitted synchronously.
  void find(const SourceFile& file, std::vector<std::string> roots);

 signals:
  void sourceFound(const std::string& file, const stallscope::SourceText& text);

 private:
  std::string requestedPath_;
  BackgroundJob job_;
};

}  // namespace stallscope
