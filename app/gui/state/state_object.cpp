#include "app/gui/state/state_object.h"

#include <exception>

#include "core/base/error_message.h"

namespace stallscope {

RetainedLaunch StateObject::tryRetainLaunch(const ListedReport& listed, std::size_t launch) {
  if (launch >= listed.report->launches.size()) {
    emit failed(tr("%1 has no launch %2.")
                    .arg(QString::fromStdString(listed.report->path), QString::number(launch)));
    return {};
  }
  try {
    return retainLaunch(listed, launch);
  } catch (const std::exception& error) {
    emit failed(QString::fromStdString(formatErrorMessage(error, listed.report->path)));
    return {};
  }
}

}  // namespace stallscope
