#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLayout>
#include <QMargins>
#include <QScrollArea>
#include <QSplitter>
#include <QWidget>
#include <initializer_list>

namespace stallscope {

/// A widget or layout in a row or column. `{}` is empty space that stretches.
struct LayoutPart {
  LayoutPart() = default;
  LayoutPart(QWidget* part, int stretchFactor = 0) : widget(part), stretch(stretchFactor) {}
  LayoutPart(QLayout* part, int stretchFactor = 0) : layout(part), stretch(stretchFactor) {}

  QWidget* widget = nullptr;
  QLayout* layout = nullptr;
  int stretch = 1;
};

inline constexpr int kGap = 8;
inline constexpr int kPadding = 12;

QBoxLayout* makeRowLayout(std::initializer_list<LayoutPart> parts, int spacing = kGap,
                          QMargins margins = {});
QBoxLayout* makeColumnLayout(std::initializer_list<LayoutPart> parts, int spacing = kGap,
                             QMargins margins = {});
inline QMargins makeUniformMargins(int margin) { return {margin, margin, margin, margin}; }

/// A frame that the style sheet draws by its role: "card", "notice", "code" or "drop".
QFrame* makeFrame(const char* role, QLayout* content);
/// The sizes of `parts` are proportional to their stretch factors.
QSplitter* makeSplitter(Qt::Orientation orientation, std::initializer_list<LayoutPart> parts);
/// Wraps `content` in a vertical scroll area.
QScrollArea* makeScrollArea(QLayout* content);

}  // namespace stallscope
