#include "core/read/common/read_job.h"

#include "core/base/errors.h"

namespace stallscope {

void ReadJob::checkCancellation() const {
  if (options_.stop.stop_requested()) throw Cancelled();
}

void ReadJob::reportProgress(double fraction) const {
  if (options_.progress) options_.progress(fraction);
  checkCancellation();
}

void ReadJob::publishPartialReport(std::size_t count, const LoaderFactory& loader) {
  constexpr std::chrono::milliseconds kMinPublishInterval{200};
  const auto now = std::chrono::steady_clock::now();
  // Each update copies the index, so `count` must grow by 25% for the total cost to stay linear.
  if (!options_.partial || count <= publishedCount_ + publishedCount_ / 4) return;
  if (publishedCount_ > 0 && now - publishedAt_ < kMinPublishInterval) return;
  publishedCount_ = count;
  publishedAt_ = now;
  auto partial = std::make_shared<Report>(report);
  partial->launches.resize(count);
  partial->loader = loader();
  options_.partial(std::move(partial));
}

void ReadJob::setLaunches(std::vector<Launch> launches) {
  Report completeReport = makeInMemoryReport(report.path, report.format, std::move(launches));
  completeReport.files = std::move(report.files);
  completeReport.notices = std::move(report.notices);
  report = std::move(completeReport);
}

}  // namespace stallscope
