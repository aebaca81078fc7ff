#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/presentation/page/page.h"

namespace stallscope {

std::unique_ptr<DocumentPage> makeTextPage();

/// The lines as monospaced text.
std::string renderBarsText(const std::vector<BarLine>& lines);

}  // namespace stallscope
