#include "core/performance_model/resource_label.h"

#include <array>

#include "core/base/i18n.h"

namespace stallscope {

std::string getResourceLabel(Resource resource, Vendor vendor) {
  struct Labels {
    std::string_view nvidia;
    std::string_view amd;  ///< Empty if it is the same.
  };
  static constexpr std::array<Labels, kResourceCount> kLabels = {{
      {i18nMark("Issue slots")},
      {i18nMark("FMA pipe"), i18nMark("Vector ALU")},
      {i18nMark("ALU pipe"), i18nMark("Scalar ALU")},
      {i18nMark("FP64 pipe")},
      {i18nMark("Tensor Cores"), i18nMark("Matrix Cores")},
      {i18nMark("Special functions (XU)")},
      {i18nMark("Other pipes")},
      {i18nMark("Load/store unit"), i18nMark("Texture Addresser (TA)")},
      {i18nMark("L1 and shared memory"), i18nMark("Vector L1 cache")},
      {i18nMark("LDS")},
      {i18nMark("L2 cache")},
      {i18nMark("DRAM"), i18nMark("HBM")},
      {i18nMark("L2 atomics")},
      {i18nMark("Block dispatch"), i18nMark("Workgroup dispatch")},
      {i18nMark("Latency")},
      {i18nMark("Launch overhead")},
  }};
  const Labels& labels = kLabels.at(std::to_underlying(resource));
  return translateText(vendor == Vendor::Amd && !labels.amd.empty() ? labels.amd : labels.nvidia);
}

}  // namespace stallscope
