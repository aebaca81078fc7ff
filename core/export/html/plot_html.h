#pragma once

#include <string>

#include "core/presentation/page/plot.h"

namespace stallscope {

/// Returns the CSS class of the palette color at `index`.
std::string getHueClass(std::size_t index);
std::string renderLegendEntryHtml(const std::string& colorClass, const std::string& name);
/// Returns a <figure> element. Its colors come from the page's style sheet.
std::string renderPlotHtml(const Plot& plot);

}  // namespace stallscope
