#pragma once

// RapidCheck's own headers use std::aligned_storage, which C++23 deprecates. Clang reports that
// when our tests instantiate its templates, although the headers are system headers.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include <rapidcheck.h>
#pragma GCC diagnostic pop
