#include "core/read/nvidia/report/ncu_rep.h"

#include "core/base/i18n.h"
#include "core/base/parallel.h"
#include "core/read/io/limits.h"
#include "core/read/io/messages.h"
#include "core/read/nvidia/report/result_decoder.h"

namespace stallscope {
namespace {

class NcuRepLoader : public LaunchLoader {
 public:
  NcuRepLoader(std::shared_ptr<const ResultDecoder> decoder, std::vector<ResultLocation> locations)
      : decoder_(std::move(decoder)), locations_(std::move(locations)) {}

  Launch load(std::size_t index, LaunchParts parts, const std::stop_token& stop) const override {
    Launch launch = decoder_->decode(locations_.at(index), parts, stop);
    launch.index = index;
    return launch;
  }
  LaunchOrigin loadOrigin(std::size_t index) const override {
    return decoder_->decodeOrigin(locations_.at(index));
  }

 private:
  std::shared_ptr<const ResultDecoder> decoder_;
  std::vector<ResultLocation> locations_;
};

/// The next results to summarize together: enough to keep all cores busy.
std::span<const ResultLocation> selectNextResultBatch(std::span<const ResultLocation> rest) {
  constexpr std::size_t kMaxBatchResults = 8192;
  std::size_t count = 0;
  for (std::uint64_t bytes = 0;
       count < std::min(rest.size(), kMaxBatchResults) && bytes < 64 * kMiB;) {
    bytes += rest[count++].range.size;
  }
  return rest.first(count);
}

}  // namespace

void readNcuRep(const BytesPtr& bytes, std::uint64_t /*start*/, ReadJob& job) {
  Report& report = job.report;
  // All headers come first, because a result may use a name that a later block defines.
  const BlockIndex index = indexBlocks(*bytes, job);
  const auto decoder = std::make_shared<const ResultDecoder>(bytes, index);
  std::vector<ResultLocation> locations;
  const auto makeLoader = [&] { return std::make_shared<NcuRepLoader>(decoder, locations); };
  std::vector<std::uint64_t> corruptOffsets;
  for (std::span<const ResultLocation> rest = index.results; !rest.empty();) {
    job.publishPartialReport(locations.size(), makeLoader);
    const std::span<const ResultLocation> batch = selectNextResultBatch(rest);
    rest = rest.subspan(batch.size());
    std::vector<std::optional<ResultSummary>> summaries(batch.size());
    parallelFor(
        batch.size(), [&](std::size_t i) { summaries[i] = decoder->summarize(batch[i]); },
        job.getOptions().stop);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const std::optional<ResultSummary>& summary = summaries[i];
      if (!summary) {
        corruptOffsets.push_back(batch[i].range.offset);
        continue;
      }
      locations.push_back(batch[i]);
      report.launches.push_back({job.internKernel(summary->kernel),
                                 job.internDevice(summary->device), summary->durationNs,
                                 summary->gpu});
    }
    job.reportProgress(static_cast<double>(batch.back().range.end()) /
                       static_cast<double>(bytes->size()));
  }
  report.loader = makeLoader();

  const std::optional<std::uint64_t> stopOffset =
      index.truncationOffset ? index.truncationOffset : index.corruptionOffset;
  if (index.tooLarge && stopOffset) {
    const Message text = i18nLater(
        "The launch or module at {0} exceeds the limit of {1} MiB. It and what follows were not "
        "read.",
        formatByteLocation(*stopOffset), kMaxMessageBytes / kMiB);
    if (locations.empty()) throw InputError(bytes->getName(), "", text);
    report.notices.push_back({"too_large", text});
  }
  if (locations.empty() && !corruptOffsets.empty())
    throw makeCorruptDataError(*bytes, formatByteLocation(corruptOffsets.front()));
  if (locations.empty() && stopOffset)
    throw makeCorruptDataError(*bytes, formatByteLocation(*stopOffset));
  if (index.truncationOffset)
    report.notices.push_back(
        makeTruncatedNotice(*bytes, formatByteLocation(*index.truncationOffset)));
  if (index.corruptionOffset && !index.tooLarge) {
    report.notices.push_back(
        {"damaged", i18nLater("The report is damaged at {0}. What follows is lost.",
                              formatByteLocation(*index.corruptionOffset))});
  }
  if (!corruptOffsets.empty()) {
    report.notices.push_back(makeCorruptRecordsNotice(
        *bytes, formatByteLocation(corruptOffsets.front()), corruptOffsets.size()));
  }
  if (index.otherResultCount > 0) {
    const Message text = i18nLater(
        "Results that are not kernel launches, such as ranges and graphs, are not shown: {0}. "
        "Profile with --replay-mode kernel --graph-profiling node to get launches.",
        index.otherResultCount);
    if (locations.empty()) throw InputError(bytes->getName(), "", text);
    report.notices.push_back({"other_results", text});
  }
  if (locations.empty()) throw makeNoLaunchesError(*bytes);
}

}  // namespace stallscope
