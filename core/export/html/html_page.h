#pragma once

#include <memory>

#include "core/presentation/page/page.h"

namespace stallscope {

std::unique_ptr<DocumentPage> makeHtmlPage();

}  // namespace stallscope
