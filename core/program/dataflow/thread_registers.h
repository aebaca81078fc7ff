#pragma once

#include <algorithm>
#include <array>

#include "core/model/instruction.h"

namespace stallscope {

inline constexpr int kThreadRegisters = 256;

/// One `Fact` for each of a thread's registers.
template <typename Fact>
using ByRegister = std::array<Fact, kThreadRegisters>;

template <typename Visit>
void forEachThreadRegister(const RegisterList& list, Visit visit) {
  for (const Registers registers : list) {
    if (registers.file != RegisterFile::Thread) continue;
    const int end = std::min(registers.first + registers.count, kThreadRegisters);
    for (int index = registers.first; index < end; ++index) visit(index);
  }
}

}  // namespace stallscope
