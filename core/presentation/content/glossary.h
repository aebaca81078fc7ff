#pragma once

#include <string>
#include <vector>

namespace stallscope {

struct GlossaryEntry {
  std::string id;
  std::string term;
  std::string text;
};

/// In alphabetical order.
std::vector<GlossaryEntry> loadGlossary();

}  // namespace stallscope
