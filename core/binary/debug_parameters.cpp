#include "core/binary/debug_parameters.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <cstring>
#include <memory>

namespace stallscope {
namespace {

constexpr std::size_t kMaxDwarfNameLength = 4096;
constexpr int kMaxDwarfNamespaceDepth = 16;

/// Empty if `entry` lacks `attribute`, or if its value is not shorter than `maxLength`.
std::string_view readDwarfString(Dwarf_Die& entry, unsigned attribute, std::size_t maxLength) {
  Dwarf_Attribute storage;
  const char* text = dwarf_formstring(dwarf_attr_integrate(&entry, attribute, &storage));
  const std::size_t length = text != nullptr ? strnlen(text, maxLength) : maxLength;
  return length < maxLength ? std::string_view(text, length) : std::string_view();
}

template <typename Visit>
void visitDwarfChildren(Dwarf_Die& parent, Visit visit) {
  Dwarf_Die child;
  for (int status = dwarf_child(&parent, &child); status == 0;
       status = dwarf_siblingof(&child, &child))
    visit(child);
}

void visitDwarfScope(Dwarf_Die& scope, int depth, const ParameterNamesVisitor& visit) {
  constexpr std::size_t kMaxParameterNameLength = 128;
  visitDwarfChildren(scope, [&](Dwarf_Die& entry) {
    if (dwarf_tag(&entry) == DW_TAG_namespace && depth < kMaxDwarfNamespaceDepth)
      visitDwarfScope(entry, depth + 1, visit);
    if (dwarf_tag(&entry) != DW_TAG_subprogram || dwarf_hasattr(&entry, DW_AT_low_pc) == 0) return;
    std::vector<std::string_view> names;
    visitDwarfChildren(entry, [&](Dwarf_Die& child) {
      if (dwarf_tag(&child) == DW_TAG_formal_parameter)
        names.push_back(readDwarfString(child, DW_AT_name, kMaxParameterNameLength));
    });
    for (const unsigned attribute : {DW_AT_linkage_name, DW_AT_MIPS_linkage_name, DW_AT_name}) {
      if (dwarf_hasattr_integrate(&entry, attribute) != 0)
        return visit(readDwarfString(entry, attribute, kMaxDwarfNameLength), names);
    }
  });
}

}  // namespace

void visitParameterNames(const ElfFile& elf, const ParameterNamesVisitor& visit) {
  const std::unique_ptr<Dwarf, decltype(&dwarf_end)> dwarf(
      dwarf_begin_elf(elf.getHandle(), DWARF_C_READ, nullptr), dwarf_end);
  if (!dwarf) return;
  Dwarf_CU* unit = nullptr;
  Dwarf_Die root{};
  while (dwarf_get_units(dwarf.get(), unit, &unit, nullptr, nullptr, &root, nullptr) == 0) {
    if (root.addr != nullptr) visitDwarfScope(root, 0, visit);
  }
}

}  // namespace stallscope
