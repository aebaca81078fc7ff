#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace stallscope {

/// A class of instructions that rules can query and that a finding can refer to.
enum class SiteKind : std::uint8_t {
  GlobalLoads,
  GlobalStores,
  Uncoalesced,
  NarrowLoads,
  Widenable,
  Repeated,
  Reread,
  CommonLoads,
  AwaitedAtOnce,
  SharedLoads,
  SharedStores,
  Conflicts,
  Local,
  IndexedLocal,
  Atomics,
  Staging,
  Prefetching,
  AsyncCopies,
  BulkCopies,
  CopyWaits,
  RoleWaits,
  Matrix,
  AsyncMatrix,
  WideAccumulation,
  MatrixWaits,
  Epilogue,
  Barriers,
  Fences,
  Shuffles,
  SharedReduction,
  Arithmetic,
  Fp64,
  Special,
  Division,
  CalledMath,
  Conversions,
  Overhead,
  Divergent,
};

inline constexpr std::array<std::string_view, 38> kSiteIds = {
    "global_loads",  "global_stores", "uncoalesced",  "narrow_loads",      "widenable",
    "repeated",      "reread",        "common_loads", "awaited_at_once",   "shared_loads",
    "shared_stores", "conflicts",     "local",        "indexed_local",     "atomics",
    "staging",       "prefetching",   "async_copies", "bulk_copies",       "copy_waits",
    "role_waits",    "matrix",        "async_matrix", "wide_accumulation", "matrix_waits",
    "epilogue",      "barriers",      "fences",       "shuffles",          "shared_reduction",
    "arithmetic",    "fp64",          "special",      "division",          "called_math",
    "conversions",   "overhead",      "divergent"};
static_assert(kSiteIds.size() == static_cast<std::size_t>(SiteKind::Divergent) + 1);

constexpr std::optional<SiteKind> findSiteKind(std::string_view id) {
  for (std::size_t i = 0; i < kSiteIds.size(); ++i) {
    if (kSiteIds[i] == id) return static_cast<SiteKind>(i);
  }
  return std::nullopt;
}

}  // namespace stallscope
