#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/arguments.h"
#include "core/export/file/output_file.h"
#include "core/model/report.h"
#include "core/presentation/page/page.h"

namespace stallscope {

/// Standard output, or the file of -o, which appears only once finish() has been reached.
class Output {
 public:
  explicit Output(const Arguments& arguments);

  void write(std::string_view text);
  /// Writes what `render` appends for each launch, in order, with `separator` between. Launches are
  /// rendered in parallel batches, which bounds memory use.
  void writeEach(const std::vector<std::size_t>& launches, std::string_view separator,
                 const std::function<void(std::string&, std::size_t)>& render);
  void finish();

 private:
  std::optional<OutputFile> file_;
};

/// For --format text, markdown or html.
std::unique_ptr<DocumentPage> makePageForFormat(const Arguments& arguments);

/// Prints to standard error.
void printNotice(const std::string& path, const std::string& text);

/// Adds the notices from reading `report`, unless the format is text: standard error has them then.
void addReportNoticesToExport(DocumentPage& page, const Report& report, const Arguments& arguments);
/// Appends the notices from reading `report`, each prefixed with its file name.
void appendReportNotices(std::vector<Notice>& notices, const Report& report);

}  // namespace stallscope
