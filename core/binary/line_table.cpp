#include "core/binary/line_table.h"

#include <elfutils/libdw.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>

#include "core/base/name_index.h"
#include "core/binary/elf.h"

namespace stallscope {
namespace {

// libdw sorts a table by address, which would interleave kernels that all start at 0. So each
// sequence is first relocated to a unique address, above any that a GPU uses.
constexpr std::uint64_t kRelocatedSequenceBase = std::uint64_t{1} << 63;
constexpr int kSequenceShift = 32;

/// No cubin has such sections; libdw would decompress them unbounded or open external files.
bool isCompressedOrExternal(const ElfSection& section) {
  return (section.header.sh_flags & SHF_COMPRESSED) != 0 || section.name.starts_with(".zdebug") ||
         section.name.starts_with(".gnu") || section.name == ".debug_sup";
}

/// Rewrites each relocated start address in `lines`, and returns the original sequence starts.
std::vector<ElfSymbol> relocateSequences(std::span<char> lines,
                                         const std::map<std::uint64_t, GElf_Rela>& relocations,
                                         const std::vector<ElfSymbol>& symbols) {
  constexpr std::string_view kSetAddress = "\x09\x02";
  std::vector<ElfSymbol> starts;
  for (const auto& [offset, relocation] : relocations) {
    std::uint64_t stored = 0;
    const std::size_t symbol = GELF_R_SYM(relocation.r_info);
    if (offset < 2 || offset > lines.size() || lines.size() - offset < sizeof stored ||
        symbol >= symbols.size() || std::string_view(&lines[offset - 2], 2) != kSetAddress) {
      continue;
    }
    std::memcpy(&stored, &lines[offset], sizeof stored);
    ElfSymbol start = symbols[symbol];
    // The image of a loaded module holds addresses that are already relocated.
    const auto addend = static_cast<std::uint64_t>(relocation.r_addend);
    start.address =
        stored != 0 && stored >= start.address ? stored : start.address + stored + addend;
    const std::uint64_t moved = kRelocatedSequenceBase | std::uint64_t{starts.size()}
                                                             << kSequenceShift;
    std::memcpy(&lines[offset], &moved, sizeof moved);
    starts.push_back(start);
  }
  return starts;
}

class LineTableReader {
 public:
  LineTableReader(LineTable& table, const std::vector<ElfSymbol>& starts)
      : table_(table), starts_(starts) {}

  void read(Dwarf_Lines* table, std::size_t count) {
    std::vector<Dwarf_Line*> lines(count);
    for (std::size_t i = 0; i < count; ++i) lines[i] = dwarf_onesrcline(table, i);
    std::vector<LineRow> sequence;
    for (Dwarf_Line* line : lines) {
      LineRow row;
      bool isEndOfSequence = false;
      if (dwarf_lineaddr(line, &row.address) != 0 ||
          dwarf_lineendsequence(line, &isEndOfSequence) != 0)
        break;
      if (!isEndOfSequence) row.position = readPosition(line);
      // The caller's row index is relative to its sequence, but libdw resolves it relative to the
      // table: use the index, not the row that libdw returns.
      if (Dwarf_Line* context = dwarf_linecontext(table, line)) {
        const auto caller = static_cast<std::size_t>(
            std::lower_bound(lines.begin(), lines.end(), context) - lines.begin());
        if (caller < sequence.size()) {
          row.call = static_cast<int>(table_.calls.size());
          table_.calls.push_back({sequence[caller].position, sequence[caller].call});
        }
      }
      sequence.push_back(row);
      store(row);
      if (isEndOfSequence) sequence.clear();
    }
  }

 private:
  SourcePosition readPosition(Dwarf_Line* line) {
    int number = 0;
    Dwarf_Word modified = 0;
    Dwarf_Word size = 0;
    const char* path = dwarf_linesrc(line, &modified, &size);
    if (path == nullptr || dwarf_lineno(line, &number) != 0 || number <= 0) return {};
    const auto [file, added] = fileOfPath_.try_emplace(path);
    if (added) {
      file->second = static_cast<int>(fileIndex_.add(path, paths_));
      if (paths_.size() > table_.files.size())
        table_.files.push_back({paths_.back(), nullptr, size, modified});
    }
    return {file->second, number};
  }

  void store(LineRow row) {
    constexpr std::uint64_t kMinLoadedAddress = std::uint64_t{1} << kSequenceShift;
    if (row.address >= kRelocatedSequenceBase) {
      const std::uint64_t sequence = (row.address - kRelocatedSequenceBase) >> kSequenceShift;
      if (sequence >= starts_.size()) return;
      row.address = starts_[sequence].address + row.address % kMinLoadedAddress;
      table_.rowsBySection[starts_[sequence].section].push_back(row);
    }
    if (row.address >= kMinLoadedAddress) table_.loadedRows.push_back(row);
  }

  LineTable& table_;
  const std::vector<ElfSymbol>& starts_;
  std::map<const char*, int> fileOfPath_;
  NameIndex fileIndex_;
  std::vector<std::string> paths_;
};

void sortRows(std::vector<LineRow>& rows) {
  std::stable_sort(rows.begin(), rows.end(), [](const LineRow& a, const LineRow& b) {
    // One sequence may start where another ends.
    return std::pair(a.address, a.position.file >= 0) < std::pair(b.address, b.position.file >= 0);
  });
}

LineTable parseLineTable(std::string& image, const std::vector<ElfSymbol>& starts) {
  LineTable table;
  const ElfFile elf(image);
  const std::unique_ptr<Dwarf, decltype(&dwarf_end)> dwarf(
      dwarf_begin_elf(elf.getHandle(), DWARF_C_READ, nullptr), dwarf_end);
  if (!dwarf) return table;
  LineTableReader reader(table, starts);
  Dwarf_CU* unit = nullptr;
  Dwarf_Lines* lines = nullptr;
  std::size_t count = 0;
  for (Dwarf_Off offset = 0, next = 0;
       dwarf_next_lines(dwarf.get(), offset, &next, &unit, nullptr, nullptr, &lines, &count) == 0 &&
       next > offset;
       offset = next) {
    reader.read(lines, count);
  }
  for (auto& entry : table.rowsBySection) sortRows(entry.second);
  sortRows(table.loadedRows);
  return table;
}

const LineRow* findLineRow(const std::vector<LineRow>& rows, std::uint64_t address) {
  const auto after = std::partition_point(
      rows.begin(), rows.end(), [&](const LineRow& row) { return row.address <= address; });
  return after == rows.begin() || (after - 1)->position.file < 0 ? nullptr : &*(after - 1);
}

}  // namespace

const LineRow* LineTable::findBySectionAddress(std::size_t section, std::uint64_t address) const {
  const auto rows = rowsBySection.find(section);
  return rows != rowsBySection.end() ? findLineRow(rows->second, address) : nullptr;
}

const LineRow* LineTable::findByLoadAddress(std::uint64_t address) const {
  return findLineRow(loadedRows, address);
}

LineTable readLineTable(std::string& image) {
  const ElfFile elf(image);
  const ElfSection* lines = elf.findSection(".debug_line");
  if (lines == nullptr || elf.getSectionBytes(*lines).empty() ||
      std::any_of(elf.getSections().begin(), elf.getSections().end(), isCompressedOrExternal))
    return {};
  return parseLineTable(
      image, relocateSequences(elf.getSectionBytes(*lines),
                               elf.readSectionRelocations(".debug_line"), elf.readSymbols()));
}

}  // namespace stallscope
