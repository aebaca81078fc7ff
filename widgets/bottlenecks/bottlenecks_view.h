#pragma once

#include <QFrame>
#include <QLabel>
#include <QLayout>
#include <QToolButton>
#include <QWidget>
#include <memory>
#include <string>
#include <vector>

#include <optional>
#include "core/advice/finding.h"
#include "core/analysis/application/group_analysis.h"
#include "core/analysis/launch/analysis.h"
#include "core/analysis/launch/tree_node.h"
#include "core/base/notice.h"
#include "widgets/bottlenecks/finding_card.h"
#include "widgets/bottlenecks/verdict_view.h"
#include "widgets/common/command_box.h"
#include "widgets/common/link_row.h"
#include "widgets/common/missing_view.h"
#include "widgets/common/notice_strip.h"
#include "widgets/details/details_view.h"
#include "widgets/source/source_view.h"
#include "widgets/tree/stall_tree_view.h"

namespace stallscope {

struct BottleneckOptions {
  std::optional<TreeNode> tree;  ///< The analysis's tree, collapsed.
  bool rolledUp = false;
};

/// The first screen: what limits a kernel, where, and what to try first.
class BottlenecksView : public QWidget {
  Q_OBJECT

 public:
  BottlenecksView();

  void setAnalysis(std::shared_ptr<const Analysis> analysis,
                   const std::vector<Notice>& reportNotices, BottleneckOptions options);
  /// Call after setAnalysis(), with the analysis of the launch group.
  void showSpread(std::shared_ptr<const GroupAnalysis> group);

  /// Opens the finding or suggestion of that rule.
  void showRule(const std::string& rule);

  StallTreeView& getTreeView() { return *tree_; }
  DetailsView& getDetailsView() { return *details_; }
  SourceView& getSourceView() { return *source_; }

 signals:
  void whatIfRequested(const std::string& rule);

 private:
  QLayout* buildFindings();
  QWidget* buildFooter();
  void fillFindings();
  void fillPanes(BottleneckOptions options);
  void showNode(const TreeNode& node);
  void showFinding(const Finding& finding);
  void selectFinding(std::size_t rank);
  /// Highlights the card of `rule`; none if no card matches.
  void highlightCard(const std::string& rule);
  void clearSelections();

  std::shared_ptr<const Analysis> analysis_;
  std::shared_ptr<const GroupAnalysis> group_;
  VerdictView* verdict_;
  NoticeStrip* notices_;
  std::vector<FindingCard*> cards_;
  QLabel* noFindings_ = nullptr;
  StallTreeView* tree_;
  MissingView* noTree_;
  DetailsView* details_;
  SourceView* source_;
  QFrame* sourceCard_;
  QLabel* noSourceReason_;
  CommandBox* noSourceCommand_;
  QFrame* noSource_;
  QToolButton* spread_;
  QToolButton* more_;
  QToolButton* noGain_;
  QToolButton* suppressedRules_;
  QToolButton* missing_;
  LinkRow* footer_ = nullptr;
};

}  // namespace stallscope
