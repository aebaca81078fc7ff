#pragma once

#include <QString>
#include <string>
#include <vector>

namespace stallscope {

struct TextLine {
  QString code;
  bool inComment = false;  ///< It starts inside a block comment.
};

/// Splits `text` into lines for a narrow pane: truncates long lines and halves wide indents.
std::vector<TextLine> splitTextLines(const std::string& text);

}  // namespace stallscope
