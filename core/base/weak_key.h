#pragma once

#include <functional>
#include <memory>

namespace stallscope {

/// A non-owning cache key for an object. No later object has the same key, even at the same
/// address.
class WeakKey {
 public:
  WeakKey() = default;
  template <typename Object>
  explicit WeakKey(const std::shared_ptr<Object>& object)
      : owner_(object), address_(object.get()) {}

  bool operator<(const WeakKey& other) const {
    return address_ != other.address_ ? std::less<>()(address_, other.address_)
                                      : owner_.owner_before(other.owner_);
  }

 private:
  std::weak_ptr<const void> owner_;
  const void* address_ = nullptr;
};

}  // namespace stallscope
