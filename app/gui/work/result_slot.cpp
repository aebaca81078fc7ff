#include "app/gui/work/result_slot.h"

namespace stallscope {

bool ResultSlot::fetchUntyped(ResultKey key,
                              std::function<SizedResult(const std::stop_token&)> compute,
                              Receiver done) {
  if (const std::shared_ptr<const void> cached = cache_.find(key)) {
    cancel();
    pendingKey_.reset();
    done(cached);
    return true;
  }
  done_ = std::move(done);
  if (isBusy() && pendingKey_ == key) return false;
  pendingKey_ = key;
  run(std::move(compute), [this, key = std::move(key)](const SizedResult& computed) {
    pendingKey_.reset();
    cache_.add(key, computed.first, computed.second);
    std::exchange(done_, {})(computed.first);
  });
  return false;
}

}  // namespace stallscope
