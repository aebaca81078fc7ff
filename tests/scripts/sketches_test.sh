#!/usr/bin/env bash
# Compiles every C++ sketch of the rules. Declare a new sketch's names in kernels/sketch_prelude.cuh.
# Usage: sketches_test.sh NVCC STALLSCOPE_TEXTS
set -euo pipefail
kernels=$(cd "$(dirname "$0")/../kernels" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export XDG_CONFIG_HOME=$work

"$2" sketches >"$work/sketches.cu"
grep -q __pipeline_memcpy_async "$work/sketches.cu"
if grep -nF '...' "$work/sketches.cu"; then
  echo "A sketch contains an ellipsis instead of code." >&2
  exit 1
fi
# Sketches may leave variables unused (177, 550). wgmma requires sm_90a.
"$1" -std=c++17 -arch=sm_90a -cubin -diag-suppress 177,550 -Werror all-warnings -I "$kernels" \
  "$work/sketches.cu" -o "$work/sketches.cubin"
