#pragma once

#include <QColor>
#include <QFont>

#include "core/base/value.h"

namespace stallscope {

/// The colors of the window. Hues are those of Okabe and Ito, which color-blind users can
/// distinguish.
struct Theme {
  bool dark = false;
  QColor window;
  QColor surface;
  QColor border;
  QColor track;  ///< Behind a bar, or behind code.
  QColor text;
  QColor muted;
  QColor faint;
  QColor selection;
  QColor notice;
  QColor accent;
  QColor orange;
  QColor green;
  QColor purple;
  QColor vermilion;

  /// The color of the n-th series of a chart.
  QColor getSeriesColor(std::size_t index) const;
  /// From idle to saturated.
  QColor getUtilizationColor(Value percent) const;
  /// A shade of `color` with enough contrast for small text.
  QColor computeTextColor(const QColor& color) const {
    return dark ? color.lighter(112) : color.darker(135);
  }
};

/// The percentage thresholds at which Theme::getUtilizationColor() returns orange and red.
struct UtilizationLimits {
  double busy = 60;
  double atLimit = 80;
};

const UtilizationLimits& getUtilizationLimits();
void setUtilizationLimits(const UtilizationLimits& limits);

const Theme& getTheme();
/// Widgets read the theme when they are built, so rebuild them after a change.
void applyTheme(bool dark);

QColor applyOpacity(QColor color, double opacity);
/// The application's font, scaled.
QFont getUiFont(double scale = 1, bool bold = false);
QFont getCodeFont();
/// The height in pixels of `lineCount` lines of text, so that layouts scale with the font.
int convertLinesToPixels(double lineCount);

}  // namespace stallscope
