#include "core/profile/attribution/cause_link.h"

#include "core/base/i18n.h"

namespace stallscope {

std::string_view getWaitKindId(WaitKind kind) {
  constexpr std::string_view kIds[] = {"", "wgmma", "mbarrier", "async_copy"};
  return kIds[static_cast<std::size_t>(kind)];
}

std::string formatWaitKindLabel(WaitKind kind) {
  switch (kind) {
    case WaitKind::Wgmma:
      return i18n("waits for wgmma");
    case WaitKind::Mbarrier:
      return i18n("waits on an mbarrier");
    case WaitKind::AsyncCopy:
      return i18n("waits for asynchronous copies");
    case WaitKind::Plain:
      break;
  }
  return {};
}

}  // namespace stallscope
