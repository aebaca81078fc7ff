#!/usr/bin/env bash
# Compiles the cubins that are kept beside their sources, so that the build needs no nvcc.
# Usage: tests/kernels/compile.sh   Then regenerate the demo: stallscope-generate demo resources/demo
set -euo pipefail
cd "$(dirname "$0")"
nvcc=${NVCC:-nvcc}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# By way of PTX, where the path in the line table can be made the same on every machine.
"$nvcc" -arch=sm_89 -lineinfo -ptx demo.cu -o "$work/demo.ptx"
sed -i 's|^\(\s*\.file\s*1\) .*|\1 "/demo/kernels.cu"|' "$work/demo.ptx"
"$nvcc" -arch=sm_89 -lineinfo -cubin "$work/demo.ptx" -o demo.cubin
"$nvcc" -arch=sm_90a -cubin features.cu -o features.cubin
"$nvcc" -arch=sm_86 -cubin accesses.cu -o accesses.cubin
"$nvcc" -arch=sm_86 -cubin advice.cu -o advice.cubin
"$nvcc" -arch=sm_86 -cubin runtime_indexes.cu -o runtime_indexes.cubin
"$nvcc" -arch=sm_86 -cubin remedies.cu -o remedies.cubin
