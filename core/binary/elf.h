#pragma once

#include <gelf.h>

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stallscope {

struct ElfSection {
  Elf_Scn* handle = nullptr;
  GElf_Shdr header{};
  std::string_view name;
};

struct ElfSymbol {
  std::string_view name;
  std::size_t section = 0;
  std::uint64_t address = 0;
  std::uint64_t size = 0;
  bool isFunction = false;
  unsigned char other = 0;  ///< Flags that the vendor defines.
};

/// A view of an in-memory ELF image, which must outlive it. Corrupt entries are skipped.
class ElfFile {
 public:
  explicit ElfFile(std::string& image);

  /// Empty if the image is no ELF file.
  const std::vector<ElfSection>& getSections() const { return sections_; }
  const ElfSection* findSection(std::string_view name) const;
  /// Empty if the section lies outside the image.
  std::span<char> getSectionBytes(const ElfSection& section) const;
  std::vector<ElfSymbol> readSymbols() const;
  /// The relocations of the section with that name, with or without addends, by offset.
  std::map<std::uint64_t, GElf_Rela> readSectionRelocations(const std::string& name) const;
  std::map<std::uint64_t, GElf_Rela> readRelocationTable(const ElfSection& table) const;
  Elf* getHandle() const { return elf_.get(); }

 private:
  std::string& image_;
  std::unique_ptr<Elf, decltype(&elf_end)> elf_;
  std::vector<ElfSection> sections_;
};

}  // namespace stallscope
