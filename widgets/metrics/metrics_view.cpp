#include "widgets/metrics/metrics_view.h"

#include <QClipboard>
#include <QFrame>
#include <QGuiApplication>
#include <QLatin1String>
#include <QScrollBar>
#include <QSignalBlocker>
#include <QStringList>
#include <QToolButton>
#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/analysis/tables/raw_metrics.h"
#include "core/base/i18n.h"
#include "core/base/value.h"
#include "core/presentation/content/table_content.h"
#include "widgets/charts/chart_card.h"
#include "widgets/common/difference.h"
#include "widgets/common/layout.h"
#include "widgets/common/save_request.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/metrics/metric_cells.h"

namespace stallscope {
namespace {

constexpr QLatin1String kRawMetricsId("raw metrics");
constexpr std::array kNormalizationModes = {Normalization::PerWave, Normalization::PerCycle,
                                            Normalization::PerSecond, Normalization::PerKernel};

constexpr std::string_view kPeakColumn = "Pct of Peak";

/// For a single launch, the columns that describe a spread would only repeat the average.
std::vector<std::size_t> selectVisibleColumns(const Table& table, std::size_t launchCount) {
  const QStringList spread = {"Min", "Max", "Median", "Std Dev"};
  const auto matchesFirstColumn = [&table](std::size_t column) {
    return std::all_of(table.rows.begin(), table.rows.end(), [column](const TableRow& row) {
      const Value value = row.cells[column].value;
      return !value.isNumber() || toNumberText(value) == toNumberText(row.cells.front().value);
    });
  };
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    if (column == 0 || launchCount > 1 || !spread.contains(toQString(table.columns[column])) ||
        !matchesFirstColumn(column))
      columns.push_back(column);
  }
  return columns;
}

GridCell makePeakCell(Value percent, const TableRow& row) {
  return {
      .text = toPercentText(percent),
      .number = percent,
      .barPercent = percent,
      .barColor = row.isHigherBetter ? getTheme().green : getTheme().getUtilizationColor(percent),
      .muted = !percent.isNumber()};
}

/// Null unless `baseline` has `table`, and its first column is the value of each row.
const Table* findBaselineTable(const Tables* baseline, const Table& table) {
  if (baseline == nullptr || table.columns.empty() ||
      (table.columns.front() != "Avg" && table.columns.front() != "Value"))
    return nullptr;
  const auto found = std::ranges::find(baseline->tables, table.id, &Table::id);
  return found != baseline->tables.end() && found->columns == table.columns ? &*found : nullptr;
}

GridCell makeDifferenceCell(const Table& baseline, const TableRow& row) {
  const auto before = std::ranges::find(baseline.rows, row.metric, &TableRow::metric);
  if (before == baseline.rows.end() || before->unit != row.unit) return {.rightAligned = true};
  const Polarity polarity = row.unit == "ns"                        ? Polarity::LowerIsBetter
                            : row.isHigherBetter && row.unit == "%" ? Polarity::HigherIsBetter
                                                                    : Polarity::Unknown;
  const Difference difference =
      describeDifference(before->cells.front().value, row.cells.front().value, row.unit, polarity);
  return {.text = difference.text,
          .number = difference.amount,
          .rightAligned = true,
          .textColor = getTheme().computeTextColor(difference.color)};
}

QString formatTableRowToolTip(const TableRow& row) {
  constexpr std::size_t kMaxInputs = 12;
  QStringList inputs;
  for (std::size_t index = 0; index < std::min(row.inputs.size(), kMaxInputs); ++index) {
    inputs << toQString(row.inputs[index].name) + " = " +
                  toValueText(row.inputs[index].value, row.inputs[index].unit);
  }
  if (row.inputs.size() > kMaxInputs) inputs << "…";
  return joinNonEmptyTexts(
      {toQString(row.label == row.metric ? row.label : row.label + "\n" + row.metric),
       toQString(row.description), toQString(row.formula), inputs.join('\n')},
      "\n\n");
}

}  // namespace

MetricsView::MetricsView()
    : search_(setWidgetNames(makeSearchField(tr("Search metrics")), "metricSearch")),
      scope_(setWidgetNames(
          makeComboBox(tr("Launches to aggregate"),
                       {tr("Selected launches"), tr("Whole kernel"), tr("Whole GPU")}),
          "metricScope")),
      normalization_(
          setWidgetNames(makeComboBox(tr("Normalization"), {"", "", "", ""}), "normalization")),
      averaging_(setWidgetNames(makeComboBox(tr("Average over several launches"),
                                             {tr("Ratio of totals"), tr("Mean of launches")}),
                                "averaging")),
      notices_(new NoticeStrip),
      list_(setWidgetNames(new QListWidget, "tableList", tr("Tables"))),
      title_(setWidgetNames(new ElidedLabel(TextRole::Title), "tableTitle")),
      legend_(new ElidedLabel(TextRole::Muted)),
      panel_(new TableStack),
      grid_(setWidgetNames(new GridView, "metricTable", tr("Metrics"))),
      empty_(new MissingView) {
  QToolButton* copy = makeLinkButton(tr("Copy"));
  QToolButton* save = makeLinkButton(tr("Export CSV…"));
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  QFrame* table = makeFrame(
      "card", makeColumnLayout({makeRowLayout({{title_, 1}, copy, save}, kGap, {kGap, 0, 0, 0}),
                                makeRowLayout({legend_}, 0, {kGap, 0, 0, 0}),
                                {panel_, 1},
                                {grid_, 1},
                                {empty_, 1}},
                               3, {5, kGap, 5, 5}));
  setLayout(makeColumnLayout(
      {makeRowLayout({{search_, 1}, scope_, normalization_, averaging_}),
       notices_,
       {makeSplitter(Qt::Horizontal,
                     {{makeFrame("card", makeColumnLayout({list_}, 0, makeUniformMargins(5))), 24},
                      {table, 76}}),
        1}}));

  for (QComboBox* mode : {normalization_, averaging_}) {
    connect(mode, &QComboBox::activated, this, [this] {
      emit modesSelected(kNormalizationModes.at(normalization_->currentIndex()),
                         static_cast<Averaging>(averaging_->currentIndex()));
    });
  }
  connect(scope_, &QComboBox::activated, this, &MetricsView::scopeSelected);
  connect(search_, &QLineEdit::textChanged, this, &MetricsView::listTables);
  connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
    if (item != nullptr) selectedTableId_ = item->data(Qt::UserRole).toString();
    showTable();
  });
  connect(copy, &QToolButton::clicked, this, [this] {
    QGuiApplication::clipboard()->setText(panel_->isVisible() ? panel_->formatClipboardText()
                                                              : grid_->formatClipboardText());
  });
  connect(save, &QToolButton::clicked, this, &MetricsView::exportCsv);
}

void MetricsView::setModes(Normalization normalization, Averaging averaging, Vendor vendor) {
  for (int index = 0; index < normalization_->count(); ++index) {
    normalization_->setItemText(
        index, toQString(getNormalizationLabel(kNormalizationModes.at(index), vendor)));
    if (kNormalizationModes.at(index) == normalization) normalization_->setCurrentIndex(index);
  }
  averaging_->setCurrentIndex(static_cast<int>(averaging));
}

MetricScope MetricsView::getScope() const {
  return static_cast<MetricScope>(scope_->currentIndex());
}

void MetricsView::setRawMetrics(std::size_t launch, std::vector<RawMetric> metrics) {
  launch_ = launch;
  raw_ = std::move(metrics);
}

void MetricsView::setPending(const QString& message) {
  pending_ = message;
  showTable();
}

void MetricsView::setTables(std::shared_ptr<const Tables> tables, std::size_t launchCount) {
  tables_ = std::move(tables);
  launchCount_ = launchCount;
  pending_.clear();
  notices_->setNotices(tables_->notices);
  listTables();
}

void MetricsView::setBaselineTables(std::shared_ptr<const Tables> baseline) {
  if (baseline == baseline_) return;
  baseline_ = std::move(baseline);
  showTable();
}

void MetricsView::focusSearch() {
  search_->setFocus();
  search_->selectAll();
}

bool MetricsView::matches(const Table& table, const TableRow& row) const {
  const QString query = normalizeSearchText(search_->text().trimmed());
  // A term such as "mio" matches the rows that read it, but a full name matches only raw
  // metrics.
  const bool isRawName = search_->text().contains("__");
  return normalizeSearchText(
             toQString(table.id + " " + table.title + "\n" + row.label + "\n" + row.metric))
             .contains(query) ||
         (!isRawName && std::ranges::any_of(row.inputs, [&](const Counter& input) {
           return normalizeSearchText(toQString(input.name)).contains(query);
         }));
}

bool MetricsView::hasMatchingRow(const Table& table) const {
  return std::ranges::any_of(table.rows, [&](const TableRow& row) { return matches(table, row); });
}

void MetricsView::listTables() {
  if (!tables_) return;
  const QSignalBlocker signalGuard(list_);
  const int scrollPosition = list_->verticalScrollBar()->value();
  list_->clear();
  const auto addItem = [this](const QString& text, const QString& id) {
    auto* item = new QListWidgetItem(text, list_);
    item->setSizeHint({1, convertLinesToPixels(1.55)});
    item->setToolTip(makePlainToolTip(text.trimmed()));
    item->setData(Qt::UserRole, id);
    if (id.isEmpty()) {
      item->setFlags(Qt::NoItemFlags);
      item->setForeground(getTheme().muted);
      item->setFont(getUiFont(0.88, true));
    } else if (id == selectedTableId_ || list_->currentItem() == nullptr) {
      list_->setCurrentItem(item);
    }
  };
  std::string panel;
  for (const Table& table : tables_->tables) {
    if (!hasMatchingRow(table)) continue;
    if (std::exchange(panel, table.panel) != table.panel) addItem(toQString(panel), {});
    const bool numbered = toQString(table.id).toInt() > 0;
    addItem("  " + toQString(numbered ? table.id + " " + table.title : table.title),
            toQString(table.id));
  }
  addItem(tr("As collected"), {});
  addItem("  " + tr("Raw metrics"), kRawMetricsId);
  list_->doItemsLayout();
  list_->verticalScrollBar()->setValue(scrollPosition);
  showTable();
}

const Table* MetricsView::findCurrentTable() const {
  if (!tables_ || list_->currentItem() == nullptr) return nullptr;
  const std::string id = list_->currentItem()->data(Qt::UserRole).toString().toStdString();
  const auto found = std::find_if(tables_->tables.begin(), tables_->tables.end(),
                                  [&](const Table& table) { return table.id == id; });
  return found == tables_->tables.end() ? nullptr : &*found;
}

void MetricsView::showTable() {
  const Table* table = findCurrentTable();
  const bool showsPanel = pending_.isEmpty() && table != nullptr;
  MetricGrid grid = pending_.isEmpty() && table == nullptr ? buildRawMetricGrid() : MetricGrid();
  if (showsPanel) showPanel(*table);
  panel_->setVisible(showsPanel);
  title_->setText(table != nullptr ? toQString(table->panel.empty() ? table->title : table->panel)
                  : tables_        ? tr("Raw metrics")
                                   : "");
  legend_->setText(table != nullptr
                       ? joinNonEmptyTexts({tr("Launches: %1").arg(toCountText(launchCount_)),
                                            tr("† marks rows that the normalization leaves alone")})
                       : tr("Launch %1").arg(launch_));
  legend_->setVisible(pending_.isEmpty());
  grid_->setVisible(!grid.rows.empty());
  empty_->setVisible(grid.rows.empty() && !showsPanel);
  empty_->showExplanation(!pending_.isEmpty()         ? pending_
                          : search_->text().isEmpty() ? tr("This input has no metrics.")
                                                      : tr("No metric matches."));
  grid_->setGrid(std::move(grid));
}

void MetricsView::showPanel(const Table& current) {
  std::vector<TitledGrid> grids;
  std::size_t currentIndex = 0;
  for (const Table& table : tables_->tables) {
    if (&table == &current) currentIndex = grids.size();
    if (&table == &current || (table.panel == current.panel && hasMatchingRow(table)))
      grids.push_back({toQString(table.title), buildTableGrid(table)});
  }
  panel_->setTables(std::move(grids), currentIndex);
}

MetricGrid MetricsView::buildTableGrid(const Table& table) const {
  std::vector<std::size_t> columns = selectVisibleColumns(table, launchCount_);
  const auto peakColumn = static_cast<std::size_t>(std::ranges::find(table.columns, kPeakColumn) -
                                                   table.columns.begin());
  const bool hasPeakColumn = std::erase(columns, peakColumn) > 0;
  const bool hasPeaks = hasPeakColumn || std::ranges::any_of(table.rows, [](const TableRow& row) {
                          return row.percentOfPeak.isNumber();
                        });
  const Table* baseline = findBaselineTable(baseline_.get(), table);
  MetricGrid grid{{tr("Metric")}, {}};
  for (const std::size_t column : columns)
    grid.columns << toQString(translateText(table.columns[column]));
  grid.columns << tr("Unit");
  if (baseline != nullptr) grid.columns << tr("vs. baseline");
  if (hasPeaks)
    grid.columns << (hasPeakColumn ? toQString(translateText(table.columns[peakColumn]))
                                   : tr("Of peak"));
  for (const TableRow& row : table.rows) {
    if (!matches(table, row)) continue;
    std::vector<GridCell> cells = {GridCell::makeText(toQString(row.label))};
    for (const std::size_t column : columns)
      cells.push_back(makeScaledValueCell(row.cells[column], row.unit));
    cells.push_back(GridCell::makeText(
        joinNonEmptyTexts({makeUnitCell(row.unit).text, row.isNormalized ? "" : "†"}, " "), true));
    if (baseline != nullptr) cells.push_back(makeDifferenceCell(*baseline, row));
    if (hasPeakColumn) {
      cells.push_back(row.cells[peakColumn].blank ? GridCell()
                                                  : makePeakCell(row.cells[peakColumn].value, row));
    } else if (hasPeaks) {
      cells.push_back(row.percentOfPeak.isNumber() ? makePeakCell(row.percentOfPeak, row)
                                                   : GridCell());
    }
    grid.rows.push_back({std::move(cells), formatTableRowToolTip(row)});
  }
  return grid;
}

MetricGrid MetricsView::buildRawMetricGrid() const {
  MetricGrid grid{{tr("Metric"), tr("Value"), tr("Unit")}, {}};
  for (const RawMetric& metric : raw_) {
    const QString name = toQString(metric.name);
    if (!normalizeSearchText(name).contains(normalizeSearchText(search_->text().trimmed())))
      continue;
    grid.rows.push_back(
        {{GridCell::makeText(name), makeValueCell({metric.value, metric.text}, metric.unit),
          makeUnitCell(metric.unit)},
         joinNonEmptyTexts(
             {name, metric.text.empty() ? toNumberText(metric.value) + " " + toQString(metric.unit)
                                        : toQString(metric.text)},
             "\n")});
  }
  return grid;
}

void MetricsView::exportCsv() {
  if (!tables_ || !pending_.isEmpty()) return;
  if (findCurrentTable() != nullptr) {
    requestSave(*this, "tables.csv", flattenTables(*tables_));
  } else {
    requestSave(*this, "metrics.csv", flattenRawMetrics(raw_));
  }
}

}  // namespace stallscope
