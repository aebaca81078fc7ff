#include "widgets/common/rich_text.h"

#include <QFont>
#include <QStringList>
#include <QUrl>
#include <algorithm>

#include "widgets/common/layout.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

QString toHtmlLines(const QString& text) {
  return text.trimmed().toHtmlEscaped().replace('\n', "<br>");
}

/// Counter names are long words; a zero-width space lets them wrap.
QString toBreakableHtml(const QString& text) { return toHtmlLines(text).replace('_', "_\u200b"); }

QString formatHtmlPrefix(const QString& prefix) {
  return prefix.isEmpty() ? "" : "<b>" + toHtmlLines(prefix) + "</b> ";
}

QString formatHtmlBar(double percent) {
  const int filled = std::clamp(qRound(percent), 1, 99);
  return QString(
             "<td width='140' valign='middle'><table cellspacing='0' width='100%' ><tr>"
             "<td width='%1%' bgcolor='%3' class='bar'>&#8203;</td><td width='%2%' bgcolor='%4' "
             "class='bar'>&#8203;</td></tr></table></td>")
      .arg(QString::number(filled), QString::number(100 - filled), getTheme().accent.name(),
           getTheme().track.name());
}

}  // namespace

void RichText::addTitle(const QString& text, const QString& subtitle) {
  html_ += (html_.isEmpty() ? "<p class='title'>" : "<p class='title' style='margin-top:14px'>") +
           toHtmlLines(text) + "</p>";
  addMutedText(subtitle);
}

void RichText::addHeading(const QString& text) {
  html_ += "<p class='heading'>" + toHtmlLines(text) + "</p>";
}

void RichText::addParagraph(const QString& text, const QString& prefix) {
  if (!text.isEmpty()) html_ += "<p>" + formatHtmlPrefix(prefix) + toHtmlLines(text) + "</p>";
}

void RichText::addMutedText(const QString& text) {
  if (!text.isEmpty()) html_ += "<p class='muted'>" + toHtmlLines(text) + "</p>";
}

void RichText::addCodeBlock(const QString& text, const QString& caption) {
  if (text.isEmpty()) return;
  const QString captionHtml =
      caption.isEmpty() ? "" : "<div class='small'>" + toHtmlLines(caption) + "</div>";
  html_ +=
      "<table width='100%' cellspacing='0' cellpadding='6' style='margin-top:5px'><tr>"
      "<td class='code'>" +
      captionHtml + "<div class='mono'>" + text.trimmed().toHtmlEscaped() +
      "</div></td></tr></table>";
}

void RichText::addLinks(const std::vector<Link>& links, const QString& prefix) {
  QStringList anchors;
  for (const Link& link : links) {
    anchors << QString("<a href='action:%1'>%2</a>")
                   .arg(QString::number(actions_.size()), toHtmlLines(link.text));
    actions_.push_back(link.action);
  }
  if (!anchors.isEmpty())
    html_ += "<p>" + formatHtmlPrefix(prefix) + anchors.join(" &nbsp;·&nbsp; ") + "</p>";
}

void RichText::addRows(const std::vector<Row>& rows) {
  if (rows.empty()) return;
  html_ += "<table width='100%' cellspacing='0' cellpadding='1' style='margin-top:4px'>";
  for (const Row& row : rows) {
    html_ += "<tr><td>" + toHtmlLines(row.label) + "</td><td align='right' class='value'>" +
             toHtmlLines(row.value) + "</td>" +
             (row.barPercent.isNumber() ? formatHtmlBar(row.barPercent.getNumber()) : "") + "</tr>";
  }
  html_ += "</table>";
}

void RichText::addSmallRows(const std::vector<Row>& rows) {
  if (rows.empty()) return;
  html_ += "<table width='100%' cellspacing='0' cellpadding='1' style='margin-top:2px'>";
  for (const Row& row : rows) {
    html_ += "<tr><td class='small'>" + toBreakableHtml(row.label) +
             "</td><td align='right' class='small value'>" + toHtmlLines(row.value) + "</td></tr>";
  }
  html_ += "</table>";
}

RichTextView::RichTextView() {
  setOpenLinks(false);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  const auto formatPointSize = [](const QFont& font) { return QString::number(font.pointSizeF()); };
  document()->setDocumentMargin(kGap);
  document()->setDefaultStyleSheet(
      QString("p { margin-top: 5px; margin-bottom: 0; line-height: 108%; }"
              "a { color: %1; text-decoration: none; }"
              ".title { font-size: %4pt; font-weight: 600; margin-top: 0; }"
              ".heading { font-weight: 600; margin-top: 12px; }"
              ".muted { color: %2; margin-top: 3px; }"
              ".small { color: %2; font-size: %5pt; }"
              ".value { white-space: nowrap; padding-left: 8px; padding-right: 6px; }"
              ".bar { font-size: 7px; }"
              ".code { background-color: %3; }"
              ".mono { font-family: '%6'; font-size: %5pt; white-space: pre-wrap; }")
          .arg(getTheme().accent.name(), getTheme().muted.name(), getTheme().track.name(),
               formatPointSize(getUiFont(1.15)), formatPointSize(getCodeFont()),
               getCodeFont().family()));
  connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
    const std::size_t index = url.path().toUInt();
    if (index >= actions_.size()) return;
    const auto action = actions_[index];  // It may replace the page.
    action();
  });
}

void RichTextView::setPage(RichText page) {
  actions_ = std::move(page.actions_);
  setHtml(page.html_);
}

}  // namespace stallscope
