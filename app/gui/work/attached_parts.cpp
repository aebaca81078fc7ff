#include "app/gui/work/attached_parts.h"

#include <QCryptographicHash>
#include <algorithm>
#include <vector>

#include "core/analysis/application/attachment.h"

namespace stallscope {

std::string computeMeasurementDigest(const Report& report, std::size_t launch) {
  const QByteArray hashInput =
      QByteArray::fromStdString(report.getKernelName(launch)) + '\n' +
      QByteArray::number(report.launches[launch].durationNs.getNumberOr(-1), 'f', 0);
  return QCryptographicHash::hash(hashInput, QCryptographicHash::Sha256)
      .first(8)
      .toHex()
      .toStdString();
}

bool isAttachmentValid(const AttachedPart& attached, const Report& attachment, const Report& report,
                       bool rewritten) {
  if (attached.part >= attachment.launches.size() || attached.launch >= report.launches.size())
    return false;
  const bool hasDigest = !attached.measurement.empty();
  const bool changed =
      rewritten ||
      (hasDigest && attached.measurement != computeMeasurementDigest(report, attached.launch));
  if (hasDigest && !changed) return true;
  // Per-unit busy times contain no data that could match them to the new run.
  if (changed && attachment.content == ReportContent::PerUnitOnly) return false;
  const std::vector<std::size_t> candidates =
      findAttachmentCandidates(report, attachment, attached.part);
  if (std::find(candidates.begin(), candidates.end(), attached.launch) != candidates.end())
    return true;
  // A part with no candidates and no kernel name was attached manually.
  return !changed && candidates.empty() &&
         (attachment.content != ReportContent::PerUnitOnly ||
          attachment.getKernelName(attached.part).empty());
}

}  // namespace stallscope
