#pragma once

#include "core/export/json/json_writer.h"
#include "core/profile/listing/code_listing.h"

namespace stallscope {

/// One launch of the `code` command.
void writeCode(JsonWriter& json, const CodeListing& listing);

}  // namespace stallscope
