#include "widgets/overview/weighted_findings.h"

#include <QFontMetrics>
#include <QString>
#include <string>
#include "core/presentation/content/analysis_content.h"
#include "widgets/common/elide.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

void listWeightedFindings(RichText& page, const std::vector<ApplicationFinding>& findings,
                          const std::function<void(const ApplicationFinding&)>& openFinding) {
  constexpr double kMinGainPct = 0.1;
  std::size_t rank = 0;
  for (const ApplicationFinding& each : findings) {
    if (rank > 0 && each.gainPct < kMinGainPct) continue;
    page.addHeading(QString::number(++rank) + ". " + toQString(each.finding.title));
    page.addLinks({{elideText(QFontMetrics(getUiFont()), toQString(each.kernel), Qt::ElideMiddle,
                              convertLinesToPixels(18)),
                    [openFinding, each] { openFinding(each); }}});
    page.addMutedText(toQString(formatOverallGain(each)));
  }
}

}  // namespace stallscope
