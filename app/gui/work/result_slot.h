#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "app/gui/work/background_job.h"
#include "app/gui/work/result_cache.h"

namespace stallscope {

/// Fetches one result at a time. Requesting another key cancels the running work; requesting the
/// same key lets it continue.
class ResultSlot : public BackgroundJob {
  Q_OBJECT

 public:
  ResultSlot(ResultCache& cache, QObject* parent) : BackgroundJob(parent), cache_(cache) {}

  /// Calls `done` with a shared pointer to the result. Returns true on a cache hit, in which case
  /// `done` has already been called.
  template <typename Result, typename Done>
  bool fetch(Query<Result> query, Done done) {
    return fetchUntyped(
        std::move(query.key),
        [compute = std::move(query.compute),
         bytes = std::move(query.bytes)](const std::stop_token& stop) {
          const std::shared_ptr<const Result> result = compute(stop);
          return SizedResult{result, bytes ? bytes(*result) : 0};
        },
        [done = std::move(done)](const std::shared_ptr<const void>& result) {
          done(std::static_pointer_cast<const Result>(result));
        });
  }

 private:
  using SizedResult = std::pair<std::shared_ptr<const void>, std::size_t>;
  using Receiver = std::function<void(const std::shared_ptr<const void>&)>;
  bool fetchUntyped(ResultKey key, std::function<SizedResult(const std::stop_token&)> compute,
                    Receiver done);

  ResultCache& cache_;
  std::optional<ResultKey> pendingKey_;
  Receiver done_;
};

}  // namespace stallscope
