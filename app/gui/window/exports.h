#pragma once

#include <QObject>
#include <QString>
#include <QWidget>
#include <functional>
#include <stop_token>
#include <string>

#include "app/gui/state/session.h"
#include "app/gui/window/report_area.h"
#include "core/documents/report_documents.h"
#include "core/export/html/html_page.h"
#include "core/export/markdown/markdown_page.h"

namespace stallscope {

/// File > Export: the comparison, series or run if its tab is current, else the analysis. Documents
/// are generated and written in the background.
class Exports : public QObject {
  Q_OBJECT

 public:
  Exports(Session& session, ReportArea& area, QWidget* window);

  void saveHtml() {
    save(getDefaultFileStem() + ".html",
         makeDocumentGenerator(makeHtmlPage, makeCurrentViewWriter()));
  }
  void saveReportHtml() {
    save("report.html", makeDocumentGenerator(makeHtmlPage, makeReportWriter()));
  }
  void saveMarkdown() {
    save(getDefaultFileStem() + ".md",
         makeDocumentGenerator(makeMarkdownPage, makeCurrentViewWriter()));
  }
  void saveTree() { save("tree.svg", makeTreeGenerator()); }
  void copyMarkdown();
  void setQuotesSource(bool quotesSource) { quotesSource_ = quotesSource; }
  /// Saves output rendered by a view; `content` is called on the GUI thread.
  void saveFromView(const QString& name, const std::function<std::string()>& content);

 signals:
  void failed(const QString& message);

 private:
  /// Captures all the session state that it needs.
  using TextGenerator = std::function<std::string(const std::stop_token&)>;
  using PageWriter = std::function<void(DocumentPage&, const std::stop_token&)>;

  static TextGenerator makeDocumentGenerator(std::unique_ptr<DocumentPage> (*createPage)(),
                                             PageWriter content);
  PageWriter makeCurrentViewWriter();
  QString getDefaultFileStem() const;
  PageWriter makeReportWriter();
  /// Returns a writer that calls `writePage` with the current selection.
  PageWriter makeSelectionWriter(
      const std::function<void(DocumentPage&, const Selection&, const PageOptions&)>& writePage);
  TextGenerator makeTreeGenerator();
  void save(const QString& name, TextGenerator generateText);
  void write(const QString& path, TextGenerator generateText);

  Session& session_;
  ReportArea& area_;
  QWidget* window_;
  bool quotesSource_ = true;
};

}  // namespace stallscope
