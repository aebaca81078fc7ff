#include "core/analysis/tables/table.h"

#include <algorithm>

#include "core/analysis/tables/formula_inputs.h"
#include "core/analysis/tables/panel_table.h"
#include "core/analysis/tables/schema_table.h"
#include "core/analysis/tables/table_inputs.h"
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/parallel.h"
#include "core/expr/column.h"
#include "core/expr/statistics.h"
#include "core/metrics/launch_facts.h"
#include "core/metrics/launch_scope.h"

namespace stallscope {
namespace {

constexpr std::array<std::string_view, 4> kNormalizationKeys = {"per_wave", "per_cycle",
                                                                "per_second", "per_kernel"};

bool isTableSelected(const TableDef& table, const std::vector<std::string>& ids) {
  return ids.empty() || std::any_of(ids.begin(), ids.end(), [&](const std::string& id) {
           return matchesTableId(table, id);
         });
}

bool isTableCheck(const ConditionalText& check) {
  return check.inTables || check.id == "short_dispatch";
}

Notice makeTableCheckNotice(const ConditionalText& check, Value launches) {
  if (check.inTables)
    return {check.id, i18n("In {0} of these launches: {1}", formatNumber(launches),
                           translateText(check.text))};
  return {check.id, i18n("For {0} of these dispatches, the counters ran for longer than the "
                         "kernel, so their figures for each cycle are too low.",
                         formatNumber(launches))};
}

/// On AMD, every percentage of our tables is a share, whose peak is 100.
void addAbovePeakNotices(Tables& tables, double limitPct, Vendor vendor) {
  for (const Table& table : tables.tables) {
    for (const TableRow& row : table.rows) {
      const bool isShare = vendor == Vendor::Amd && row.unit == "%" && !row.cells.empty();
      const Value percent =
          isShare ? row.percentOfPeak.orElse(row.cells[0].value) : row.percentOfPeak;
      if (!(percent > limitPct)) continue;
      tables.notices.push_back(
          {"above_peak", i18n("Table {0}, {1}: {2} of its peak, which cannot be. The device "
                              "description may be wrong, or the passes disagree.",
                              table.id, row.label, formatPercent(percent))});
    }
  }
}

}  // namespace

std::string_view getNormalizationKey(Normalization mode) {
  return kNormalizationKeys.at(static_cast<std::size_t>(mode));
}

std::optional<Normalization> parseNormalizationKey(std::string_view key) {
  const auto* found = std::find(kNormalizationKeys.begin(), kNormalizationKeys.end(), key);
  if (found == kNormalizationKeys.end()) return std::nullopt;
  return static_cast<Normalization>(found - kNormalizationKeys.begin());
}

std::string getNormalizationLabel(Normalization mode, Vendor vendor) {
  if (mode == Normalization::PerWave)
    return vendor == Vendor::Amd ? i18n("per wave") : i18n("per warp");
  if (mode == Normalization::PerCycle) return i18n("per cycle");
  return mode == Normalization::PerSecond ? i18n("per second") : i18n("per kernel");
}

struct TableSource::State {
  ConfigPtr config;
  std::vector<const TableDef*> definitions;
  std::optional<FormulaInputs> columns;
  std::vector<std::optional<SchemaTable>> prepared;  ///< Empty for a rocprof-compute table.
  std::vector<Notice> notices;
  double abovePeakPct = 0;
  const std::vector<std::string>* higherIsBetterPatterns = nullptr;
};

TableSource::TableSource(const Report& report, std::vector<std::size_t> launches, ConfigPtr config,
                         const std::vector<std::string>& ids, const std::stop_token& stop)
    : state_(std::make_unique<State>()) {
  State& state = *state_;
  state.config = std::move(config);
  if (launches.empty()) return;
  std::sort(launches.begin(), launches.end());
  if (std::any_of(launches.begin(), launches.end(), [&](std::size_t index) {
        return report.launches[index].device != report.launches[launches[0]].device;
      })) {
    state.notices.push_back(
        {"mixed_devices",
         i18n("These launches ran on different devices, so the peaks are means too.")});
  }
  const VendorConfig& vendorConfig = state.config->getVendorConfig(report.vendor);
  std::vector<MetricId> names = getDivisorNames();
  for (const TableDef& table : state.config->getTables(report.vendor).tables) {
    if (!isTableSelected(table, ids)) continue;
    state.definitions.push_back(&table);
    for (const MetricId name :
         table.keys.empty() ? SchemaTable::collectInputNames(table) : collectPanelInputNames(table))
      names.push_back(name);
  }
  for (const ConditionalText& check : vendorConfig.checks) {
    if (isTableCheck(check)) appendFormulaInputNames(check.when, names);
  }
  const FormulaInputs& columns =
      state.columns.emplace(report, launches, *state.config, names, stop);
  state.abovePeakPct = LaunchScope(columns.getFirstLaunch(), *state.config).getLimit("above_peak");
  state.higherIsBetterPatterns = &vendorConfig.getPattern("good_when_high");
  state.prepared.resize(state.definitions.size());
  parallelFor(
      state.definitions.size(),
      [&](std::size_t i) {
        if (state.definitions[i]->keys.empty())
          state.prepared[i].emplace(*state.definitions[i], columns, vendorConfig);
      },
      stop);
  for (const ConditionalText& check : vendorConfig.checks) {
    if (!isTableCheck(check)) continue;
    const Column conditionValues =
        evaluateColumns(check.when.expression, [&](MetricId name) { return columns[name]; });
    const Value count = conditionValues.isScalar()
                            ? conditionValues[0] * static_cast<double>(launches.size())
                            : computeSum(conditionValues.getValues());
    if (count > 0) state.notices.push_back(makeTableCheckNotice(check, count));
  }
}

TableSource::~TableSource() = default;

Tables TableSource::buildTables(const TableOptions& options) const {
  std::vector<std::size_t> selected;
  for (std::size_t i = 0; i < state_->definitions.size(); ++i) {
    if (isTableSelected(*state_->definitions[i], options.ids)) selected.push_back(i);
  }
  Tables result{options.normalization, std::vector<Table>(selected.size()), state_->notices};
  parallelFor(selected.size(), [&](std::size_t i) {
    const std::optional<SchemaTable>& prepared = state_->prepared[selected[i]];
    result.tables[i] = prepared ? prepared->buildTable(options)
                                : buildPanelTable(*state_->definitions[selected[i]],
                                                  *state_->columns, options.normalization);
    result.tables[i].panelId = state_->definitions[selected[i]]->panelId;
    for (TableRow& row : result.tables[i].rows)
      row.isHigherBetter = matchesPattern(row.metric, *state_->higherIsBetterPatterns);
  });
  std::erase_if(result.tables, [](const Table& table) { return table.rows.empty(); });
  if (state_->columns)
    addAbovePeakNotices(result, state_->abovePeakPct, state_->columns->getFirstLaunch().vendor);
  return result;
}

}  // namespace stallscope
