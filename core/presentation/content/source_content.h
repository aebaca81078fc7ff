#pragma once

#include <string>
#include <vector>
#include "core/presentation/page/page.h"
#include "core/profile/lines/source_lines.h"

namespace stallscope {

/// Which source text a document may quote.
struct SourceQuoting {
  std::vector<std::string> roots;  ///< Search directories for files that the report does not embed.
  bool isEnabled = true;           ///< If false, a document has only file names and line numbers.
};

/// Adds the hottest lines and, if `page` supports graphics, the annotated source around them.
void addHottestLines(DocumentPage& page, const SourceLines& source, const SourceQuoting& quoting);

}  // namespace stallscope
