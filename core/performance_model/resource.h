#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace stallscope {

/// What a kernel's time can be limited by. Those up to `Shared` exist once in each SM.
enum class Resource : std::uint8_t {
  Issue,
  Fma,
  Alu,
  Fp64,
  Tensor,
  Special,
  OtherPipes,
  LoadStore,
  L1,
  Shared,  ///< AMD's LDS. NVIDIA's shared memory is a part of L1.
  L2,
  Dram,
  Atomics,  ///< The L2 slice that executes most of them.
  BlockDispatch,
  Latency,
  Startup,
};
inline constexpr std::size_t kResourceCount = std::to_underlying(Resource::Startup) + 1;
/// The resources before this one have a throughput that instructions consume.
inline constexpr std::size_t kUnitCount = std::to_underlying(Resource::BlockDispatch);

/// As the JSON and the quantities `work.ID` and `capacity.ID` spell them.
inline constexpr std::array<std::string_view, kResourceCount> kResourceIds = {
    "issue", "fma", "alu",  "fp64",    "tensor",         "xu",      "other_pipes", "lsu", "l1",
    "lds",   "l2",  "dram", "atomics", "block_dispatch", "latency", "startup"};

constexpr std::string_view getResourceId(Resource resource) {
  return kResourceIds.at(std::to_underlying(resource));
}

template <typename Item, std::size_t Count = kResourceCount>
struct ByResource : std::array<Item, Count> {
  using std::array<Item, Count>::operator[];
  Item& operator[](Resource resource) { return (*this)[std::to_underlying(resource)]; }
  const Item& operator[](Resource resource) const { return (*this)[std::to_underlying(resource)]; }
};

}  // namespace stallscope
