#pragma once

namespace stallscope {

/// The seed of every random test, so that a failure repeats.
inline unsigned getTestSeed() { return 1; }

}  // namespace stallscope
