#include "core/program/code_location.h"

#include <fmt/format.h>

#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/binary/instructions.h"

namespace stallscope {

CodeLocation makeInstructionLocation(const Program& program, std::size_t instructionIndex,
                                     bool rollUpInlined) {
  CodeLocation location = program.getCodeLocation(instructionIndex, rollUpInlined);
  location.instruction = formatInstructionText(program, instructionIndex);
  return location;
}

std::string formatInstructionLabel(const CodeLocation& location) {
  if (!location.offset && !location.instruction.empty()) {
    return location.file.empty()
               ? location.instruction
               : i18n("{0} at {1}", location.instruction, formatSourceLabel(location));
  }
  const std::string offset = fmt::format(
      "{:#x}", (location.instruction.empty() && location.kernelOffset ? location.kernelOffset
                                                                      : location.offset)
                   .value_or(0));
  return location.instruction.empty() ? i18n("offset {0}", offset)
                                      : i18n("{0} at {1}", location.instruction, offset);
}

std::string formatSourceLabel(const CodeLocation& location) {
  if (location.file.empty()) return formatInstructionLabel(location);
  return fmt::format("{}:{}", getBaseName(location.file), location.line);
}

std::string formatLoopLabel(const CodeLocation& location, int id) {
  return location.file.empty() ? i18n("Loop {0}", id)
                               : i18n("Loop at {0}", formatSourceLabel(location));
}

}  // namespace stallscope
