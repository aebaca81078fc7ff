#include "app/gui/window/exports.h"

#include <QClipboard>
#include <QGuiApplication>
#include <memory>
#include <stdexcept>
#include <utility>

#include <set>
#include "app/gui/state/queries.h"
#include "app/gui/state/series_queries.h"
#include "app/gui/window/save_file.h"
#include "app/gui/work/background_job.h"
#include "core/export/file/output_file.h"
#include "core/export/svg/bars_svg.h"
#include "core/presentation/content/comparison_content.h"
#include "core/presentation/content/run_comparison_content.h"
#include "core/presentation/content/run_content.h"
#include "core/presentation/content/series_content.h"
#include "core/presentation/content/tree_lines.h"
#include "widgets/common/text.h"

namespace stallscope {
namespace {

/// Analyzes the selected launch, or its whole kernel.
Query<Analysis> makeExportAnalysisQuery(Session& session) {
  if (!session.getSelection().wholeKernel)
    return session.getResultCache().bindCachedResult(makeAnalysisQuery(session));
  return {.compute = [query = session.getResultCache().bindCachedResult(makeGroupQuery(session))](
                         const std::stop_token& stop) {
    const std::shared_ptr<const GroupAnalysis> group = query.compute(stop);
    return std::shared_ptr<const Analysis>(group, &group->analysis);
  }};
}

std::optional<Query<Comparison>> makeVisibleComparisonQuery(Session& session,
                                                            const ReportArea& area) {
  const auto query = area.getCurrentView() == "compare" && !session.showsSeries()
                         ? makeComparisonQuery(session)
                         : std::nullopt;
  return query ? std::optional(session.getResultCache().bindCachedResult(*query)) : std::nullopt;
}

bool isSeriesVisible(const Session& session, const ReportArea& area) {
  return area.getCurrentView() == "compare" && session.showsSeries();
}

std::optional<OpenRun> getVisibleRun(ReportArea& area) {
  return area.getCurrentView() == "overview" ? area.getOverviewPage().getDisplayedRun()
                                             : std::nullopt;
}

void addStepAnnotations(DocumentPage& page, const std::vector<Annotation>& annotations) {
  TextGrid grid{{i18n("Step"), i18n("Date"), i18n("Commit"), i18n("Note")}, "rlll"};
  for (const Annotation& annotation : annotations) {
    grid.rows.push_back({std::to_string(grid.rows.size() + 1), annotation.date,
                         annotation.getShortCommit(), annotation.note});
  }
  dropEmptyColumns(grid);
  page.addHeading(2, i18n("History"));
  page.addGrid(grid);
}

/// Each export has its own job, so that the next export does not cancel it.
BackgroundJob& createExportJob(QObject* parent) {
  auto* job = new BackgroundJob(parent);
  QObject::connect(job, &BackgroundJob::finished, job, &QObject::deleteLater);
  return *job;
}

}  // namespace

Exports::Exports(Session& session, ReportArea& area, QWidget* window)
    : QObject(window), session_(session), area_(area), window_(window) {}

Exports::TextGenerator Exports::makeDocumentGenerator(std::unique_ptr<DocumentPage> (*createPage)(),
                                                      PageWriter content) {
  return [createPage, content = std::move(content)](const std::stop_token& stop) {
    const std::unique_ptr<DocumentPage> page = createPage();
    content(*page, stop);
    return page->finish();
  };
}

Exports::PageWriter Exports::makeSelectionWriter(
    const std::function<void(DocumentPage&, const Selection&, const PageOptions&)>& writePage) {
  for (const QString& directory : session_.getViewOptions().listUnapprovedDirectories()) {
    emit failed(tr("The export quotes no source from %1, which only the workspace names. To allow "
                   "it, choose it with File > Source Folder.")
                    .arg(directory));
  }
  return [writePage, quotesSource = quotesSource_, selection = session_.getSelection(),
          config = session_.getConfig(), rollUp = session_.getAnalysisOptions().rollUpInlined,
          roots = session_.getViewOptions().getApprovedSourceRoots()](DocumentPage& page,
                                                                      const std::stop_token& stop) {
    const AnalysisOptions options{false, rollUp, stop};
    writePage(page, selection, {*config, options, roots, quotesSource});
  };
}

Exports::PageWriter Exports::makeCurrentViewWriter() {
  ResultCache& results = session_.getResultCache();
  if (isSeriesVisible(session_, area_)) {
    return makeSelectionWriter(
        [series = results.bindCachedResult(makeSeriesQuery(session_)),
         tables = results.bindCachedResult(makeStepTablesQuery(session_, Normalization::PerKernel)),
         steps = session_.getSeries().getAll(),
         annotations = session_.getSeries().getAnnotations()](DocumentPage& page, const Selection&,
                                                              const PageOptions& options) {
          const std::stop_token& stop = options.analysis.stop;
          std::set<ReportPtr> reports;
          for (const RetainedLaunch& step : steps) {
            if (reports.insert(step.getReport()).second) addReportNotices(page, *step.getReport());
          }

          addSeriesAndSteps(page, loadSeriesLaunches(steps, stop), *series.compute(stop),
                            page.supportsGraphics() ? *tables.compute(stop) : Tables(), options);
          addStepAnnotations(page, annotations);
        });
  }

  if (const auto& query = area_.getComparePage().getDisplayedRunQuery();
      query && area_.getCurrentView() == "compare") {
    return [query = results.bindCachedResult(*query)](DocumentPage& page,
                                                      const std::stop_token& stop) {
      addRunComparison(page, *query.compute(stop));
    };
  }
  if (const auto query = makeVisibleComparisonQuery(session_, area_))
    return [query = *query](DocumentPage& page, const std::stop_token& stop) {
      addComparison(page, *query.compute(stop));
    };
  if (const std::optional<OpenRun> run = getVisibleRun(area_)) {
    return [query = results.bindCachedResult(makeProfiledRunQuery(session_, *run))](
               DocumentPage& page, const std::stop_token& stop) {
      addRun(page, *query.compute(stop));
    };
  }
  return makeSelectionWriter([](DocumentPage& page, const Selection& selection,
                                const PageOptions& options) {
    addReportNotices(page, *selection.getReport());
    if (selection.wholeKernel)
      return addKernel(page, *selection.getReport(), selection.getGroup(), options);
    addLaunch(page, *selection.getReport(), *selection.full->load(options.analysis.stop), options);
  });
}

QString Exports::getDefaultFileStem() const {
  if (isSeriesVisible(session_, area_)) return "series";
  return getVisibleRun(area_) ? "run" : "analysis";
}

Exports::PageWriter Exports::makeReportWriter() {
  std::vector<Query<ProfiledRun>> runs;
  for (const OpenRun& run : collectOpenRuns(session_)) {
    if (run.report->path == session_.getSelection().getReport()->path)
      runs.push_back(makeProfiledRunQuery(session_, run));
  }
  return makeSelectionWriter(
      [runs](DocumentPage& page, const Selection& selection, const PageOptions& options) {
        for (const Query<ProfiledRun>& run : runs)
          addRun(page, *run.compute(options.analysis.stop));
        if (!runs.empty()) return;
        addReportNotices(page, *selection.getReport());
        addAllKernels(page, *selection.getReport(), options, true);
      });
}

Exports::TextGenerator Exports::makeTreeGenerator() {
  return
      [paired = makeVisibleComparisonQuery(session_, area_),
       single = makeExportAnalysisQuery(session_), reasons = session_.getPreferences().maxReasons,
       lines = session_.getPreferences().maxLines,
       noTreeMessage =
           tr("This launch has no stall tree.").toStdString()](const std::stop_token& stop) {
        if (paired) {
          if (const auto comparison = paired->compute(stop); comparison->tree)
            return renderBarsSvg(buildPairedBarLines(*comparison));
        }
        const std::shared_ptr<const Analysis> analysis = single.compute(stop);
        if (!analysis->tree) throw std::runtime_error(noTreeMessage);
        return renderBarsSvg(buildBarLines(foldStallTree(*analysis->tree, reasons, lines), false));
      };
}

void Exports::copyMarkdown() {
  BackgroundJob& job = createExportJob(this);
  connect(&job, &BackgroundJob::failed, this, &Exports::failed);
  job.run(makeDocumentGenerator(makeMarkdownPage, makeCurrentViewWriter()),
          [](const std::string& text) { QGuiApplication::clipboard()->setText(toQString(text)); });
}

void Exports::saveFromView(const QString& name, const std::function<std::string()>& content) {
  const QString path = SaveFile::promptForPath(window_, name, session_);
  if (!path.isEmpty()) write(path, [text = content()](const std::stop_token&) { return text; });
}

void Exports::save(const QString& name, TextGenerator generateText) {
  const QString path = SaveFile::promptForPath(window_, name, session_);
  if (!path.isEmpty()) write(path, std::move(generateText));
}

void Exports::write(const QString& path, TextGenerator generateText) {
  BackgroundJob& job = createExportJob(this);
  connect(&job, &BackgroundJob::failed, this,
          [this](const QString& cause) { SaveFile::showSaveError(window_, cause); });
  job.start([path = path.toStdString(), generateText = std::move(generateText)](
                const std::stop_token& stop, const BackgroundJob::Post&) {
    writeFileAtomically(path, generateText(stop));
  });
}

}  // namespace stallscope
