#pragma once

#include "core/model/samples.h"
#include "core/profile/attribution/cause_link.h"
#include "core/program/machine_code.h"

namespace stallscope {

/// Each sample of each reason is counted once: in a link, or as untraced.
struct Causes {
  std::vector<CauseLink> links;     ///< Sorted by waiter.
  std::vector<CauseLink> untraced;  ///< Sorted by waiter; `cause` is unused.
};

/// `unverified` has a flag per instruction, or is empty. Stalls that involve a flagged instruction
/// stay untraced.
Causes traceCauses(const MachineCode& code, const Samples& samples,
                   const std::vector<bool>& unverified = {});

}  // namespace stallscope
