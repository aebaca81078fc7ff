#pragma once

#include <QColor>

#include "core/advice/gain.h"

namespace stallscope {

/// The text color for `gain`: green only if its whole range saves time, red if it costs time.
QColor getGainColor(const Gain& gain);

}  // namespace stallscope
