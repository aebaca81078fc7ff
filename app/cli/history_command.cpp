#include "app/cli/history_command.h"

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/paths.h"
#include "core/export/json/json_writer.h"
#include "core/history/history_database.h"
#include "core/history/measurement_store.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

/// Absolute, without symbolic links and a trailing slash. `path` need not exist.
std::filesystem::path normalizeHistoryPath(const std::string& path) {
  std::error_code error;
  const std::filesystem::path absolute = std::filesystem::absolute(makePathFromUtf8(path), error);
  std::filesystem::path normal = std::filesystem::weakly_canonical(absolute, error);
  if (error) normal = absolute.lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

std::string formatHistoryJson(const std::vector<MeasurementRecord>& records) {
  std::string text;
  JsonWriter json(text);
  json.open('{').writeKey("schema").writeCount(1).writeKey("measurements");
  json.writeObjects(records, [&](const MeasurementRecord& record) {
    json.writeKey("path").writeString(record.path);
    json.writeKey("kernel").writeString(record.kernel);
    json.writeKey("launch").writeCount(record.launchIndex);
    json.writeKey("duration_ns").writeNumber(record.durationNs);
    json.writeKey("date").writeString(record.annotation.date);
    json.writeKey("name").writeStringOrNull(record.annotation.name);
    json.writeKey("note").writeStringOrNull(record.annotation.note);
    json.writeKey("commit").writeStringOrNull(record.annotation.commit);
    json.writeKey("in_use").writeBool(record.isInUse);
  });
  json.close('}');
  return text + '\n';
}

void addHistoryRecords(DocumentPage& page, const std::vector<MeasurementRecord>& records) {
  if (records.empty()) page.addParagraph("No stored measurements.");
  for (auto record = records.begin(); record != records.end();) {
    const std::string& path = record->path;
    TextGrid grid{{"Date", "Launch", "Duration", "Kernel", "Commit", "Name", "Note"}, "lrrllll"};
    for (; record != records.end() && record->path == path; ++record) {
      const Annotation& annotation = record->annotation;
      grid.rows.push_back({annotation.date, std::to_string(record->launchIndex),
                           formatDuration(record->durationNs), extractFunctionName(record->kernel),
                           annotation.getShortCommit(), annotation.name, annotation.note});
    }
    dropEmptyColumns(grid);
    page.addHeading(1, path);
    page.addGrid(grid);
  }
}

}  // namespace

int runHistory(const Arguments& arguments) {
  const std::string historyPath = getDefaultHistoryPath();
  requireOutputIsNotInput({historyPath}, arguments.output);
  requireOutputIsNotInput(arguments.files, arguments.output);
  std::vector<MeasurementRecord> records = readHistoryRecords(historyPath);
  if (!arguments.files.empty()) {
    const std::filesystem::path requested = normalizeHistoryPath(arguments.files.front());
    std::erase_if(records, [&](const MeasurementRecord& record) {
      // An AMD workload is stored under its directory.
      const std::filesystem::path stored = normalizeHistoryPath(record.path);
      return stored != requested && stored != requested.parent_path();
    });
  }
  Output output(arguments);
  if (arguments.format == "json") {
    output.write(formatHistoryJson(records));
  } else {
    const std::unique_ptr<DocumentPage> page = makePageForFormat(arguments);
    addHistoryRecords(*page, records);
    output.write(page->finish());
  }
  output.finish();
  return kExitSuccess;
}

}  // namespace stallscope
