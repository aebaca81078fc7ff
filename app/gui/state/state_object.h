#pragma once

#include <QObject>
#include <QString>
#include <cstddef>

#include "app/gui/state/retained_launch.h"

namespace stallscope {

/// A part of the session state. Session forwards the signals of all parts.
class StateObject : public QObject {
  Q_OBJECT

 public:
  /// Emits failed() and returns an empty value if `launch` cannot be read.
  RetainedLaunch tryRetainLaunch(const ListedReport& listed, std::size_t launch);

 signals:
  void changed();
  void failed(const QString& message);
};

}  // namespace stallscope
