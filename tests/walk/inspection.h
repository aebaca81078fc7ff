#pragma once

#include <QStringList>
#include <QWidget>

namespace stallscope {

/// Returns the defects in the visible part of `window`: clipped controls, empty panes, and texts
/// with an unsubstituted placeholder, "nan" or "inf".
QStringList findUiDefects(const QWidget& window);

}  // namespace stallscope
