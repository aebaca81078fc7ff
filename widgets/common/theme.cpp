#include "widgets/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QIODevice>
#include <QPalette>
#include <QString>
#include <array>
#include <map>

namespace stallscope {
namespace {

UtilizationLimits activeLimits;

Theme makeLightTheme() {
  return {false,     "#f3f5f8", "#ffffff", "#dde1e7", "#eff2f6", "#1b2129", "#5b6573", "#bcc3cd",
          "#e1eefa", "#fdf3dc", "#0072b2", "#e69f00", "#009e73", "#c06a9b", "#d55e00"};
}

Theme makeDarkTheme() {
  return {true,      "#15181d", "#1e2229", "#323843", "#292e37", "#e5e8ed", "#9da6b3", "#4f5866",
          "#25384d", "#3a3220", "#56b4e9", "#e6a522", "#2fbf94", "#d58cb5", "#f07f33"};
}

Theme& getMutableTheme() {
  static Theme active = makeLightTheme();
  return active;
}

QPalette buildThemePalette(const Theme& colors) {
  QPalette palette(colors.surface, colors.window);
  palette.setColor(QPalette::Base, colors.surface);
  palette.setColor(QPalette::AlternateBase, colors.track);
  palette.setColor(QPalette::Highlight, colors.selection);
  palette.setColor(QPalette::Link, colors.accent);
  palette.setColor(QPalette::PlaceholderText, colors.muted);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
    palette.setColor(role, colors.text);
    palette.setColor(QPalette::Disabled, role, applyOpacity(colors.muted, 0.6));
  }
  return palette;
}

QString buildThemeStyleSheet(const Theme& colors) {
  QFile file(":/style/window.qss");
  if (!file.open(QIODevice::ReadOnly)) return {};
  QString sheet = QString::fromUtf8(file.readAll());
  const std::map<QString, QColor> names = {
      {"@window", colors.window},       {"@surface", colors.surface}, {"@border", colors.border},
      {"@track", colors.track},         {"@text", colors.text},       {"@muted", colors.muted},
      {"@selection", colors.selection}, {"@faint", colors.faint},     {"@notice", colors.notice},
      {"@accent", colors.accent}};
  for (const auto& [name, color] : names) sheet.replace(name, color.name());
  return sheet;
}

}  // namespace

QColor Theme::getSeriesColor(std::size_t index) const {
  const std::array colors = {
      accent,    orange,           green, purple, QColor(dark ? "#3274b5" : "#56b4e9"),
      vermilion, QColor("#e0d43a")};
  return colors.at(index % colors.size());
}

QColor Theme::getUtilizationColor(Value percent) const {
  if (!percent.isNumber()) return faint;
  return percent >= activeLimits.atLimit ? vermilion
         : percent >= activeLimits.busy  ? orange
                                         : accent;
}

const UtilizationLimits& getUtilizationLimits() { return activeLimits; }

void setUtilizationLimits(const UtilizationLimits& limits) { activeLimits = limits; }

const Theme& getTheme() { return getMutableTheme(); }

void applyTheme(bool dark) {
  getMutableTheme() = dark ? makeDarkTheme() : makeLightTheme();
  qApp->setStyleSheet({});
  QApplication::setStyle("Fusion");
  QApplication::setPalette(buildThemePalette(getTheme()));
  qApp->setStyleSheet(buildThemeStyleSheet(getTheme()));
}

QColor applyOpacity(QColor color, double opacity) {
  color.setAlphaF(static_cast<float>(opacity));
  return color;
}

QFont getUiFont(double scale, bool bold) {
  QFont font = QApplication::font();
  font.setPointSizeF(font.pointSizeF() * scale);
  font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
  return font;
}

QFont getCodeFont() {
  QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  font.setPointSizeF(QApplication::font().pointSizeF() * 0.94);
  return font;
}

int convertLinesToPixels(double lineCount) {
  return qRound(QFontMetrics(QApplication::font()).height() * lineCount);
}

}  // namespace stallscope
