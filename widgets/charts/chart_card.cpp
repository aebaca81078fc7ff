#include "widgets/charts/chart_card.h"

#include <QBuffer>
#include <QImage>
#include <QMenu>
#include <QMetaType>
#include <QPainter>
#include <QSvgGenerator>
#include <utility>

#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/save_request.h"
#include "widgets/common/theme.h"

namespace stallscope {

ChartCard::ChartCard(const char* id, const QString& title)
    : body_(new QWidget),
      bodyRow_(makeRowLayout({})),
      missing_(new MissingView),
      note_(setWidgetNames(makeWrappedLabel(TextRole::Muted), "chartNote")),
      controls_(new QWidget),
      controlRow_(makeRowLayout({})) {
  QToolButton* save = makeLinkButton(tr("Save…"));
  controlRow_->addWidget(save);
  controls_->setLayout(controlRow_);
  setWidgetNames(this, id, title);
  setProperty("role", "card");
  auto* heading = new ElidedLabel(TextRole::Strong);
  heading->setText(title);
  titleRow_ = makeRowLayout({{heading, 1}, controls_});
  body_->setLayout(bodyRow_);

  setLayout(makeColumnLayout({titleRow_, note_, {body_, 1}, {missing_, 1}}, 4,
                             {kPadding, kGap, kPadding, kGap}));

  auto* menu = new QMenu(this);
  const auto addFormat = [this, menu](const QString& suffix,
                                      std::string (ChartCard::*content)() const) {
    menu->addAction(tr("Save as %1…").arg(suffix.toUpper()), this, [this, suffix, content] {
      requestSave(*this, objectName() + "." + suffix, [&] { return (this->*content)(); });
    });
  };
  addFormat("png", &ChartCard::renderPng);
  addFormat("svg", &ChartCard::renderSvg);
  menu->addAction(tr("Save as %1…").arg("CSV"), this,
                  [this] { requestSave(*this, objectName() + ".csv", getDataTable()); });
  save->setMenu(menu);
  setChartVisible(false);
}

void ChartCard::showExplanation(const Missing& missing) {
  missing_->showExplanation(missing);
  setChartVisible(false);
}

void ChartCard::showExplanation(const QString& reason) {
  missing_->showExplanation(reason);
  setChartVisible(false);
}

void ChartCard::setNote(const QString& note) {
  setOptionalText(note_, note);
  setAccessibleDescription(note);
}

void ChartCard::addControl(QWidget* control) {
  controlRow_->insertWidget(controlRow_->count() - 1, control);
}

void ChartCard::addSelector(QWidget* selector) { titleRow_->insertWidget(1, selector); }

void ChartCard::addSidePanel(QLayout* panel) { bodyRow_->insertLayout(0, panel, 1); }

void ChartCard::setCanvas(QWidget* canvas) {
  canvas_ = canvas;
  canvas->setAccessibleName(accessibleName());
  bodyRow_->addWidget(canvas, 1);
}

void ChartCard::showChart(const QString& note, int height) {
  canvas_->setMinimumHeight(height);
  body_->setMinimumHeight(height);
  setNote(note);
  setChartVisible(true);
}

void ChartCard::setChartVisible(bool visible) {
  if (!visible) setNote({});
  body_->setVisible(visible);
  controls_->setVisible(visible);
  missing_->setVisible(!visible);
}

DataTable ChartCard::getDataTable() const {
  const ChartData data = getChartData();
  DataTable table;
  for (const QString& column : data.columns) table.columns.push_back(column.toStdString());
  for (const QVariantList& row : data.rows) {
    std::vector<DataCell>& cells = table.rows.emplace_back();
    for (const QVariant& cell : row) {
      const bool isText = cell.typeId() == QMetaType::QString || cell.typeId() == QMetaType::Bool;
      cells.push_back(isText           ? DataCell(cell.toString().toStdString())
                      : cell.isValid() ? Value(cell.toDouble())
                                       : Value());
    }
  }
  return table;
}

std::string ChartCard::renderPng() const {
  constexpr int kScale = 2;
  QImage image(canvas_->size() * kScale, QImage::Format_RGB32);
  image.setDevicePixelRatio(kScale);
  image.fill(getTheme().surface);
  paintVectors(image);
  QBuffer buffer;
  image.save(&buffer, "PNG");
  return buffer.data().toStdString();
}

std::string ChartCard::renderSvg() const {
  QBuffer buffer;
  QSvgGenerator generator;
  generator.setOutputDevice(&buffer);
  generator.setResolution(logicalDpiY());
  generator.setSize(canvas_->size());
  generator.setViewBox(canvas_->rect());
  generator.setTitle(accessibleName().toHtmlEscaped());
  paintVectors(generator);
  return buffer.data().toStdString();
}

void ChartCard::paintVectors(QPaintDevice& device) const {
  QPainter painter(&device);
  painter.fillRect(canvas_->rect(), getTheme().surface);
  canvas_->render(&painter, {}, {}, QWidget::DrawChildren);
}

}  // namespace stallscope
