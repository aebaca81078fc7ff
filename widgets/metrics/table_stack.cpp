#include "widgets/metrics/table_stack.h"

#include <QScrollBar>
#include <QStringList>
#include <QTimer>
#include <algorithm>
#include <span>
#include <utility>

#include "widgets/common/controls.h"
#include "widgets/common/layout.h"

namespace stallscope {

TableStack::TableStack()
    : column_(makeColumnLayout({}, 2)),
      scrollArea_(makeScrollArea(makeColumnLayout({column_, {}}, 0))) {
  setLayout(makeColumnLayout({scrollArea_}));
}

void TableStack::addSection() {
  const Section section{makeWrappedLabel(TextRole::Strong), new GridView};
  section.title->setIndent(kGap);
  section.grid->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  column_->addWidget(section.title);
  column_->addWidget(section.grid);
  sections_.push_back(section);
}

void TableStack::setTables(std::vector<TitledGrid> tables, std::size_t currentIndex) {
  tableCount_ = tables.size();
  while (sections_.size() < tableCount_) addSection();
  for (std::size_t index = 0; index < sections_.size(); ++index) {
    const auto& [title, grid] = sections_[index];
    title->setVisible(index < tableCount_ && tableCount_ > 1);
    grid->setVisible(index < tableCount_);
    grid->setObjectName(index == currentIndex && index < tableCount_ ? "metricTable"
                                                                     : "panelTable");
    if (index >= tableCount_) continue;
    title->setText(tables[index].title);
    grid->setAccessibleName(tables[index].title);
    grid->setGrid(std::move(tables[index].grid));
    // The padding leaves room for a horizontal scroll bar.
    grid->setFixedHeight(grid->computeHeightForRows(grid->model()->rowCount()) + kPadding);
  }
  // The positions are known only after the layout pass.
  QTimer::singleShot(0, this, [this, currentIndex] {
    if (currentIndex >= tableCount_) return;
    scrollArea_->widget()->layout()->activate();
    scrollArea_->widget()->resize(scrollArea_->viewport()->width(),
                                  std::max(scrollArea_->viewport()->height(),
                                           scrollArea_->widget()->minimumSizeHint().height()));
    scrollArea_->verticalScrollBar()->setValue(
        currentIndex == 0 ? 0 : sections_[currentIndex].title->y());
  });
}

QString TableStack::formatClipboardText() const {
  QStringList selectedTexts;
  QStringList allTexts;
  for (const Section& section : std::span(sections_).first(tableCount_)) {
    allTexts << section.grid->formatClipboardText();
    if (section.grid->selectionModel()->hasSelection()) selectedTexts << allTexts.back();
  }
  return (selectedTexts.isEmpty() ? allTexts : selectedTexts).join('\n');
}

}  // namespace stallscope
