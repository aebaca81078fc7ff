#include "core/export/json/json_instruction_diff.h"

#include <optional>
#include <string_view>

namespace stallscope {
namespace {

void writeDiffMeasurement(JsonWriter& json, const DiffMeasurement& measurement) {
  json.writeKey("executed").writeNumber(measurement.executed);
  json.writeKey("caused_pct").writeNumber(measurement.causedPct);
  json.writeKey("caused_ns").writeNumber(measurement.causedNs);
}

void writeDiffSideMembers(JsonWriter& json, const DiffHunkSide& side) {
  json.writeKey("file").writeStringOrNull(side.location.file);
  json.writeKey("line").writeNumber(side.location.file.empty() ? Value()
                                                               : Value(side.location.line));
  json.writeKey("loop").writeNumber(side.loopId == 0 ? Value() : Value(side.loopId));
}

void writeDiffSideMembers(JsonWriter& json, const DiffInstruction& side) {
  const std::optional<std::uint64_t>& offset = side.location.offset;
  json.writeKey("offset").writeNumber(offset ? Value(static_cast<double>(*offset)) : Value());
  json.writeKey("text").writeString(side.location.instruction);
  json.writeKey("pattern").writeStringOrNull(side.access ? getAccessPatternId(side.access->pattern)
                                                         : std::string_view());
  json.writeKey("measured").writeNumber(side.access ? side.access->measured : Value());
}

template <typename Side>
void writeDiffSide(JsonWriter& json, std::string_view key, const std::optional<Side>& side) {
  json.writeKey(key);
  if (!side) {
    json.writeNull();
    return;
  }
  writeDiffSideMembers(json.open('{'), *side);
  writeDiffMeasurement(json, side->measurement);
  json.close('}');
}

}  // namespace

void writeInstructionDiff(JsonWriter& json, const InstructionDiff& diff) {
  json.writeKey("instruction_diff");
  if (diff.status != InstructionDiffStatus::Compared) {
    json.writeNull();
    return;
  }
  json.writeObjects(diff.hunks, [&](const InstructionDiffHunk& hunk) {
    writeDiffSide(json, "before", hunk.before);
    writeDiffSide(json, "after", hunk.after);
    json.writeKey("rows").writeObjects(hunk.rows, [&](const InstructionDiffRow& row) {
      json.writeKey("change").writeString(getInstructionChangeId(row.change));
      writeDiffSide(json, "before", row.before);
      writeDiffSide(json, "after", row.after);
    });
  });
}

}  // namespace stallscope
