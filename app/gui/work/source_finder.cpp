#include "app/gui/work/source_finder.h"

#include <utility>

namespace stallscope {

SourceFinder::SourceFinder() {
  connect(&job_, &BackgroundJob::failed, this, [this](const QString& message) {
    emit sourceFound(requestedPath_, {.warning = message.toStdString()});
  });
}

void SourceFinder::find(const SourceFile& file, std::vector<std::string> roots) {
  requestedPath_ = file.path;
  if (file.text) {
    job_.cancel();
    emit sourceFound(requestedPath_, findSource(file, {}, SourceScope::SourceRoots));
    return;
  }
  job_.run(
      [file, roots = std::move(roots)](const std::stop_token& stop) {
        return findSource(file, roots, SourceScope::Anywhere, stop);
      },
      [this](const SourceText& text) { emit sourceFound(requestedPath_, text); });
}

}  // namespace stallscope
