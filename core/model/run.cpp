#include "core/model/run.h"

#include <algorithm>
#include <utility>

#include "core/base/strings.h"

namespace stallscope {

bool isCommunicationKernel(std::string_view kernel) {
  // A user's kernel may have the library's types among its arguments.
  const std::size_t namespaceEnd = kernel.find("(anonymous namespace)::");
  if (namespaceEnd < kernel.find('<') && namespaceEnd == kernel.find('('))
    kernel.remove_prefix(kernel.find(')') + 1);
  const std::string_view function = kernel.substr(0, kernel.find_first_of("(<"));
  return std::ranges::any_of(
      std::array{"nccl", "rccl", "msccl", "nvshmem"}, [&](const char* library) {
        const std::size_t offset = function.find(library);
        return offset != std::string_view::npos &&
               (offset == 0 ||
                (!isAsciiLetter(function[offset - 1]) && function[offset - 1] != '_'));
      });
}

Value computeExtentVolume(const Extent& extent) {
  const double volume = static_cast<double>(extent[0]) * extent[1] * extent[2];
  return volume > 0 ? Value(volume) : Value();
}

bool Run::isUsedByProcess(std::uint32_t process) const {
  return processes.empty() || std::ranges::binary_search(processes, process);
}

KernelTotalsBuilder::KernelTotalsBuilder(const Run& run) : totalsByName_(run.tables->names.size()) {
  for (const KernelTotal& total : run.totals) add(total);
}

void KernelTotalsBuilder::add(const KernelTotal& part) {
  KernelTotal& total = totalsByName_[part.name];
  total = {part.name, total.launchCount + part.launchCount, total.totalNs + part.totalNs};
}

std::vector<KernelTotal> KernelTotalsBuilder::finish() && {
  std::erase_if(totalsByName_, [](const KernelTotal& total) { return total.launchCount == 0; });
  std::ranges::stable_sort(totalsByName_, std::greater(), &KernelTotal::totalNs);
  return std::move(totalsByName_);
}

}  // namespace stallscope
