#pragma once

#include <cstdint>
#include <string>

namespace stallscope {

/// What is waited for, where the name of the stall reason would mislead.
enum class WaitKind : std::uint8_t {
  Plain,
  Wgmma,      ///< wgmma. Sampled as a barrier, but no __syncthreads().
  Mbarrier,   ///< Another warp or a bulk copy. Sampled as long scoreboard.
  AsyncCopy,  ///< cp.async, a load into LDS, or a bulk copy that the warp started itself.
};

inline constexpr std::size_t kWaitKindCount = 4;

/// "wgmma", "mbarrier" or "async_copy"; empty for a plain wait.
std::string_view getWaitKindId(WaitKind kind);
/// Such as "waits for wgmma"; empty for a plain wait.
std::string formatWaitKindLabel(WaitKind kind);

/// Samples of one instruction that are attributed to one cause, which may be itself.
struct CauseLink {
  std::uint32_t waiter = 0;  ///< Instruction index, as is `cause`.
  std::uint32_t cause = 0;
  std::uint16_t reason = 0;  ///< Index into the launch's reasons.
  WaitKind kind = WaitKind::Plain;
  bool isEstimated = false;  ///< The samples were split among several causes.
  double samples = 0;
};

}  // namespace stallscope
