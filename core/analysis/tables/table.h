#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/config/config.h"
#include "core/metrics/evidence.h"
#include "core/model/report.h"

namespace stallscope {

enum class Normalization : std::uint8_t { PerWave, PerCycle, PerSecond, PerKernel };
enum class Averaging : std::uint8_t { Totals, Launches };

/// "per_wave" and so on, as on the command line.
std::string_view getNormalizationKey(Normalization mode);
std::optional<Normalization> parseNormalizationKey(std::string_view key);
/// "per warp" for NVIDIA, "per wave" for AMD, and so on.
std::string getNormalizationLabel(Normalization mode, Vendor vendor);

struct TableOptions {
  Normalization normalization = Normalization::PerWave;
  Averaging averaging = Averaging::Totals;
  std::vector<std::string> ids;  ///< Tables or panels; empty for all.
};

/// Show `text` if there is one, else formatNumber(value).
struct TableCell {
  Value value;
  std::string text;
  bool blank = false;  ///< The column does not apply to this row.
};

struct TableRow {
  std::string metric;  ///< As the YAML names it.
  std::string label;   ///< The same in the user's language.
  std::string unit;
  std::vector<TableCell> cells;  ///< Parallel to Table::columns.
  bool isNormalized = false;     ///< False if the normalization does not apply.
  Value percentOfPeak;
  bool isHigherBetter = false;  ///< True for a hit rate, false for a utilization.
  std::string description;
  std::string formula;
  std::vector<Counter> inputs;  ///< Mean over the launches.
};

struct Table {
  std::string id;
  std::string title;
  std::string panel;                 ///< The title of the panel that holds it.
  std::vector<std::string> columns;  ///< English headings: show them through translated().
  std::vector<TableRow> rows;
  std::string panelId;
};

/// Whether `id` is that of `table` or of its panel. Accepts a Table or a TableDef.
template <typename AnyTable>
bool matchesTableId(const AnyTable& table, const std::string& id) {
  return table.id == id || table.panelId == id;
}

struct Tables {
  Normalization normalization = Normalization::PerWave;
  std::vector<Table> tables;
  std::vector<Notice> notices;
};

/// The tables over a set of launches. Construction reads the counters and can be slow;
/// buildTables() is fast enough to call on every change of the options.
class TableSource {
 public:
  /// Throws InputError and Cancelled.
  TableSource(const Report& report, std::vector<std::size_t> launches, ConfigPtr config,
              const std::vector<std::string>& ids = {}, const std::stop_token& stop = {});
  ~TableSource();

  Tables buildTables(const TableOptions& options) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace stallscope
