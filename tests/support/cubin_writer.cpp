#include <elf.h>

#include <array>
#include <protozero/varint.hpp>

#include "tests/support/report_writers.h"

namespace stallscope {
namespace {

template <typename Record>
std::string serializeRecord(const Record& record) {
  return {reinterpret_cast<const char*>(&record), sizeof record};
}

std::string encodeUnsignedLeb(std::uint64_t value) {
  std::string bytes;
  protozero::write_varint(std::back_inserter(bytes), value);
  return bytes;
}

std::string encodeSignedLeb(std::int64_t value) {
  std::string bytes;
  for (; value < -64 || value > 63; value >>= 7) bytes += static_cast<char>((value & 0x7F) | 0x80);
  return bytes + static_cast<char>(value & 0x7F);
}

/// One sequence of a DWARF 2 line program, with NVIDIA's opcode for inlined calls.
std::string buildLineSequence(const SourceProfile& source) {
  std::string program = std::string("\0\x09\x02", 3) + std::string(8, '\0');
  std::uint64_t address = 0;
  std::uint64_t rowCount = 0;
  int line = 1;
  const auto addRow = [&](SourcePosition position, std::uint64_t context) {
    const std::string call = "\x90" + encodeUnsignedLeb(context) + '\0';
    program += '\0' + encodeUnsignedLeb(call.size()) + call;
    program += '\x04' + encodeUnsignedLeb(position.file + 1) + '\x03' +
               encodeSignedLeb(position.line - line);
    program += '\x01';
    line = position.line;
    return ++rowCount;
  };
  for (const SourceSite& site : source.sites) {
    if (site.position.file < 0 || !site.offset) continue;
    program += '\x02' + encodeUnsignedLeb(*site.offset - address);
    address = *site.offset;
    std::uint64_t context = 0;
    for (std::size_t i = site.inlinedAt.size(); i-- > 0;)
      context = addRow(site.inlinedAt[i], context);
    addRow(site.position, context);
  }
  return program + std::string("\x02\x10\0\x01\x01", 5);
}

/// Where the arguments start among the constants, then the offset and size of each.
std::string buildArgumentInfo(const std::vector<KernelArgument>& arguments) {
  const std::uint32_t start = arguments.front().offset;
  std::string info = serializeRecord(std::array<std::uint32_t, 3>{0x0008'0a04, 0, start});
  for (const auto& [offset, bytes, name] : arguments) {
    info += serializeRecord(
        std::array<std::uint32_t, 4>{0x000c'1704, 0, (offset - start) << 16, bytes << 18});
  }
  return info;
}

}  // namespace

std::string buildCubin(const std::string& kernel, const SourceProfile& source, bool debugBuild) {
  std::string prologue("\x01\x01\xFB\x0E\x0A\0\x01\x01\x01\x01\0\0\0\x01\0", 15);
  for (const SourceFile& file : source.files) prologue += file.path + std::string(4, '\0');
  prologue += '\0';
  std::string unit = serializeRecord<std::uint16_t>(2) +
                     serializeRecord(static_cast<std::uint32_t>(prologue.size())) + prologue;
  // As in a real cubin, another kernel comes first and starts at address 0 too.
  const SourceProfile other{
      .sites = {{.offset = 0, .position = {0, 1}}, {.offset = 4096, .position = {0, 2}}}};
  std::string relocations;
  for (const std::uint64_t symbol : {1, 2}) {
    relocations += serializeRecord(Elf64_Rel{unit.size() + 4 + 3, ELF64_R_INFO(symbol, 2)});
    unit += buildLineSequence(symbol == 1 ? other : source);
  }
  const auto makeFunctionSymbol = [](std::uint32_t name, std::uint16_t section) {
    return serializeRecord(Elf64_Sym{name, ELF64_ST_INFO(STB_GLOBAL, STT_FUNC), 0, section, 0, 0});
  };

  std::string image(sizeof(Elf64_Ehdr), '\0');
  std::string names(1, '\0');
  std::vector<Elf64_Shdr> sections(1);
  const auto addSection = [&](const std::string& name, std::uint32_t type, const std::string& data,
                              std::uint32_t link = 0, std::uint64_t entrySize = 0) {
    sections.push_back({static_cast<std::uint32_t>(names.size()), type, 0, 0, image.size(),
                        data.size(), link, 0, 8, entrySize});
    names += name + '\0';
    image += data + std::string((8 - data.size() % 8) % 8, '\0');
  };
  addSection(".text.other", SHT_PROGBITS, std::string(16, '\0'));
  addSection(".text." + kernel, SHT_PROGBITS,
             source.words.empty()
                 ? std::string(16 * std::max<std::size_t>(source.sites.size(), 1), '\0')
                 : source.words);
  addSection(".strtab", SHT_STRTAB, std::string("\0other\0", 7) + kernel + '\0');
  addSection(".symtab", SHT_SYMTAB,
             serializeRecord(Elf64_Sym{}) + makeFunctionSymbol(1, 1) + makeFunctionSymbol(7, 2), 3,
             sizeof(Elf64_Sym));
  if (!source.files.empty()) {
    addSection(".debug_line", SHT_PROGBITS,
               serializeRecord(static_cast<std::uint32_t>(unit.size())) + unit);
    addSection(".rel.debug_line", SHT_REL, relocations, 4, sizeof(Elf64_Rel));
  }
  if (!source.arguments.empty()) {
    addSection(".nv.info." + kernel, SHT_LOPROC, buildArgumentInfo(source.arguments));
    sections.back().sh_info = 2;
  }
  if (debugBuild) addSection(".debug_info", SHT_PROGBITS, "");
  addSection(".shstrtab", SHT_STRTAB, names + ".shstrtab" + '\0');
  const auto sectionCount = static_cast<std::uint16_t>(sections.size());
  const Elf64_Ehdr header{.e_ident = {0x7F, 'E', 'L', 'F', ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
                          .e_type = ET_EXEC,
                          .e_machine = EM_CUDA,
                          .e_version = EV_CURRENT,
                          .e_shoff = image.size(),
                          .e_flags = static_cast<std::uint32_t>(source.architecture),
                          .e_ehsize = sizeof(Elf64_Ehdr),
                          .e_shentsize = sizeof(Elf64_Shdr),
                          .e_shnum = sectionCount,
                          .e_shstrndx = static_cast<std::uint16_t>(sectionCount - 1)};
  for (const Elf64_Shdr& section : sections) image += serializeRecord(section);
  return image.replace(0, sizeof header, serializeRecord(header));
}

}  // namespace stallscope
