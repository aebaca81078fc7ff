#!/usr/bin/env bash
# Installs what is missing, builds everything with warnings as errors, and runs the tests.
set -euo pipefail
cd "$(dirname "$0")/.."

packaging/setup.sh build test
cmake --preset release -DSTALLSCOPE_TESTS=ON -DSTALLSCOPE_WERROR=ON
cmake --build build --parallel "$(nproc)"
# Verbose, so that a test which is skipped for want of real profiles says so.
ctest --test-dir build --parallel "$(nproc)" --verbose --no-tests=error
