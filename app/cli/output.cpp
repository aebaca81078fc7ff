#include "app/cli/output.h"

#include <iostream>

#include <fmt/format.h>
#include <cerrno>
#include <system_error>
#include "core/base/errors.h"
#include "core/base/notice.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/base/utf8.h"
#include "core/documents/report_documents.h"
#include "core/export/html/html_page.h"
#include "core/export/markdown/markdown_page.h"
#include "core/export/text/text_page.h"

namespace stallscope {
namespace {

[[noreturn]] void throwStandardOutputError() {
  throw InputError("standard output", "",
                   "cannot be written: " + std::generic_category().message(errno));
}

}  // namespace

Output::Output(const Arguments& arguments) {
  if (!arguments.output.empty() && arguments.output != "-") file_.emplace(arguments.output);
}

void Output::write(std::string_view text) {
  if (file_) {
    file_->write(text);
  } else if (!std::cout.write(text.data(), static_cast<std::streamsize>(text.size()))) {
    throwStandardOutputError();
  }
}

void Output::writeEach(const std::vector<std::size_t>& launches, std::string_view separator,
                       const std::function<void(std::string&, std::size_t)>& render) {
  constexpr std::size_t kBatchBytes = 16 * 1024 * 1024;
  constexpr std::size_t kMaxBatchSize = 4096;
  std::vector<std::string> parts;
  std::size_t batchSize = 4 * getWorkerCount();
  for (std::size_t first = 0; first < launches.size(); first += parts.size()) {
    parts.resize(std::min(batchSize, launches.size() - first));
    parallelFor(parts.size(), [&](std::size_t i) {
      parts[i] = first + i > 0 ? separator : "";
      render(parts[i], launches[first + i]);
    });
    std::size_t bytes = 1;
    for (const std::string& part : parts) {
      write(part);
      bytes += part.size();
    }
    batchSize = std::clamp(parts.size() * kBatchBytes / bytes, getWorkerCount(),
                           std::min(kMaxBatchSize, 4 * batchSize));
  }
}

void Output::finish() {
  if (file_) {
    file_->commit();
  } else if (!std::cout.flush()) {
    throwStandardOutputError();
  }
}

std::unique_ptr<DocumentPage> makePageForFormat(const Arguments& arguments) {
  return arguments.format == "html"       ? makeHtmlPage()
         : arguments.format == "markdown" ? makeMarkdownPage()
                                          : makeTextPage();
}

void printNotice(const std::string& path, const std::string& text) {
  std::cerr << toPrintable("notice: " +
                           (path.empty() || text.starts_with(path) ? "" : path + ": ") + text) +
                   '\n';
}

void addReportNoticesToExport(DocumentPage& page, const Report& report,
                              const Arguments& arguments) {
  if (arguments.format != "text") addReportNotices(page, report);
}

void appendReportNotices(std::vector<Notice>& notices, const Report& report) {
  for (const Notice& notice : report.notices)
    notices.push_back(
        {notice.code, fmt::format("{}: {}", getBaseName(report.path), notice.text.toString())});
}

}  // namespace stallscope
