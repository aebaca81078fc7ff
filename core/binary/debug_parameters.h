#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "core/binary/elf.h"

namespace stallscope {

using ParameterNamesVisitor =
    std::function<void(std::string_view linkageName, const std::vector<std::string_view>& names)>;

/// Calls `visit` for each function definition in the DWARF of `elf`. An unnamed parameter has an
/// empty name. Damaged debug information gives fewer calls.
void visitParameterNames(const ElfFile& elf, const ParameterNamesVisitor& visit);

}  // namespace stallscope
