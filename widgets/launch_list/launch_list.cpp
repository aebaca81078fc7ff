#include "widgets/launch_list/launch_list.h"

#include <QAbstractItemModel>
#include <QAbstractItemView>
#include <QComboBox>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPoint>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <utility>

#include <map>
#include "core/model/report.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/theme.h"
#include "widgets/launch_list/launch_delegate.h"

namespace stallscope {

LaunchList::LaunchList()
    : model_(new LaunchListModel(this)),
      filter_(setWidgetNames(makeSearchField(tr("Filter kernels")), "launchFilter")),
      order_(setWidgetNames(
          makeComboBox(tr("Order of the launches"), {tr("By time"), tr("As run"), tr("By name")}),
          "launchOrder")),
      grouping_(setWidgetNames(makeComboBox(tr("What the launches are grouped by"),
                                            {tr("Kernels"), tr("Ranges"), tr("Processes"),
                                             tr("Streams"), tr("Launches")}),
                               "launchGrouping")),
      noMatchLabel_(setWidgetNames(
          makeWrappedLabel(TextRole::Muted, tr("No kernel, range, process or stream matches.")),
          "noLaunchMatches")),
      view_(setWidgetNames(new QTableView, "launchList", tr("Launches"))) {
  setProperty("role", "card");
  noMatchLabel_->setAlignment(Qt::AlignCenter);
  noMatchLabel_->hide();
  for (QComboBox* box : {order_, grouping_}) box->setMinimumWidth(convertLinesToPixels(4));
  applyListStyle(view_, 2.55);
  view_->setModel(model_);
  view_->setItemDelegate(new LaunchDelegate(this));
  view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  view_->setContextMenuPolicy(Qt::ActionsContextMenu);
  view_->horizontalHeader()->hide();
  view_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  setFocusProxy(view_);
  view_->installEventFilter(this);
  view_->viewport()->installEventFilter(this);
  setLayout(makeColumnLayout(
      {makeColumnLayout({filter_, makeRowLayout({{grouping_, 1}, {order_, 1}}, 6), noMatchLabel_},
                        6, {kGap, kGap, kGap, 0}),
       view_},
      4, {0, 0, 0, kGap}));

  connect(filter_, &QLineEdit::textChanged, model_, &LaunchListModel::setFilter);
  connect(grouping_, &QComboBox::currentIndexChanged, this,
          [this](int index) { model_->setGrouping(static_cast<LaunchGrouping>(index)); });
  connect(filter_, &QLineEdit::textChanged, this, &LaunchList::requestOrigins);
  connect(grouping_, &QComboBox::currentIndexChanged, this, &LaunchList::requestOrigins);
  connect(model_, &QAbstractItemModel::modelReset, this,
          [this] { noMatchLabel_->setVisible(model_->hasNoMatch()); });
  connect(order_, &QComboBox::currentIndexChanged, this,
          [this](int index) { model_->setOrder(static_cast<LaunchOrder>(index)); });
  connect(model_, &QAbstractItemModel::modelReset, this, &LaunchList::highlightSelection);
  connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &LaunchList::emitSelection);
  connect(view_, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
    setRowExpanded(index.row(), !model_->isExpanded(index.row()));
  });
  // A kernel's row may already be selected because it represents one of its launches.
  connect(view_, &QTableView::clicked, this, [this](const QModelIndex& index) {
    if (model_->getRow(index.row()).kind == LaunchListModel::Kind::Kernel &&
        !selection_.wholeKernel)
      emitSelection();
  });
}

void LaunchList::setReports(std::vector<ListedReport> reports) {
  const bool wasListed = view_->currentIndex().isValid();
  const int scrollPosition = view_->verticalScrollBar()->value();
  model_->setReports(std::move(reports));
  view_->verticalScrollBar()->setValue(scrollPosition);
  if (!wasListed) showSelection(std::exchange(selection_, {}));
  requestOrigins();
}

void LaunchList::requestOrigins() {
  if (model_->needsOrigins()) emit originsRequested();
}

LaunchList::ViewState LaunchList::getViewState() const {
  return {filter_->text(), order_->currentIndex(), grouping_->currentIndex()};
}

void LaunchList::setViewState(const ViewState& state) {
  filter_->setText(state.filter);
  order_->setCurrentIndex(state.order);
  grouping_->setCurrentIndex(state.grouping);
}

void LaunchList::showSelection(const LaunchSelection& selection) {
  if (ignoreSignals_) return;
  constexpr std::size_t kMaxAutoExpandedLaunches = 12;
  const bool moved = selection.path != selection_.path || selection.launch != selection_.launch ||
                     selection.wholeKernel != selection_.wholeKernel;
  const bool listed = view_->currentIndex().isValid();
  if (!moved && listed && selection.marked == selection_.marked) return;
  selection_ = selection;
  const int row = model_->findVisibleRow(selection.path, selection.launch, selection.wholeKernel);
  if (row >= 0 && !selection.wholeKernel &&
      model_->getLaunches(row).size() <= kMaxAutoExpandedLaunches)
    model_->setExpanded(row, true);
  highlightSelection();
  view_->scrollTo(view_->currentIndex());
}

void LaunchList::focusFilter() {
  filter_->setFocus();
  filter_->selectAll();
}

void LaunchList::moveSelection(int rowDelta) {
  for (int row = view_->currentIndex().row() + rowDelta; row >= 0 && row < model_->rowCount();
       row += rowDelta) {
    if (model_->getRow(row).kind == LaunchListModel::Kind::Report) continue;
    view_->selectionModel()->setCurrentIndex(model_->index(row),
                                             QItemSelectionModel::ClearAndSelect);
    return;
  }
}

void LaunchList::setContextActions(const QList<QAction*>& actions) { view_->addActions(actions); }

void LaunchList::highlightSelection() {
  const QScopedValueRollback signalGuard(ignoreSignals_, true);
  const bool hadAutoScroll = view_->hasAutoScroll();
  view_->setAutoScroll(false);
  const int row =
      model_->findVisibleRow(selection_.path, selection_.launch, selection_.wholeKernel);
  view_->selectionModel()->setCurrentIndex(model_->index(row), QItemSelectionModel::ClearAndSelect);
  view_->setAutoScroll(hadAutoScroll);
}

void LaunchList::emitSelection() {
  using Kind = LaunchListModel::Kind;
  const int current = view_->currentIndex().row();
  const QItemSelection selected = view_->selectionModel()->selection();
  if (ignoreSignals_ || selected.isEmpty()) return;
  const int primaryRow =
      selected.contains(view_->currentIndex()) ? current : selected.first().top();
  const LaunchListModel::Row row = model_->getRow(primaryRow);
  const Report& report = model_->getReport(primaryRow);
  if (report.launches.empty()) return;

  selection_ = {report.path, row.launch, row.kind == Kind::Kernel, {}};
  if (row.kind == Kind::Kernel || row.kind == Kind::Report)
    selection_.launch = model_->getGroup(primaryRow).typicalLaunch;
  if (selected.size() > 1 || selected.first().height() > 1 || row.kind == Kind::Origin)
    selection_.marked = collectLaunches(selected);
  const QScopedValueRollback signalGuard(ignoreSignals_, true);
  emit launchesSelected(selection_);
}

std::vector<MarkedLaunches> LaunchList::collectLaunches(const QItemSelection& rows) const {
  using Kind = LaunchListModel::Kind;
  const QModelIndexList indexes = rows.indexes();
  // Report rows inside a selected range contribute no launches unless they are collapsed.
  const bool onlyFiles = std::all_of(indexes.begin(), indexes.end(), [this](const auto& index) {
    return model_->getRow(index.row()).kind == Kind::Report;
  });
  std::map<std::uint32_t, std::pair<const Report*, std::vector<bool>>> byReport;
  for (const QModelIndex& index : indexes) {
    const LaunchListModel::Row& row = model_->getRow(index.row());
    auto& [report, isSelected] = byReport[row.report];
    report = &model_->getReport(index.row());
    isSelected.resize(report->launches.size());
    if (row.kind != Kind::Report) {
      for (const std::size_t launch : model_->getLaunches(index.row())) isSelected[launch] = true;
    } else if (onlyFiles || !model_->isExpanded(index.row())) {
      isSelected.assign(isSelected.size(), true);
    }
  }
  std::vector<MarkedLaunches> selected;
  for (const auto& entry : byReport) {
    const auto& [report, isSelected] = entry.second;
    MarkedLaunches reportLaunches{report->path, {}};
    for (std::size_t launch = 0; launch < isSelected.size(); ++launch) {
      if (isSelected[launch]) reportLaunches.launches.push_back(launch);
    }
    if (!reportLaunches.launches.empty()) selected.push_back(std::move(reportLaunches));
  }
  return selected;
}

void LaunchList::setRowExpanded(int row, bool expanded) {
  if (row < 0 || model_->getRow(row).kind == LaunchListModel::Kind::Launch) return;
  const int scrollPosition = view_->verticalScrollBar()->value();
  model_->setExpanded(row, expanded);
  view_->selectionModel()->setCurrentIndex(model_->index(row), QItemSelectionModel::NoUpdate);
  view_->verticalScrollBar()->setValue(scrollPosition);
}

bool LaunchList::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::KeyPress && watched == view_) {
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Left && key != Qt::Key_Right) return false;
    int row = view_->currentIndex().row();
    while (key == Qt::Key_Left && row > 0 && model_->getRow(row).nested) --row;
    setRowExpanded(row, key == Qt::Key_Right);
    return true;
  }
  if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
    const QPoint position = static_cast<QMouseEvent*>(event)->position().toPoint();
    const int row = view_->indexAt(position).row();
    if (row < 0 || position.x() >= LaunchDelegate::kArrowWidth ||
        model_->getRow(row).kind == LaunchListModel::Kind::Launch)
      return false;
    setRowExpanded(row, !model_->isExpanded(row));
    return true;
  }
  return QFrame::eventFilter(watched, event);
}

}  // namespace stallscope
