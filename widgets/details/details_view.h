#pragma once

#include <QString>
#include <string>
#include <vector>

#include <utility>
#include "core/advice/finding.h"
#include "core/analysis/application/group_analysis.h"
#include "core/analysis/launch/analysis.h"
#include "core/analysis/launch/tree_node.h"
#include "core/metrics/evidence.h"
#include "core/presentation/content/glossary.h"
#include "core/profile/lines/source_lines.h"
#include "widgets/common/rich_text.h"

namespace stallscope {

/// Shows the details of the item selected on the Bottlenecks tab.
class DetailsView : public RichTextView {
  Q_OBJECT

 public:
  DetailsView();
  void setGlossary(std::vector<GlossaryEntry> glossary) { glossary_ = std::move(glossary); }

  /// `note` says how to read the node's number.
  void showNode(const TreeNode& node, const QString& note = {});
  /// With `hasCard`, omits what the card of `finding` shows.
  void showFinding(const Finding& finding, const std::vector<std::string>& terms, bool hasCard);
  void showLine(const SourceLines& source, const LineSamples& line, const TreeNode* node);
  /// The verdict and the key figures.
  void showSummary(const Analysis& analysis);
  void showGroup(const GroupAnalysis& group);
  void showChangesWithoutGain(const std::vector<const WhatIfChange*>& changes);
  void showSuppressedRules(const std::vector<SuppressedRule>& rules);
  void showMissing(const std::vector<Missing>& missing);

 signals:
  void chartRequested(const QString& chart);
  void termRequested(const QString& term);
  void lineRequested(const stallscope::CodeLocation& location);
  /// `reason` is the id of the stall reason to show there; empty for all.
  void codeRequested(const stallscope::CodeLocation& location, const std::string& reason);

 private:
  static void addEvidence(RichText& page, const std::vector<Evidence>& evidence);
  void addTerms(RichText& page, const std::vector<std::string>& terms);
  RichText::Link makeCodeLink(CodeLocation location, const std::string& reason);
  void addCodeLink(RichText& page, const CodeLocation& location, const std::string& reason);
  void addLocationLinks(RichText& page, const Finding& finding);

  std::vector<GlossaryEntry> glossary_;
};

}  // namespace stallscope
