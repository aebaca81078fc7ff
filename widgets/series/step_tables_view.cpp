#include "widgets/series/step_tables_view.h"

#include <QString>
#include <QVariant>
#include <algorithm>
#include <string>
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/metrics/metric_cells.h"

namespace stallscope {
namespace {

GridRow buildStepGridRow(const QString& name, const TableRow& row) {
  GridRow result{{GridCell::makeText(name)},
                 joinNonEmptyTexts({name, toQString(row.description)}, "\n")};
  for (const TableCell& cell : row.cells) result.cells.push_back(makeValueCell(cell, row.unit));
  result.cells.push_back(makeUnitCell(row.unit));
  return result;
}

bool differsBetweenSteps(const GridRow& row) {
  return std::any_of(row.cells.begin() + 1, row.cells.end() - 1,
                     [&](const GridCell& cell) { return cell.text != row.cells[1].text; });
}

}  // namespace

StepTablesView::StepTablesView()
    : table_(setWidgetNames(makeComboBox(tr("Table")), "stepTable")),
      search_(setWidgetNames(makeSearchField(tr("Search all tables")), "stepSearch")),
      onlyChanged_(new QCheckBox(tr("Only changes"))),
      normalization_(setWidgetNames(
          makeComboBox(tr("What counts are divided by"), {"", "", "", ""}), "stepNormalization")),
      grid_(setWidgetNames(new GridView, "stepMetrics", tr("Metrics of each step"))),
      noMatchLabel_(makePlainLabel(TextRole::Muted, tr("No metric matches."))) {
  setProperty("role", "card");
  table_->setMaximumWidth(convertLinesToPixels(18));
  normalization_->setCurrentIndex(static_cast<int>(Normalization::PerKernel));
  noMatchLabel_->setAlignment(Qt::AlignCenter);
  noMatchLabel_->hide();
  setLayout(makeColumnLayout({makeRowLayout({table_, {search_, 1}, onlyChanged_, normalization_},
                                            kGap, makeUniformMargins(3)),
                              {grid_, 1},
                              {noMatchLabel_, 1}},
                             2, makeUniformMargins(5)));
  connect(table_, &QComboBox::activated, this, [this] {
    search_->clear();
    listRows();
  });
  connect(search_, &QLineEdit::textChanged, this, &StepTablesView::listRows);
  connect(onlyChanged_, &QCheckBox::toggled, this, &StepTablesView::listRows);
  connect(normalization_, &QComboBox::activated, this, &StepTablesView::normalizationSelected);
}

Normalization StepTablesView::getNormalization() const {
  return static_cast<Normalization>(normalization_->currentIndex());
}

void StepTablesView::setTables(std::shared_ptr<const Tables> tables, Vendor vendor) {
  if (tables == tables_) return;
  tables_ = std::move(tables);
  for (int mode = 0; mode < normalization_->count(); ++mode)
    normalization_->setItemText(
        mode, toQString(getNormalizationLabel(static_cast<Normalization>(mode), vendor)));
  const QVariant selectedTableId = table_->currentData();
  table_->clear();
  for (const Table& table : tables_->tables)
    table_->addItem(joinNonEmptyTexts({table.panel == table.title ? "" : toQString(table.panel),
                                       toQString(table.title)},
                                      ": "),
                    toQString(table.id));
  table_->setCurrentIndex(std::max(0, table_->findData(selectedTableId)));
  listRows();
}

void StepTablesView::listRows() {
  if (!tables_ || tables_->tables.empty()) return;
  const QString query = search_->text().trimmed();
  MetricGrid grid{{tr("Metric")}, {}};
  for (const std::string& step : tables_->tables.front().columns)
    grid.columns << tr("Step %1").arg(toQString(step));
  grid.columns << tr("Unit");
  for (int index = 0; index < table_->count(); ++index) {
    if (query.isEmpty() && index != table_->currentIndex()) continue;
    for (const TableRow& row : tables_->tables[index].rows) {
      const QString name = query.isEmpty()
                               ? toQString(row.label)
                               : toQString(tables_->tables[index].title + ": " + row.label);
      if (!normalizeSearchText(name).contains(normalizeSearchText(query))) continue;
      GridRow cells = buildStepGridRow(name, row);
      if (!onlyChanged_->isChecked() || differsBetweenSteps(cells))
        grid.rows.push_back(std::move(cells));
    }
  }
  noMatchLabel_->setVisible(grid.rows.empty());
  grid_->setVisible(!grid.rows.empty());
  grid_->setGrid(std::move(grid));
}

}  // namespace stallscope
