#include "widgets/welcome/welcome_view.h"

#include <QIcon>
#include <QLabel>
#include <QPushButton>
#include <QSizePolicy>

#include "widgets/common/command_box.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/theme.h"

namespace stallscope {

WelcomeView::WelcomeView()
    : recent_(setWidgetNames(new RichTextView, "recentFiles", tr("Recent files"))) {
  setObjectName("welcome");
  auto* logo = new QLabel;
  logo->setPixmap(QIcon(":/icons/stallscope.svg").pixmap(convertLinesToPixels(3.8)));
  QLabel* name = makePlainLabel(TextRole::Headline, "Stallscope");
  name->setFont(getUiFont(2.1, true));
  QLabel* purpose = makeWrappedLabel(
      TextRole::Muted, tr("Find out why a GPU kernel is slow, on which line, and what to change."));
  auto* page = new QWidget;
  page->setMaximumWidth(convertLinesToPixels(64));
  page->setLayout(makeColumnLayout(
      {makeRowLayout({logo, {makeColumnLayout({{}, name, purpose, {}}, 2), 1}}, kPadding),
       buildDropArea(),
       makeRowLayout(
           {{makeFrame("card", makeColumnLayout({recent_}, 0, makeUniformMargins(kGap))), 2},
            {buildCommands(), 3}},
           14)},
      14));
  recent_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setLayout(makeColumnLayout(
      {makeScrollArea(makeColumnLayout({{}, makeRowLayout({{}, {page, 20}, {}}), {}}))}));
}

QFrame* WelcomeView::buildDropArea() {
  auto* open = new QPushButton(tr("Open a report…"));
  auto* openDirectory = new QPushButton(tr("Open a folder…"));
  auto* demo = setWidgetNames(new QPushButton(tr("Try the demo")), "openDemo");
  open->setProperty("role", "primary");
  connect(open, &QPushButton::clicked, this, &WelcomeView::openRequested);
  connect(openDirectory, &QPushButton::clicked, this, &WelcomeView::directoryRequested);
  connect(demo, &QPushButton::clicked, this, &WelcomeView::demoRequested);
  QLabel* title = makeWrappedLabel(TextRole::Title, tr("Drop profiles here"));
  QLabel* kinds = makeWrappedLabel(TextRole::Muted,
                                   tr("Nsight Compute reports and exports, rocprof-compute and "
                                      "rocprofv3 output, and traces of a run"));
  title->setAlignment(Qt::AlignCenter);
  kinds->setAlignment(Qt::AlignCenter);
  return makeFrame(
      "drop",
      makeColumnLayout(
          {title, kinds, makeRowLayout({{}, open, openDirectory, demo, {}}, kGap, {0, kGap, 0, 0})},
          kGap, makeUniformMargins(36)));
}

QFrame* WelcomeView::buildCommands() {
  return makeFrame(
      "card",
      makeColumnLayout(
          {makePlainLabel(TextRole::Title, tr("Collect a profile")),
           makeWrappedLabel(TextRole::Muted,
                            tr("NVIDIA: compile with line numbers, then profile.")),
           new CommandBox("nvcc -lineinfo -o app app.cu"),
           new CommandBox(
               "ncu --set full --clock-control none --import-source yes -f -o run ./app"),
           makeWrappedLabel(TextRole::Muted, tr("AMD: profile, then open the workload folder.")),
           new CommandBox("rocprof-compute profile -n run -- ./app")},
          kGap, makeUniformMargins(16)));
}

void WelcomeView::setRecentFiles(const QStringList& paths) {
  RichText page;
  page.addTitle(tr("Recent files"));
  if (paths.isEmpty()) page.addMutedText(tr("What you open will be listed here."));
  for (const QString& path : paths) {
    page.addLinks({{path.section('/', -2), [this, path] { emit recentFileSelected(path); }}});
  }
  recent_->setPage(page);
}

}  // namespace stallscope
