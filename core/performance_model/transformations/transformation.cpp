#include "core/performance_model/transformations/transformation.h"

#include <algorithm>
#include <cmath>

namespace stallscope {
namespace {

/// Adds the name `size` to a launch's scope.
class SizeScope : public Scope {
 public:
  SizeScope(LaunchScope& launch, Value size) : launch_(launch), size_(size) {}

  Value lookup(MetricId name) override {
    static const MetricId sizeName = internMetricName("size");
    return name == sizeName ? size_ : launch_.lookup(name);
  }
  std::string getText(MetricId name) override { return launch_.getText(name); }
  bool passesCondition(const Formula& condition) {
    return !condition.isSpecified() || evaluate(condition.expression, *this).isTrue();
  }

 private:
  LaunchScope& launch_;
  Value size_;
};

Effect resolveEffect(SizeScope& scope, const EffectDef& definition) {
  Effect effect{.region = definition.region, .addedType = definition.addedType};
  for (const SiteKind site : definition.sites) effect.sites |= toSiteMask(site);
  for (const auto& [key, formula] : definition.values) {
    constexpr double kMaxValue = 1 << 24;
    if (const Value value = evaluate(formula.expression, scope); value.isNumber())
      effect.values.at(std::to_underlying(key)) = std::clamp(value.getNumber(), 0.0, kMaxValue);
  }
  return effect;
}

void scaleGroup(OperationGroup& group, const Effect& effect) {
  using enum Resource;
  const auto getFactor = [&](EffectKey key) { return effect.getValue(key).getNumberOr(1); };
  Work removed = group.excess;
  removed *= getFactor(EffectKey::Excess) - 1;
  group.work += removed;
  group.excess *= getFactor(EffectKey::Excess);
  const double instructions = getFactor(EffectKey::Instructions);
  group.executionCount *= getFactor(EffectKey::All) * instructions;
  for (Work* work : {&group.work, &group.excess}) {
    *work *= getFactor(EffectKey::All);
    work->unitCycles[Issue] *= instructions;
    for (std::size_t unit = std::to_underlying(Fma); unit <= std::to_underlying(LoadStore); ++unit)
      work->unitCycles[unit] *= instructions * getFactor(EffectKey::Pipe);
    work->unitCycles[L1] *= getFactor(EffectKey::L1);
    work->unitCycles[Shared] *= getFactor(EffectKey::L1);
    work->unitCycles[L2] *= getFactor(EffectKey::L2);
    work->unitCycles[Dram] *= getFactor(EffectKey::Dram);
    work->waitCycles *= getFactor(EffectKey::Waits);
    work->delayCycles *= instructions * getFactor(EffectKey::Delays);
  }
}

std::expected<void, LaunchLimitError> changeLaunch(Workload& workload, const Machine& machine,
                                                   const Effect& effect) {
  using enum EffectKey;
  if (const Value factor = effect.getValue(Blocks); factor.isNumber())
    workload.blockCount = std::max(1.0, std::round(workload.blockCount * factor.getNumber()));
  workload.workSkew = std::lerp(1.0, workload.workSkew, effect.getValue(Imbalance).getNumberOr(1));
  const auto computeResource = [&](int old, EffectKey factor,
                                   EffectKey extra) -> std::optional<int> {
    if (!effect.getValue(factor).isNumber() && !effect.getValue(extra).isNumber())
      return std::nullopt;
    return static_cast<int>(std::min(
        1e9, old * effect.getValue(factor).getNumberOr(1) + effect.getValue(extra).getNumberOr(0)));
  };
  LaunchOverrides overrides{
      .registersPerThread =
          computeResource(workload.resources.registersPerThread, Registers, ExtraRegisters),
      .sharedBytesPerBlock =
          computeResource(workload.resources.sharedBytesPerBlock, SharedBytes, ExtraSharedBytes)};
  if (const Value size = effect.getValue(BlockSize); size.isNumber())
    overrides.blockSize = static_cast<int>(size.getNumber());
  // Where occupancy cannot be recomputed, extra resources are taken to fit.
  if (!machine.occupancy && !overrides.blockSize) return {};
  // What a change adds is live, so that capping the registers again would spill it.
  if (workload.liveRegisterPeak > 0)
    workload.liveRegisterPeak += static_cast<int>(effect.getValue(ExtraRegisters).getNumberOr(0));
  return applyLaunchOverrides(workload, machine, overrides);
}

}  // namespace

bool Effect::selects(const OperationGroup& group) const {
  return (sites == 0 || (sites & group.sites) != 0) &&
         (region == CodeRegion::Kernel || group.isInHotLoop == (region == CodeRegion::HotLoop));
}

std::vector<Transformation> resolveTransformations(LaunchScope& scope,
                                                   const TransformationDef& definition) {
  std::vector<Transformation> transformations;
  for (std::size_t index = 0; index < std::max<std::size_t>(1, definition.sizes.size()); ++index) {
    Transformation transformation{definition.sizes.empty() ? Value() : definition.sizes[index]};
    SizeScope sizeScope(scope, transformation.size);
    if (!sizeScope.passesCondition(definition.sizeCondition)) continue;
    for (const EffectDef& effect : definition.effects) {
      if (sizeScope.passesCondition(effect.when))
        transformation.effects.push_back(resolveEffect(sizeScope, effect));
    }
    transformations.push_back(std::move(transformation));
  }
  return transformations;
}

Transformation makeUniformTransformation(double factor) {
  Transformation transformation;
  transformation.effects.emplace_back().values.at(std::to_underlying(EffectKey::All)) = factor;
  return transformation;
}

std::expected<Workload, LaunchLimitError> applyTransformation(
    Workload workload, const Machine& machine, const Transformation& transformation) {
  // Later effects do not apply to what earlier ones add.
  const std::size_t groupCount = workload.groups.size();
  for (const Effect& effect : transformation.effects) {
    double selectedCount = 0;
    for (std::size_t index = 0; index < groupCount; ++index) {
      OperationGroup& group = workload.groups[index];
      if (!effect.selects(group)) continue;
      selectedCount += group.executionCount;
      if (!effect.addedType) scaleGroup(group, effect);
    }
    if (const std::optional<OperationType> addedType = effect.addedType) {
      addOperations(
          workload, machine, *addedType,
          selectedCount * effect.getValue(EffectKey::Count).getNumberOr(1),
          effect.getValue(EffectKey::Waits).getNumberOr(machine.constants.exposedLatency));
    }
    if (const auto changed = changeLaunch(workload, machine, effect); !changed)
      return std::unexpected(changed.error());
  }
  return workload;
}

}  // namespace stallscope
