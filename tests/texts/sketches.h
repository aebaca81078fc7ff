#pragma once

#include <string>

namespace stallscope {

/// One CUDA translation unit with every C++ sketch of the built-in rules, for both vendors. It
/// includes tests/kernels/sketch_prelude.cuh, which declares the names that sketches use.
std::string generateSketchSource();

}  // namespace stallscope
