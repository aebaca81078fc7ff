
#include "core/export/json/json_documents.h"

#include "core/export/json/json_instruction_diff.h"
#include "core/export/json/json_launch.h"
#include "core/export/json/json_writer.h"

namespace stallscope {
namespace {

void writeTableRow(JsonWriter& json, const Table& table, const TableRow& row) {
  json.writeKey("metric")
      .writeString(row.metric)
      .writeKey("unit")
      .writeString(row.unit)
      .writeKey("follows_mode")
      .writeBool(row.isNormalized);
  std::vector<std::string_view> undefined;
  json.writeKey("values").open('{');
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const TableCell& cell = row.cells[i];
    json.writeEscapedKey(table.columns[i]);
    cell.text.empty() ? json.writeNumber(cell.value) : json.writeString(cell.text);
    if (cell.value.isUndefined()) undefined.push_back(table.columns[i]);
  }
  json.close('}').writeKey("undefined").writeStrings(undefined);
}

void writeChanges(JsonWriter& json, std::string_view name, const std::vector<Change>& changes) {
  json.writeKey(name).writeObjects(changes, [&](const Change& change) {
    json.writeKey("name")
        .writeString(change.name)
        .writeKey("unit")
        .writeString(change.unit)
        .writeKey("before")
        .writeNumber(change.before);
    json.writeKey("after")
        .writeNumber(change.after)
        .writeKey("change_pct")
        .writeNumber(change.changePct);
  });
}

void writePairedMembers(JsonWriter& json, const PairedNode& node) {
  json.writeKey("id")
      .writeString(node.id)
      .writeKey("label")
      .writeString(node.label)
      .writeKey("before_ns")
      .writeNumber(node.beforeNs)
      .writeKey("after_ns")
      .writeNumber(node.afterNs);
  json.writeKey("children").writeObjects(node.children, [&](const PairedNode& child) {
    writePairedMembers(json, child);
  });
}

void writeRuleIds(JsonWriter& json, std::string_view name, const std::vector<Finding>& findings) {
  json.writeKey(name).open('[');
  for (const Finding& finding : findings) json.writeString(finding.rule);
  json.close(']');
}

void writeDurationChange(JsonWriter& json, const DurationChange& change) {
  json.writeKey("before_count").writeCount(change.beforeCount);
  json.writeKey("after_count").writeCount(change.afterCount);
  json.writeKey("before_ns").writeNumber(change.beforeNs);
  json.writeKey("after_ns").writeNumber(change.afterNs);
  json.writeKey("noise_pct").writeNumber(change.noisePct);
  json.writeKey("speedup").writeNumber(change.speedup);
}

void writeLaunchPair(JsonWriter& json, const LaunchPair& pair) {
  json.writeKey("before").writeCount(pair.before).writeKey("after").writeCount(pair.after);
}

void writePairMembers(JsonWriter& json, const Comparison& pair) {
  writeLaunchPair(json, {pair.before.launchIndex, pair.after.launchIndex});
  json.writeKey("before_kernel")
      .writeString(pair.before.kernel)
      .writeKey("after_kernel")
      .writeString(pair.after.kernel)
      .writeKey("speedup")
      .writeNumber(pair.speedup);
  writeChanges(json, "changes", pair.changes);
  writeChanges(json, "table_changes", pair.tableChanges);
  writeRuleIds(json, "resolved", pair.resolved);
  writeRuleIds(json, "new", pair.added);
  writeNotices(json, pair.warnings);
  writeInstructionDiff(json, pair.instructions);
  json.writeKey("tree");
  if (!pair.tree) {
    json.writeNull();
    return;
  }
  writePairedMembers(json.open('{'), *pair.tree);
  json.close('}');
}

}  // namespace

void writeTables(JsonWriter& json, const Tables& tables) {
  json.writeKey("normalization").writeString(getNormalizationKey(tables.normalization));
  json.writeKey("tables").writeObjects(tables.tables, [&](const Table& table) {
    const bool numbered = !table.id.empty() && table.id.size() < 10 && table.id[0] != '0' &&
                          table.id.find_first_not_of("0123456789") == std::string::npos;
    numbered ? json.writeKey("id").writeCount(std::stoul(table.id))
             : json.writeKey("id").writeString(table.id);
    json.writeKey("title").writeString(table.title).writeKey("panel").writeString(table.panel);
    json.writeKey("rows").writeObjects(
        table.rows, [&](const TableRow& row) { writeTableRow(json, table, row); });
  });
}

std::string formatTablesJson(const Tables& tables) {
  return buildJsonDocument([&](JsonWriter& json) {
    writeNotices(json, tables.notices);
    writeTables(json, tables);
  });
}

void writeComparisons(JsonWriter& json, const std::vector<Comparison>& comparisons) {
  json.writeKey("pairs").writeObjects(
      comparisons, [&](const Comparison& pair) { writePairMembers(json, pair); });
}

void writeKernelChanges(JsonWriter& json, const Report& after,
                        const std::vector<KernelChange>& changes) {
  json.writeKey("distributions").writeObjects(changes, [&](const KernelChange& change) {
    json.writeKey("kernel").writeString(after.getKernelName(change.typicalLaunches.after));
    writeLaunchPair(json, change.typicalLaunches);
    writeDurationChange(json, change.durations);
  });
}

void writeGate(JsonWriter& json, const std::optional<GateResult>& gate) {
  json.writeKey("gate");
  if (!gate) {
    json.writeNull();
    return;
  }
  json.open('{').writeKey("expression").writeString(gate->expression);
  json.writeKey("failed").writeBool(gate->hasFailed());
  json.writeKey("error").writeStringOrNull(gate->error);
  json.writeKey("failures").writeObjects(gate->failures, [&](const GateFailure& failure) {
    json.writeKey("expression").writeString(failure.expression);
    json.writeKey("kernel").writeStringOrNull(failure.subject.kernel);
    if (failure.subject.launches) writeLaunchPair(json, *failure.subject.launches);
    if (failure.subject.launchIndex) {
      json.writeKey("path")
          .writeString(failure.subject.path)
          .writeKey("launch")
          .writeCount(*failure.subject.launchIndex);
    } else {
      writeDurationChange(json, failure.subject.durations);
    }
  });
  json.close('}');
}

std::string formatLintJson(const std::vector<Diagnostic>& diagnostics) {
  return buildJsonDocument([&](JsonWriter& json) {
    json.writeKey("faults").writeObjects(diagnostics, [&](const Diagnostic& diagnostic) {
      json.writeKey("file")
          .writeString(diagnostic.file)
          .writeKey("line")
          .writeNumber(diagnostic.line)
          .writeKey("column")
          .writeNumber(diagnostic.column);
      json.writeKey("metric")
          .writeStringOrNull(diagnostic.metric)
          .writeKey("code")
          .writeString(diagnostic.code)
          .writeKey("text")
          .writeString(diagnostic.text);
    });
  });
}

}  // namespace stallscope
