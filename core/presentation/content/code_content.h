#pragma once

#include "core/presentation/page/page.h"
#include "core/profile/listing/code_listing.h"
#include "core/profile/listing/hot_loop.h"

namespace stallscope {

/// Adds the loops, and each instruction with the stalls that it causes and incurs.
void addCode(DocumentPage& page, const CodeListing& listing);

void addHotLoop(DocumentPage& page, const HotLoop& loop);

}  // namespace stallscope
