#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace stallscope {

struct SourceFile {
  std::string path;                         ///< As the compiler saw it.
  std::shared_ptr<const std::string> text;  ///< Null unless the report holds the text.
  std::uint64_t size = 0;      ///< At the build, in bytes; 0 if the line table does not say.
  std::uint64_t modified = 0;  ///< Likewise, in seconds since 1970.
};

struct SourcePosition {
  int file = -1;  ///< Index into the files; -1 without line information.
  int line = 0;   ///< From 1.
};

/// A call whose callee was inlined.
struct InlinedCall {
  SourcePosition position;
  int outer = -1;  ///< The call that it was inlined through in turn: always a lower index.
};

struct Function {
  std::string name;           ///< Mangled; empty if unknown.
  std::uint64_t address = 0;  ///< The load address.
  std::string code;           ///< Its machine words; empty without the binary.
  std::size_t firstRow = 0;
  std::size_t rowCount = 0;
  /// Indexes of the functions that relocations refer to, by instruction offset.
  std::map<std::uint64_t, std::uint32_t> callees;
};

/// The offset and size of an argument in the kernel's constant bank.
struct KernelArgument {
  std::uint32_t offset = 0;
  std::uint32_t bytes = 0;
  std::string name;  ///< Empty without debug information.
};

/// One instruction, or one line where the input does not go down to instructions.
struct ProgramRow {
  std::uint32_t function = 0;
  std::optional<std::uint64_t> offset;  ///< Bytes from the start of its function.
  SourcePosition position;
  int call = -1;  ///< Index into Program::calls if the code was inlined.
};

/// A source line or instruction address in a program.
struct CodeLocation {
  std::string file;  ///< SourceFile::path; empty without line information.
  int line = 0;
  std::optional<std::uint64_t> offset;  ///< Bytes from the start of `function`.
  std::string function;
  /// Bytes from the kernel's first instruction; empty for a function that was loaded before it.
  std::optional<std::uint64_t> kernelOffset;
  std::string instruction;  ///< The disassembly; set only if there is no line and no offset.

  /// The key by which samples are aggregated: the line, or the instruction if there is none.
  auto getAggregationKey() const {
    using Offset = std::optional<std::uint64_t>;
    using Key = std::tuple<std::string, int, Offset, Offset>;
    if (!file.empty()) return Key(file, line, {}, {});
    return kernelOffset ? Key("", line, kernelOffset, {})
                        : Key(offset ? function : instruction, line, {}, offset);
  }
  bool operator==(const CodeLocation& other) const {
    return getAggregationKey() == other.getAggregationKey();
  }
};

enum class InstructionSet : std::uint8_t { Sass, Amdgcn };

/// The code of a kernel, which all its launches share.
struct Program {
  int architecture = 0;  ///< 86 for sm_86; 0 if unknown.
  std::vector<SourceFile> files;
  std::vector<Function> functions;  ///< The kernel first, then those that it calls.
  std::vector<ProgramRow> rows;     ///< By function, then by offset.
  std::vector<InlinedCall> calls;
  std::vector<KernelArgument> arguments;  ///< Empty if the input does not list them.
  std::vector<std::string> texts;  ///< For each row, where the input lists instructions; or empty.
  InstructionSet instructionSet = InstructionSet::Sass;
  bool isExcerpt =
      false;  ///< Only the instructions that were sampled, so there is no control flow.

  bool hasLines() const;
  /// The row of the instruction that was loaded at `address`.
  std::optional<std::size_t> findInstructionIndex(std::uint64_t address) const;
  /// The calls that a row was inlined through, innermost first.
  std::vector<SourcePosition> collectInlineStack(std::size_t row) const;
  /// With `rollUpInlined`, inlined code is attributed to its outermost call site.
  SourcePosition getSourcePosition(std::size_t row, bool rollUpInlined) const;
  CodeLocation getCodeLocation(std::size_t row, bool rollUpInlined) const;
};

}  // namespace stallscope
