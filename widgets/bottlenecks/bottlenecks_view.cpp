#include "widgets/bottlenecks/bottlenecks_view.h"

#include <QBoxLayout>
#include <QMenu>
#include <QString>
#include <algorithm>
#include <optional>

#include "core/metrics/bound.h"
#include "core/metrics/evidence.h"
#include "core/presentation/wording/wording.h"
#include "core/profile/lines/source_lines.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

constexpr std::size_t kFindingCardCount = 3;

const Finding* findFindingOrSuggestion(const Analysis& analysis, const std::string& rule) {
  for (const auto* list : {&analysis.findings, &analysis.suggestions}) {
    for (const Finding& finding : *list) {
      if (finding.rule == rule) return &finding;
    }
  }
  return nullptr;
}

void setCountedLink(QToolButton* link, const QString& text, std::size_t count) {
  link->setText(text.arg(count));
  link->setVisible(count > 0);
}

}  // namespace

BottlenecksView::BottlenecksView()
    : verdict_(new VerdictView),
      notices_(new NoticeStrip),
      tree_(new StallTreeView),
      noTree_(setWidgetNames(new MissingView, "noTree")),
      details_(new DetailsView),
      source_(new SourceView),
      sourceCard_(makeFrame("card", makeColumnLayout({source_}, 0, makeUniformMargins(5)))),
      noSourceReason_(setWidgetNames(makeWrappedLabel(TextRole::Muted), "noSource")),
      noSourceCommand_(new CommandBox),
      noSource_(makeFrame("card", makeColumnLayout({noSourceReason_, noSourceCommand_}, 6,
                                                   {kPadding, kGap, kPadding, kGap}))),
      spread_(makeLinkButton(tr("Spread"))),
      more_(setWidgetNames(makeLinkButton(), "moreFindings")),
      noGain_(setWidgetNames(makeLinkButton(), "noGain")),
      suppressedRules_(setWidgetNames(makeLinkButton(), "heldBack")),
      missing_(setWidgetNames(makeLinkButton(), "notCollected")) {
  QFrame* treeCard = makeFrame(
      "card", makeColumnLayout({{tree_, 4}, {noTree_, 1}, buildFooter()}, 2, {5, 6, 5, 4}));
  QFrame* detailsCard = makeFrame("card", makeColumnLayout({details_}, 0, makeUniformMargins(4)));
  auto* right = new QWidget;
  right->setLayout(makeColumnLayout(
      {{makeSplitter(Qt::Vertical, {{detailsCard, 21}, {sourceCard_, 19}}), 1}, noSource_}));
  setLayout(makeColumnLayout({verdict_,
                              notices_,
                              buildFindings(),
                              {makeSplitter(Qt::Horizontal, {{treeCard, 43}, {right, 57}}), 1}}));

  connect(tree_, &StallTreeView::nodeSelected, this, &BottlenecksView::showNode);
  connect(details_, &DetailsView::lineRequested, source_, &SourceView::showLine);
  connect(source_, &SourceView::lineSelected, this, [this](const LineSamples& line) {
    highlightCard({});
    if (analysis_->source) details_->showLine(*analysis_->source, line, nullptr);
  });
}

QLayout* BottlenecksView::buildFindings() {
  noFindings_ = makeWrappedLabel(TextRole::Body, QString());
  noFindings_->setIndent(2);
  QBoxLayout* row = makeRowLayout({noFindings_});
  for (std::size_t rank = 0; rank < kFindingCardCount; ++rank) {
    cards_.push_back(new FindingCard(static_cast<int>(rank) + 1));
    row->addWidget(cards_.back(), 1);
    connect(cards_.back(), &FindingCard::clicked, this, [this, rank] { selectFinding(rank); });
    connect(cards_.back(), &FindingCard::whatIfRequested, this,
            [this, rank] { emit whatIfRequested(analysis_->findings[rank].rule); });
  }
  return row;
}

QWidget* BottlenecksView::buildFooter() {
  QToolButton* summary = setWidgetNames(makeLinkButton(tr("Key metrics")), "keyFigures");
  more_->setMenu(new QMenu(this));
  for (QToolButton* link : {summary, spread_, more_, noGain_, suppressedRules_, missing_}) {
    link->setFont(getUiFont(0.92));

    connect(link, &QToolButton::clicked, this, &BottlenecksView::clearSelections);
  }
  connect(summary, &QToolButton::clicked, this, [this] { details_->showSummary(*analysis_); });
  connect(spread_, &QToolButton::clicked, this, [this] { details_->showGroup(*group_); });
  connect(noGain_, &QToolButton::clicked, this, [this] {
    details_->showChangesWithoutGain(selectChangesWithoutGain(*analysis_->whatIf));
  });
  connect(suppressedRules_, &QToolButton::clicked, this,
          [this] { details_->showSuppressedRules(analysis_->suppressedRules); });
  connect(missing_, &QToolButton::clicked, this,
          [this] { details_->showMissing(analysis_->missing); });
  return footer_ = new LinkRow({summary, spread_, more_, noGain_, suppressedRules_, missing_});
}

void BottlenecksView::setAnalysis(std::shared_ptr<const Analysis> analysis,
                                  const std::vector<Notice>& reportNotices,
                                  BottleneckOptions options) {
  source_->setSource(nullptr, false);
  analysis_ = std::move(analysis);
  spread_->hide();
  verdict_->setBound(analysis_->bound);
  std::vector<Notice> notices = analysis_->notices;
  notices.insert(notices.end(), reportNotices.begin(), reportNotices.end());
  notices_->setNotices(notices);
  fillFindings();
  fillPanes(std::move(options));
  setCountedLink(noGain_, tr("Not worth trying (%1)"),
                 analysis_->whatIf ? selectChangesWithoutGain(*analysis_->whatIf).size() : 0);
  setCountedLink(suppressedRules_, tr("Suppressed (%1)"), analysis_->suppressedRules.size());
  setCountedLink(missing_, tr("Not collected (%1)"), analysis_->missing.size());
  footer_->reflow();
  const auto& source = analysis_->source;
  if (!analysis_->findings.empty()) {
    tree_->showInitialFinding(analysis_->findings.front());
    showFinding(analysis_->findings.front());
  } else if (analysis_->overview.empty() && source && !source->lines.empty()) {
    details_->showLine(
        *source,
        source->lines[source->hottestLineIndexes.empty() ? 0 : source->hottestLineIndexes.front()],
        nullptr);
  } else {
    details_->showSummary(*analysis_);
  }
}

void BottlenecksView::showSpread(std::shared_ptr<const GroupAnalysis> group) {
  group_ = std::move(group);
  spread_->show();
  footer_->reflow();
  spread_->click();
}

void BottlenecksView::fillFindings() {
  const std::vector<Finding>& findings = analysis_->findings;
  noFindings_->setText(toQString(explainEmptyFindings(*analysis_)));
  noFindings_->setVisible(findings.empty() && analysis_->bound.kind != BoundKind::Unknown);
  more_->menu()->clear();
  for (std::size_t rank = 0; rank < std::max(findings.size(), kFindingCardCount); ++rank) {
    if (rank < kFindingCardCount) {
      cards_[rank]->setVisible(rank < findings.size());
      if (rank < findings.size()) cards_[rank]->setFinding(findings[rank], analysis_->whatIf.get());
      continue;
    }
    const QString text = joinNonEmptyTexts(
        {toQString(findings[rank].title), toQString(formatGain(findings[rank].gain))});
    more_->menu()->addAction(escapeMnemonics(text), this, [this, rank] { selectFinding(rank); });
  }
  setCountedLink(more_, tr("More findings (%1)"), more_->menu()->actions().size());
}

void BottlenecksView::fillPanes(BottleneckOptions options) {
  const Analysis& analysis = *analysis_;
  tree_->setTree(std::move(options.tree));
  tree_->setVisible(analysis.tree.has_value());
  const Missing* stalls = findMissingData(analysis.missing, "stall_tree");
  noTree_->setVisible(!analysis.tree || stalls != nullptr);
  noTree_->showExplanation(
      stalls != nullptr
          ? *stalls
          : Missing{.reason = analysis.notices.empty() ? formatBoundDetail(analysis.bound)
                                                       : analysis.notices.front().text.toString()},
      analysis.tree ? "" : tr("No stall tree"));

  const bool hasLines = analysis.source && !analysis.source->lines.empty();
  source_->setSource(hasLines ? &*analysis.source : nullptr, options.rolledUp);
  sourceCard_->setVisible(hasLines);
  const Missing* lines = hasLines ? nullptr : findMissingData(analysis.missing, "source_samples");
  noSource_->setVisible(lines != nullptr);
  if (lines == nullptr) return;
  noSourceReason_->setText(toQString(lines->reason));
  noSourceCommand_->setCommand(toQString(lines->command));
  noSourceCommand_->setVisible(!lines->command.empty());
}

void BottlenecksView::showNode(const TreeNode& node) {
  const Finding* finding =
      node.kind == NodeKind::Suggestion ? findFindingOrSuggestion(*analysis_, node.id) : nullptr;
  if (finding != nullptr) {
    showFinding(*finding);
    return;
  }
  highlightCard({});
  if (const auto& source = analysis_->source; source && node.kind == NodeKind::Source) {
    const auto line =
        std::find_if(source->lines.begin(), source->lines.end(),
                     [&](const LineSamples& each) { return each.location == node.location; });
    if (line != source->lines.end()) {
      source_->showLine(node.location);
      source_->setReason(node.reason);
      details_->showLine(*source, *line, &node);
      return;
    }
  }
  source_->showHottestLine(node.reason);
  const bool root = analysis_->tree && node.id == analysis_->tree->id;
  details_->showNode(node, root ? toQString(analysis_->treeNote) : "");
}

void BottlenecksView::showFinding(const Finding& finding) {
  highlightCard(finding.rule);
  const TreeNode* node = analysis_->tree ? findNode(*analysis_->tree, finding.node) : nullptr;
  details_->showFinding(finding, node != nullptr ? node->terms : std::vector<std::string>(),
                        std::ranges::any_of(cards_, &FindingCard::isChecked));
  source_->showHottestLine(node != nullptr ? node->reason : "");
  if (!finding.lines.empty()) source_->showLine(finding.lines.front());
}

void BottlenecksView::showRule(const std::string& rule) {
  for (const std::vector<Finding>* list : {&analysis_->findings, &analysis_->suggestions}) {
    for (const Finding& finding : *list) {
      if (finding.rule != rule) continue;
      tree_->showFinding(finding);
      showFinding(finding);
      return;
    }
  }
}

void BottlenecksView::selectFinding(std::size_t rank) {
  tree_->showFinding(analysis_->findings[rank]);
  showFinding(analysis_->findings[rank]);
}

void BottlenecksView::highlightCard(const std::string& rule) {
  for (std::size_t rank = 0; rank < cards_.size(); ++rank) {
    cards_[rank]->setChecked(rank < analysis_->findings.size() &&
                             analysis_->findings[rank].rule == rule);
  }
}

void BottlenecksView::clearSelections() {
  highlightCard({});
  tree_->clearNodeSelection();
}

}  // namespace stallscope
