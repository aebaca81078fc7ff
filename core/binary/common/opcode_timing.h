#pragma once

#include "core/config/yaml/yaml_node.h"
#include "core/model/instruction.h"

namespace stallscope {

/// Reads the keys `pipe`, `cost` and `latency` of a row of an instruction table.
template <typename Row>
OpcodeTiming readOpcodeTiming(const Row& row) {
  const auto readNumber = [&](std::string_view key, double fallback) {
    return row[key].isNull() ? fallback : row[key].parseNumber();
  };
  return {
      static_cast<Pipe>(row["pipe"].parseChoice("other fma alu fp64 tensor special load_store")),
      static_cast<std::uint8_t>(readNumber("cost", 1)),
      static_cast<std::uint16_t>(readNumber("latency", 0))};
}

}  // namespace stallscope
