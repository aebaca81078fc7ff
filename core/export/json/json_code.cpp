#include "core/export/json/json_code.h"

#include <algorithm>

#include "core/export/json/json_launch.h"

namespace stallscope {
namespace {

Value toJsonLoopId(int index) { return index < 0 ? Value() : Value(index + 1); }

void writeInstructionAddress(JsonWriter& json, const CodeListing& listing, const CodeRow& row) {
  json.writeKey("function").writeStringOrNull(listing.functions[row.function].name);
  json.writeKey("offset");
  if (listing.hasOffsets) {
    json.writeCount(row.offset);
  } else {
    json.writeNull();
  }
}

void writeSamplesByReason(JsonWriter& json, std::string_view name, const CodeListing& listing,
                          const std::vector<double>& samples) {
  json.writeKey(name).open('{');
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (samples[i] > 0) json.writeEscapedKey(listing.reasons[i].id).writeNumber(samples[i]);
  }
  json.close('}');
}

void writeLoopMembers(JsonWriter& json, const CodeListing& listing, const ListedLoop& loop) {
  const CodeRow& first = listing.rows[loop.firstRow];
  json.writeKey("id").writeCount(loop.id).writeKey("parent").writeNumber(toJsonLoopId(loop.parent));
  json.writeKey("function").writeStringOrNull(listing.functions[first.function].name);
  json.writeKey("first")
      .writeCount(first.offset)
      .writeKey("last")
      .writeCount(listing.rows[loop.lastRow].offset);
  json.writeKey("iterations")
      .writeNumber(loop.iterations)
      .writeKey("samples")
      .writeNumber(loop.samples);
}

/// Writes the causes that are other instructions. Other stalls are self-caused or untraced.
void writeInstructionCauses(JsonWriter& json, const CodeListing& listing, std::size_t row) {
  auto link = std::partition_point(listing.links.begin(), listing.links.end(),
                                   [&](const CauseLink& each) { return each.waiter < row; });
  json.writeKey("causes").open('[');
  for (; link != listing.links.end() && link->waiter == row; ++link) {
    if (link->cause == row && link->kind == WaitKind::Plain) continue;
    writeInstructionAddress(json.open('{'), listing, listing.rows[link->cause]);
    json.writeKey("reason")
        .writeString(listing.reasons[link->reason].id)
        .writeKey("samples")
        .writeNumber(link->samples);
    json.writeKey("waits_for").writeStringOrNull(getWaitKindId(link->kind));
    json.writeKey("estimated").writeBool(link->isEstimated).close('}');
  }
  json.close(']');
}

std::string_view getMemorySpaceId(MemorySpace space) {
  if (space == MemorySpace::Global) return "global";
  if (space == MemorySpace::Shared) return "shared";
  return space == MemorySpace::Local ? "local" : "generic";
}

std::string_view getMemoryOperationId(MemoryOperation operation) {
  if (operation == MemoryOperation::Store) return "store";
  if (operation == MemoryOperation::Atomic) return "atomic";
  return operation == MemoryOperation::Copy ? "copy" : "load";
}

Value toNonzeroValue(int number) { return number == 0 ? Value() : Value(number); }

Value getAddressStepBytes(const AddressStride& step) {
  return step.bytes ? Value(static_cast<double>(*step.bytes)) : Value();
}

void writeAccess(JsonWriter& json, const CodeListing& listing, const Access& access) {
  json.open('{').writeKey("space").writeString(getMemorySpaceId(access.space));
  json.writeKey("operation").writeString(getMemoryOperationId(access.operation));
  json.writeKey("bits")
      .writeNumber(toNonzeroValue(access.bits))
      .writeKey("argument")
      .writeNumber(toNonzeroValue(access.argument));
  json.writeKey("pattern")
      .writeString(getAccessPatternId(access.pattern))
      .writeKey("withheld")
      .writeBool(access.isPredictionRejected);
  json.writeKey("stride_bytes").writeNumber(getAddressStepBytes(access.strideX));
  json.writeKey("stride_argument").writeNumber(toNonzeroValue(access.strideX.argument));
  json.writeKey("iteration_bytes").writeNumber(getAddressStepBytes(access.iterationStride));
  json.writeKey("if_swapped").writeString(getAccessPatternId(access.patternIfSwapped));
  json.writeKey("predicted").writeNumber(access.predicted);
  json.writeKey("predicted_if_unaligned").writeNumber(access.predictedIfUnaligned);
  json.writeKey("measured")
      .writeNumber(access.measured)
      .writeKey("ideal")
      .writeNumber(access.ideal);
  if (access.group) {
    json.writeKey("group").open('{').writeKey("first").writeCount(
        listing.rows[access.group->firstInstruction].offset);
    json.writeKey("accesses").writeCount(access.group->accessCount);
    json.writeKey("widened_bits").writeCount(access.group->widenedBits).close('}');
  }
  if (access.padding) {
    json.writeKey("padding").open('{').writeKey("row_bytes").writeCount(access.padding->rowBytes);
    json.writeKey("bytes").writeCount(access.padding->bytes).close('}');
  }
  json.close('}');
}

void writeInstructionMembers(JsonWriter& json, const CodeListing& listing, const CodeRow& row) {
  writeInstructionAddress(json, listing, row);
  json.writeKey("opcode")
      .writeStringOrNull(row.mnemonic)
      .writeKey("text")
      .writeStringOrNull(row.text);
  if (row.position.file >= 0) {
    json.writeKey("file")
        .writeString(listing.files[row.position.file].path)
        .writeKey("line")
        .writeCount(row.position.line);
  } else {
    json.writeKey("file").writeNull().writeKey("line").writeNull();
  }
  json.writeKey("loop").writeNumber(toJsonLoopId(row.loop));
  json.writeKey("executed").writeNumber(row.executed).writeKey("samples").writeNumber(row.samples);
  writeSamplesByReason(json, "waits", listing, row.stallSamplesByReason);
  writeSamplesByReason(json, "caused", listing, row.causedSamplesByReason);
  json.writeKey("access");
  if (row.access < 0) {
    json.writeNull();
  } else {
    writeAccess(json, listing, listing.accesses[row.access]);
  }
  json.writeKey("cycles").writeNumber(row.cycles);
  json.writeKey("active_threads").writeNumber(row.activeThreads);
  json.writeKey("live_registers").writeNumber(row.liveRegisters);
  json.writeKey("callee").writeStringOrNull(row.callee < 0 ? std::string()
                                                           : listing.functions[row.callee].name);
  writeInstructionCauses(json, listing, static_cast<std::size_t>(&row - listing.rows.data()));
}

}  // namespace

void writeCode(JsonWriter& json, const CodeListing& listing) {
  json.open('{')
      .writeKey("index")
      .writeCount(listing.index)
      .writeKey("kernel")
      .writeString(listing.kernel);
  json.writeKey("architecture").writeStringOrNull(listing.architecture);
  writeNotices(json, listing.notices);
  json.writeKey("untraced").open('{');
  for (const ListedReason& reason : listing.reasons) {
    if (reason.samples > 0) json.writeEscapedKey(reason.id).writeNumber(reason.untracedSamples);
  }
  json.close('}');
  json.writeKey("arguments").writeObjects(listing.parameters, [&](const KernelParameter& each) {
    json.writeKey("name").writeStringOrNull(each.name).writeKey("type").writeStringOrNull(
        each.type);
  });
  json.writeKey("loops").writeObjects(
      listing.loops, [&](const ListedLoop& loop) { writeLoopMembers(json, listing, loop); });
  json.writeKey("instructions").writeObjects(listing.rows, [&](const CodeRow& row) {
    writeInstructionMembers(json, listing, row);
  });
  json.close('}');
}

}  // namespace stallscope
