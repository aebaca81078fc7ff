#!/usr/bin/env bash
# Compiles our kernels for each architecture that nvcc knows, and checks that all words are known.
# Usage: nvcc_test.sh NVCC CLI
set -euo pipefail
kernels=$(cd "$(dirname "$0")/../kernels" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export XDG_CONFIG_HOME=$work

mapfile -t architectures < <("$1" --list-gpu-code | grep -xE 'sm_(70|75|80|86|89|90|100|120)')
((${#architectures[@]} > 0))
for architecture in "${architectures[@]}"; do
  echo "$architecture"
  "$1" -arch="$architecture" -cubin "$kernels/features.cu" -o "$work/features.cubin"
  "$2" code --block 32 --format json "$work/features.cubin" | jq -e --arg architecture "$architecture" '
    .reports[0].launches
    | all(.architecture == $architecture and .notices == [])
      and all(.[].instructions[]; .opcode != null and (.text | contains("?") | not))
      and any(.[] | select(.kernel == "nested") | .loops[]; .parent != null)'
  "$1" -arch="$architecture" -cubin "$kernels/accesses.cu" -o "$work/accesses.cubin"
  "$2" code --block 32,8 --format json "$work/accesses.cubin" | jq -e '
    [.reports[0].launches[] | {(.kernel): [.instructions[].access | values | .pattern] | sort}] | add
    | .transpose == ["contiguous", "strided"]
      and .gather == ["broadcast", "contiguous", "indirect", "misaligned"]
      and .rows == ["broadcast", "contiguous", "strided"]'
done

for architecture in "${architectures[@]/sm_100/sm_100a}"; do
  "$1" -arch="$architecture" -cubin "$kernels/rare_instructions.cu" -o "$work/rare.cubin"
  "$2" code --format json "$work/rare.cubin" | jq -e --arg architecture "$architecture" '
    [.reports[0].launches[].instructions[]]
    | all(.opcode != null and (.text | contains("?") | not))
      and (["SULD", "SUST", "SURED"] + if $architecture == "sm_100a" then ["UTCOMMA", "UTCQMMA", "UTCSHIFT"] else [] end)
        - map(.opcode | split(".")[0]) == []'
done
