#include "core/model/samples.h"

namespace stallscope {

double SampleColumn::computeTotal() const {
  double sum = 0;
  for (std::size_t instructionIndex = 0; instructionIndex < values_.size(); ++instructionIndex)
    sum += getCount(instructionIndex);
  return sum;
}

SampleColumn Samples::operator[](std::string_view name) const {
  const auto found = columns_.find(name);
  return found != columns_.end() ? SampleColumn(found->second) : SampleColumn();
}

SampleColumn Samples::getStallColumn(std::string_view reason) const {
  return (*this)[std::string(sample_column::kStall).append(reason)];
}

std::span<Value> Samples::getOrAddColumn(std::string_view name) {
  if (const auto found = columns_.find(name); found != columns_.end()) return found->second;
  if (columns_.size() >= kMaxColumns && name != sample_column::kSamples) return {};
  if (name.starts_with(sample_column::kStall))
    reasons_.emplace_back(name.substr(sample_column::kStall.size()));
  return columns_.emplace(name, std::vector<Value>(rowCount_)).first->second;
}

void Samples::deriveTotals() {
  if (reasons_.empty() || columns_.contains(sample_column::kSamples)) return;
  const std::span<Value> totals = getOrAddColumn(sample_column::kSamples);
  for (const std::string& reason : reasons_) {
    const SampleColumn column = getStallColumn(reason);
    for (std::size_t instructionIndex = 0; instructionIndex < rowCount_; ++instructionIndex)
      totals[instructionIndex] =
          totals[instructionIndex].getNumberOr(0) + column.getCount(instructionIndex);
  }
}

}  // namespace stallscope
