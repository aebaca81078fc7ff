#include "core/binary/elf.h"

#include <algorithm>
#include <mutex>

namespace stallscope {

namespace {

Elf* openElfImage(std::string& image) {
  static std::once_flag initialized;
  std::call_once(initialized, [] { elf_version(EV_CURRENT); });
  return elf_memory(image.data(), image.size());
}

std::vector<ElfSection> readElfSections(Elf* elf) {
  std::vector<ElfSection> sections;
  std::size_t stringTableIndex = 0;
  if (elf_getshdrstrndx(elf, &stringTableIndex) != 0) return sections;
  for (Elf_Scn* handle = elf_nextscn(elf, nullptr); handle; handle = elf_nextscn(elf, handle)) {
    ElfSection section{handle};
    if (gelf_getshdr(handle, &section.header) == nullptr) continue;
    const char* name = elf_strptr(elf, stringTableIndex, section.header.sh_name);
    section.name = name != nullptr ? name : "";
    sections.push_back(section);
  }
  return sections;
}

}  // namespace

ElfFile::ElfFile(std::string& image) : image_(image), elf_(openElfImage(image), elf_end) {
  if (elf_ && elf_kind(getHandle()) == ELF_K_ELF) sections_ = readElfSections(getHandle());
}

const ElfSection* ElfFile::findSection(std::string_view name) const {
  const auto found =
      std::find_if(sections_.begin(), sections_.end(),
                   [&](const ElfSection& candidate) { return candidate.name == name; });
  return found != sections_.end() ? &*found : nullptr;
}

std::span<char> ElfFile::getSectionBytes(const ElfSection& section) const {
  const GElf_Shdr& header = section.header;
  if (header.sh_offset > image_.size() || header.sh_size > image_.size() - header.sh_offset)
    return {};
  return {image_.data() + header.sh_offset, header.sh_size};
}

std::vector<ElfSymbol> ElfFile::readSymbols() const {
  std::vector<ElfSymbol> result;
  const ElfSection* table = findSection(".symtab");
  Elf_Data* data = table != nullptr ? elf_getdata(table->handle, nullptr) : nullptr;
  GElf_Sym symbol;
  while (data != nullptr && gelf_getsym(data, static_cast<int>(result.size()), &symbol)) {
    const char* name = elf_strptr(getHandle(), table->header.sh_link, symbol.st_name);
    result.push_back({name != nullptr ? name : "", symbol.st_shndx, symbol.st_value, symbol.st_size,
                      GELF_ST_TYPE(symbol.st_info) == STT_FUNC, symbol.st_other});
  }
  return result;
}

std::map<std::uint64_t, GElf_Rela> ElfFile::readSectionRelocations(const std::string& name) const {
  std::map<std::uint64_t, GElf_Rela> relocations;
  for (const char* prefix : {".rela", ".rel"}) {
    if (const ElfSection* table = findSection(prefix + name))
      relocations.merge(readRelocationTable(*table));
  }
  return relocations;
}

std::map<std::uint64_t, GElf_Rela> ElfFile::readRelocationTable(const ElfSection& table) const {
  std::map<std::uint64_t, GElf_Rela> relocations;
  Elf_Data* data = elf_getdata(table.handle, nullptr);
  for (int i = 0; data != nullptr; ++i) {
    GElf_Rel rel;
    GElf_Rela rela;
    if (gelf_getrel(data, i, &rel) != nullptr) {
      rela = {rel.r_offset, rel.r_info, 0};
    } else if (gelf_getrela(data, i, &rela) == nullptr) {
      break;
    }
    relocations[rela.r_offset] = rela;
  }
  return relocations;
}

}  // namespace stallscope
