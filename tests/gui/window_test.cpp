#include "tests/gui/window_test.h"

#include <QAbstractButton>
#include <QAbstractItemModel>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QObject>
#include <QTest>
#include <QTextBrowser>
#include <QTimer>
#include <QUrl>
#include <QWidget>

#include "app/gui/startup/start_options.h"

namespace stallscope {
namespace {

QModelIndex findModelRowContaining(const QAbstractItemModel& model, const QModelIndex& parent,
                                   const QString& text) {
  for (int row = 0; row < model.rowCount(parent); ++row) {
    const QModelIndex index = model.index(row, 0, parent);
    if (index.data().toString().contains(text)) return index;
    if (const QModelIndex descendant = findModelRowContaining(model, index, text);
        descendant.isValid())
      return descendant;
  }
  return {};
}

QStringList dumpModelRows(const QAbstractItemModel& model, const QModelIndex& parent) {
  QStringList lines;
  for (int row = 0; row < model.rowCount(parent); ++row) {
    QStringList texts;
    for (int column = 0; column < model.columnCount(parent); ++column)
      texts << model.index(row, column, parent).data().toString();
    lines << texts.join(" | ") << dumpModelRows(model, model.index(row, 0, parent));
  }
  return lines;
}

}  // namespace

void WindowTest::startApplication(const QStringList& arguments) {
  desktop_.reset();
  StartOptions options =
      parseStartOptions(QStringList{"stallscope", "--size", "1280x720"} + arguments);
  options.settingsPath = getPath("settings.json");
  options.historyPath = getHistoryPath();
  desktop_ = std::make_unique<Desktop>(options);
  Desktop::waitUntilIdle();
}

std::string WindowTest::getText(const char* name) {
  auto& target = findWidget<QWidget>(name);
  if (!target.isVisible()) return {};
  const auto* page = qobject_cast<QTextBrowser*>(&target);
  return (page != nullptr ? page->toPlainText() : target.property("text").toString())
      .remove(QChar(0x200b))
      .toStdString();
}

std::string WindowTest::collectLabels(const char* name) {
  QStringList texts;
  for (const QLabel* label : findWidget<QWidget>(name).findChildren<QLabel*>()) {
    if (label->isVisible()) texts << label->text();
  }
  return texts.join('\n').toStdString();
}

std::string WindowTest::dumpCells(const char* view) {
  return dumpModelRows(*findWidget<QAbstractItemView>(view).model(), {}).join('\n').toStdString();
}

QModelIndex WindowTest::findRow(const char* view, const QString& text) {
  const QModelIndex index =
      findModelRowContaining(*findWidget<QAbstractItemView>(view).model(), {}, text);
  if (!index.isValid()) throw std::runtime_error("no row with " + text.toStdString());
  return index;
}

void WindowTest::dropFiles(const QStringList& paths) {
  QList<QUrl> urls;
  for (const QString& each : paths) urls << QUrl::fromLocalFile(each);
  QMimeData content;
  content.setUrls(urls);
  QDragEnterEvent enter({50, 50}, Qt::CopyAction, &content, Qt::LeftButton, Qt::NoModifier);
  QApplication::sendEvent(&getWindow(), &enter);
  ASSERT_TRUE(enter.isAccepted());
  QDropEvent release({50, 50}, Qt::CopyAction, &content, Qt::LeftButton, Qt::NoModifier);
  QApplication::sendEvent(&getWindow(), &release);
  Desktop::waitUntilIdle();
}

void WindowTest::triggerAction(const char* action) {
  getWindow().findChild<QAction*>(action)->trigger();
  Desktop::waitUntilIdle();
}

void WindowTest::triggerActionWithFile(const char* action, const QString& file) {
  QTimer dialogTimer;
  QObject::connect(&dialogTimer, &QTimer::timeout, [&file] {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) return;
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
    static_cast<QDialog*>(dialog)->accept();
  });
  dialogTimer.start(10);
  triggerAction(action);
}

void WindowTest::clickWidget(const char* view, const QModelIndex& index) {
  auto& items = findWidget<QAbstractItemView>(view);
  items.scrollTo(index);
  QTest::mouseClick(items.viewport(), Qt::LeftButton, {}, items.visualRect(index).center());
  Desktop::waitUntilIdle();
}

void WindowTest::clickWidget(const char* button) {
  findWidget<QAbstractButton>(button).click();
  Desktop::waitUntilIdle();
}

void WindowTest::selectComboItem(const char* comboBox, int index) {
  auto& box = findWidget<QComboBox>(comboBox);
  while (box.currentIndex() != index)
    QTest::keyClick(&box, box.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
  Desktop::waitUntilIdle();
}

void WindowTest::showView(const QString& name) {
  getWindow().getReportArea().showView(name);
  Desktop::waitUntilIdle();
}

bool WindowTest::waitUntil(const std::function<bool()>& condition) {
  return QTest::qWaitFor(condition, 30000);
}

}  // namespace stallscope
