#include "core/config/vendor_config/required_ids.h"

#include <array>
#include <string>

namespace stallscope {

MetricId getRequiredMetricId(std::size_t index) {
  static const auto names = [] {
    std::array<MetricId, std::size(kRequiredIds)> ids{};
    for (std::size_t i = 0; i < ids.size(); ++i) {
      ids[i] = internMetricName((kRequiredIds[i].kind == IdKind::Limit ? "limits." : "") +
                                std::string(kRequiredIds[i].id));
    }
    return ids;
  }();
  return names[index];
}

}  // namespace stallscope
