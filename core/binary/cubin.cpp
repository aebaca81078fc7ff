#include "core/binary/cubin.h"

#include <span>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include "core/base/utf8.h"
#include "core/binary/debug_parameters.h"
#include "core/binary/elf.h"

namespace stallscope {

namespace {

int readCubinArchitecture(const ElfFile& elf) {
  constexpr int kAbiWithShiftedFlags = 8;
  GElf_Ehdr header;
  if (gelf_getehdr(elf.getHandle(), &header) == nullptr) return 0;
  return static_cast<int>(
      header.e_flags >> (header.e_ident[EI_ABIVERSION] >= kAbiWithShiftedFlags ? 8 : 0) & 0xFFU);
}

template <typename Number>
Number readNumberAt(std::span<const char> bytes, std::size_t offset) {
  Number number = 0;
  if (offset + sizeof number <= bytes.size()) std::memcpy(&number, &bytes[offset], sizeof number);
  return number;
}

/// The values of one attribute in an .nv.info section.
std::vector<std::span<const char>> findAttributeValues(std::span<const char> bytes,
                                                       char attribute) {
  constexpr char kHasLength = 4;
  constexpr std::size_t kHeaderBytes = 4;
  std::vector<std::span<const char>> values;
  while (bytes.size() >= kHeaderBytes) {
    const std::size_t length = bytes[0] == kHasLength ? readNumberAt<std::uint16_t>(bytes, 2) : 0;
    if (length > bytes.size() - kHeaderBytes) break;
    if (bytes[1] == attribute) values.push_back(bytes.subspan(kHeaderBytes, length));
    bytes = bytes.subspan(kHeaderBytes + length);
  }
  return values;
}

std::vector<KernelArgument> readKernelArguments(std::span<const char> info) {
  constexpr char kArgumentBank = 0x0A;
  constexpr char kArgument = 0x17;
  constexpr char kLargeArgument = 0x45;
  constexpr int kSizeShift = 18;
  const auto banks = findAttributeValues(info, kArgumentBank);
  std::vector<KernelArgument> arguments;
  if (banks.empty()) return arguments;
  const std::uint32_t start = readNumberAt<std::uint16_t>(banks.front(), 4);
  for (const char attribute : {kArgument, kLargeArgument}) {
    for (const std::span<const char> value : findAttributeValues(info, attribute)) {
      arguments.push_back({start + readNumberAt<std::uint16_t>(value, 6),
                           attribute == kArgument
                               ? readNumberAt<std::uint32_t>(value, 8) >> kSizeShift
                               : readNumberAt<std::uint16_t>(value, 8)});
    }
  }
  std::ranges::sort(arguments, {}, &KernelArgument::offset);
  return arguments;
}

void addFunctions(const ElfFile& elf, const std::vector<ElfSymbol>& symbols, Cubin& cubin) {
  constexpr unsigned char kEntryPoint = 0x10;
  constexpr char kRegisterCount = 0x2F;
  for (const ElfSymbol& symbol : symbols) {
    if (!symbol.isFunction) continue;
    cubin.functions.emplace(symbol.name, CubinFunction{symbol.section, symbol.address,
                                                       (symbol.other & kEntryPoint) != 0});
  }
  const ElfSection* info = elf.findSection(".nv.info");
  if (info == nullptr) return;
  for (const std::span<const char> value :
       findAttributeValues(elf.getSectionBytes(*info), kRegisterCount)) {
    const auto symbol = readNumberAt<std::uint32_t>(value, 0);
    if (symbol >= symbols.size() || !symbols[symbol].isFunction) continue;
    cubin.functions.find(symbols[symbol].name)->second.registerCount =
        readNumberAt<std::uint32_t>(value, 4);
  }
}

void addCallees(const ElfFile& elf, const ElfSection& table, const std::vector<ElfSymbol>& symbols,
                CubinSection& code) {
  for (const auto& [offset, relocation] : elf.readRelocationTable(table)) {
    const std::size_t symbol = GELF_R_SYM(relocation.r_info);
    if (symbol < symbols.size() && symbols[symbol].isFunction &&
        symbols[symbol].section != table.header.sh_info)
      code.callees.emplace(offset, symbols[symbol].name);
  }
}

void addArgumentNames(const ElfFile& elf, Cubin& cubin) {
  visitParameterNames(elf, [&](std::string_view name, const std::vector<std::string_view>& names) {
    const auto function = cubin.functions.find(name);
    if (function == cubin.functions.end() || !function->second.isKernel) return;
    const auto code = cubin.code.find(function->second.section);
    if (code == cubin.code.end() || code->second.arguments.size() != names.size()) return;
    for (std::size_t index = 0; index < names.size(); ++index)
      code->second.arguments[index].name = toValidUtf8(names[index]);
  });
}

}  // namespace

std::optional<Cubin> readCubin(std::string image) {
  const ElfFile elf(image);
  if (elf.getSections().empty()) return {};
  Cubin cubin{readCubinArchitecture(elf), elf.findSection(".debug_info") != nullptr};
  const std::vector<ElfSymbol> symbols = elf.readSymbols();
  addFunctions(elf, symbols, cubin);
  std::size_t bytesRead = 0;  // Sections of a damaged file can overlap.
  const auto fitsInImage = [&](const ElfSection& section) {
    return (bytesRead += elf.getSectionBytes(section).size()) <= image.size();
  };
  for (const ElfSection& section : elf.getSections()) {
    if (!section.name.starts_with(".text.") || !fitsInImage(section)) continue;
    const std::span<const char> bytes = elf.getSectionBytes(section);
    cubin.code[elf_ndxscn(section.handle)].words.assign(bytes.begin(), bytes.end());
  }
  for (const ElfSection& section : elf.getSections()) {
    const auto code = cubin.code.find(section.header.sh_info);
    if (code == cubin.code.end()) continue;
    if (section.name.starts_with(".nv.info.") && fitsInImage(section)) {
      code->second.arguments = readKernelArguments(elf.getSectionBytes(section));
    } else if (section.name.starts_with(".rel") && fitsInImage(section)) {
      addCallees(elf, section, symbols, code->second);
    }
  }
  if (cubin.debugBuild) addArgumentNames(elf, cubin);
  cubin.lines = readLineTable(image);
  return cubin;
}

bool isCubin(std::string_view head) {
  return head.starts_with(ELFMAG) &&
         readNumberAt<Elf64_Half>(head, offsetof(Elf64_Ehdr, e_machine)) == EM_CUDA;
}

}  // namespace stallscope
