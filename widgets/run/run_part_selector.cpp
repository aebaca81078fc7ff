#include "widgets/run/run_part_selector.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

RunPartSelector::RunPartSelector() {
  setWidgetNames(this, "runPart", tr("The part of the run"));
  setSizeAdjustPolicy(QComboBox::AdjustToContents);
  setMaximumWidth(convertLinesToPixels(14));
  connect(this, &QComboBox::activated, this, [this](int index) {
    if (index < std::ssize(parts_)) emit partSelected(parts_[index]);
  });
}

void RunPartSelector::addPart(const QString& label, RunPart part) {
  addItem(label);
  parts_.push_back(std::move(part));
}

void RunPartSelector::setSummary(const RunSummary& summary) {
  constexpr std::size_t kMaxListedNames = 30;
  if (summary.part.isWholeRun()) {
    clear();
    parts_.clear();
    addPart(tr("Whole run"), {});
    if (summary.steadyState) addPart(tr("Steady state"), {.isSteadyState = true});
    const auto addRange = [&](const std::string& name) {
      RunPart part{.range = name, .isRangeExact = true};
      if (!name.empty() && !std::ranges::contains(parts_, part))
        addPart(toQString(name), std::move(part));
    };
    for (const RangeTime& range : summary.ranges) {
      if (range.kind == RangeKind::Marked && parts_.size() < kMaxListedNames) addRange(range.name);
    }
    for (const StepTime& step : summary.steps | std::views::take(kMaxListedNames))
      addRange(step.name);
  }
  removeItem(static_cast<int>(parts_.size()));
  const auto current = std::ranges::find(parts_, summary.part);
  if (current == parts_.end()) addItem(tr("Selected interval"));
  setCurrentIndex(static_cast<int>(current - parts_.begin()));
  setVisible(summary.activity.getIntervalCount() > 0);
}

}  // namespace stallscope
