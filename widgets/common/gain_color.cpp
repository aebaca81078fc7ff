#include "widgets/common/gain_color.h"

#include "widgets/common/theme.h"

namespace stallscope {

QColor getGainColor(const Gain& gain) {
  const Theme& theme = getTheme();
  if (gain.percent <= -1) return theme.computeTextColor(theme.vermilion);
  if (!gain.percent.isNumber() || gain.isUncertain()) return theme.muted;
  return theme.computeTextColor(theme.green);
}

}  // namespace stallscope
