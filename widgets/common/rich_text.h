#pragma once

#include <QString>
#include <QTextBrowser>
#include <functional>
#include <vector>

#include "core/base/value.h"

namespace stallscope {

/// Builds a page for a RichTextView. All text arguments are HTML-escaped.
class RichText {
 public:
  struct Link {
    QString text;
    std::function<void()> action;
  };
  struct Row {
    QString label;
    QString value;
    Value barPercent;
  };

  void addTitle(const QString& text, const QString& subtitle = {});
  void addHeading(const QString& text);
  /// Nothing is added for an empty text. `prefix` precedes it, in bold.
  void addParagraph(const QString& text, const QString& prefix = {});
  void addMutedText(const QString& text);
  void addCodeBlock(const QString& text, const QString& caption = {});
  void addLinks(const std::vector<Link>& links, const QString& prefix = {});
  void addRows(const std::vector<Row>& rows);
  /// Rows in small, muted type.
  void addSmallRows(const std::vector<Row>& rows);

 private:
  friend class RichTextView;
  QString html_;
  std::vector<std::function<void()>> actions_;
};

class RichTextView : public QTextBrowser {
 public:
  RichTextView();
  void setPage(RichText page);

 private:
  std::vector<std::function<void()>> actions_;
};

}  // namespace stallscope
