#include "core/presentation/content/glossary.h"

#include <algorithm>

#include "core/config/vendor_config/vendor_config.h"
#include "core/config/yaml/documents.h"

namespace stallscope {

std::vector<GlossaryEntry> loadGlossary() {
  std::vector<GlossaryEntry> entries;
  for (const YamlNode& document : loadBuiltinDocuments(Vendor::Nvidia, {"glossary"})) {
    for (const TermDef& term : buildTerms({&document})) {
      entries.push_back({term.id, translateText(term.term), translateText(term.text)});
    }
  }
  std::sort(entries.begin(), entries.end(),
            [](const GlossaryEntry& a, const GlossaryEntry& b) { return a.term < b.term; });
  return entries;
}

}  // namespace stallscope
