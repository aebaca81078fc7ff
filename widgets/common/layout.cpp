#include "widgets/common/layout.h"

#include <QList>

namespace stallscope {
namespace {

QBoxLayout* makeBoxLayout(QBoxLayout::Direction direction, std::initializer_list<LayoutPart> parts,
                          int spacing, QMargins margins) {
  auto* box = new QBoxLayout(direction);
  box->setSpacing(spacing);
  box->setContentsMargins(margins);
  for (const LayoutPart& part : parts) {
    if (part.widget != nullptr) {
      box->addWidget(part.widget, part.stretch);
    } else if (part.layout != nullptr) {
      box->addLayout(part.layout, part.stretch);
    } else {
      box->addStretch(part.stretch);
    }
  }
  return box;
}

}  // namespace

QBoxLayout* makeRowLayout(std::initializer_list<LayoutPart> parts, int spacing, QMargins margins) {
  return makeBoxLayout(QBoxLayout::LeftToRight, parts, spacing, margins);
}

QBoxLayout* makeColumnLayout(std::initializer_list<LayoutPart> parts, int spacing,
                             QMargins margins) {
  return makeBoxLayout(QBoxLayout::TopToBottom, parts, spacing, margins);
}

QFrame* makeFrame(const char* role, QLayout* content) {
  auto* frame = new QFrame;
  frame->setProperty("role", role);
  frame->setLayout(content);
  return frame;
}

QSplitter* makeSplitter(Qt::Orientation orientation, std::initializer_list<LayoutPart> parts) {
  auto* splitter = new QSplitter(orientation);
  splitter->setHandleWidth(kGap);
  splitter->setChildrenCollapsible(false);
  QList<int> sizes;
  for (const LayoutPart& part : parts) {
    splitter->addWidget(part.widget);
    sizes << part.stretch * 1000;  // Far above any minimum, so that only the ratio counts.
  }
  splitter->setSizes(sizes);
  return splitter;
}

QScrollArea* makeScrollArea(QLayout* content) {
  auto* contentWidget = new QWidget;
  contentWidget->setLayout(content);
  auto* area = new QScrollArea;
  area->setFrameShape(QFrame::NoFrame);
  area->setWidgetResizable(true);
  area->setWidget(contentWidget);
  area->setFocusPolicy(Qt::NoFocus);
  contentWidget->setAutoFillBackground(false);
  area->viewport()->setAutoFillBackground(false);
  return area;
}

}  // namespace stallscope
