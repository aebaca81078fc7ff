#pragma once

#include <string>
#include <vector>

#include "core/analysis/launch/tree_node.h"
#include "core/presentation/page/plot.h"

namespace stallscope {

/// One line of a tree with bars.
struct BarLine {
  int depth = 0;
  NodeKind kind = NodeKind::Metric;
  std::string label;
  std::vector<Value> bars;  ///< In percent of the full width: none, one, or before and after.
  std::string valueLabel;
  bool isPrimary = false;  ///< A collapsible tree is initially expanded down to this line.
};

struct TextGrid {
  std::vector<std::string> headings;
  std::string alignment;  ///< For each column: 'l', 'r', or 'c' for code.
  std::vector<std::vector<std::string>> rows;
  std::vector<double> heat;  ///< Empty, or each row's highlight intensity, from 0 to 1.
};

struct CaptionedGrid {
  std::string caption;
  TextGrid grid;
};

/// The summary of a finding, as the window shows it below the verdict.
struct SummaryCard {
  std::string title;
  std::string detail;
  std::string gain;
  std::string location;
};

/// A bar for each category, in parts.
struct StackedBars {
  struct Part {
    std::string name;
    std::vector<Value> values;  ///< Parallel to the categories.
    bool isGray = false;
  };

  std::string categoryTitle;
  std::string unit;
  std::vector<std::string> categories;
  std::vector<std::string> valueLabels;  ///< After each bar.
  std::vector<Part> parts;
  double maximum = 0;  ///< Lower bound of the value at full width.
};

/// A document writer for one output format. It escapes all input, so content is format-independent.
class DocumentPage {
 public:
  virtual ~DocumentPage() = default;
  virtual void addHeading(int level, const std::string& text) = 0;
  virtual void addParagraph(const std::string& text) = 0;
  virtual void addWarning(const std::string& text) = 0;
  virtual void addCodeBlock(const std::string& text) = 0;
  virtual void addGrid(const TextGrid& grid) = 0;
  virtual void addBars(const std::vector<BarLine>& lines) = 0;
  /// The default implementation writes a table of the values.
  virtual void addStackedBars(const StackedBars& bars);
  /// The default implementation writes the grids sequentially.
  virtual void addGridsSideBySide(const std::vector<CaptionedGrid>& grids);
  /// If false, plots and long detail sections are omitted, as for terminal output.
  virtual bool supportsGraphics() const { return false; }
  /// Omitted, as plots are, unless the page supports graphics.
  virtual void addCards(const std::vector<SummaryCard>& /*cards*/) {}
  virtual void addPlot(const Plot& /*plot*/) {}
  /// Content up to endCollapsible() is collapsed under `title`, if the format supports it.
  virtual void beginCollapsible(const std::string& title) { addHeading(3, title); }
  virtual void endCollapsible() {}
  virtual std::string finish() = 0;
};

/// Removes the columns of `grid` that are empty in every row.
void dropEmptyColumns(TextGrid& grid);

}  // namespace stallscope
