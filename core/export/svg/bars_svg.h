#pragma once

#include <string>
#include <vector>

#include "core/presentation/page/page.h"

namespace stallscope {

/// A standalone SVG document.
std::string renderBarsSvg(const std::vector<BarLine>& lines);

}  // namespace stallscope
