#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include <string_view>
#include <vector>
#include "core/binary/line_table.h"
#include "core/model/program.h"

namespace stallscope {

struct CubinFunction {
  std::size_t section = 0;
  std::uint64_t address = 0;
  bool isKernel = false;
  std::optional<std::uint64_t> loadAddress;    ///< The load address that a report recorded.
  std::optional<std::uint32_t> registerCount;  ///< Per thread.
};

/// The code of a function, followed by its compiler-generated helper routines.
struct CubinSection {
  std::string words;
  std::map<std::uint64_t, std::string> callees;  ///< Called functions, by instruction offset.
  std::vector<KernelArgument> arguments;
};

/// An NVIDIA binary.
struct Cubin {
  int architecture = 0;  ///< 86 for sm_86.
  bool debugBuild = false;
  std::map<std::string, CubinFunction, std::less<>> functions;  ///< By mangled name.
  std::map<std::size_t, CubinSection> code;                     ///< By section.
  LineTable lines;
};

/// Empty unless `image` is an ELF file.
std::optional<Cubin> readCubin(std::string image);

/// Whether `head`, the start of a file, is that of an NVIDIA binary.
bool isCubin(std::string_view head);

}  // namespace stallscope
