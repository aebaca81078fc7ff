#!/usr/bin/env bash
# Walks each real profile, run, series and pair before and after a change, through the window.
# Usage: tests/walk/run.sh PICTURE_FOLDER [LANGUAGE-THEME-SCALE...]   (default: all twelve)
# Faults are printed. Texts that were shortened with "…" are listed in PICTURE_FOLDER/*/cut.txt.
set -uo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
walk=${BIN:-$root/build/bin}/stallscope-walk
mkdir -p "${1:?usage: run.sh PICTURE_FOLDER [LANGUAGE-THEME-SCALE...]}" && pictures=$(cd "$1" && pwd)
shift
[ $# -gt 0 ] || set -- {en,de,zh_CN}-{light,dark}-{1,2}
cd "${DATA:-$root/../shared/data}" || exit 2

# The report before each change.
declare -A baselines=(
  [nvidia/conv2d/a100-variant1.ncu-rep]=nvidia/conv2d/a100-naive.ncu-rep
  [nvidia/sgemm/rtx4090-tile1d.ncu-rep]=nvidia/sgemm/rtx4090-shared.ncu-rep
  [nvidia/sgemm/rtx4090-tile2d.ncu-rep]=nvidia/sgemm/rtx4090-tile1d.ncu-rep
  [nvidia/rms_norm/h100-float4.ncu-rep]=nvidia/rms_norm/h100-scalar.ncu-rep
  [nvidia/attention/rtx4060ti-after.ncu-rep]=nvidia/attention/rtx4060ti-before.ncu-rep
  [amd/rocm7.2-mi210-stencil-fast]=amd/rocm7.2-mi210-stencil-slow
  [amd/rocm7.2-mi210-blur-fast]=amd/rocm7.2-mi210-blur-slow
  [amd/v3.1-gfx942-gemm-fast]=amd/v3.1-gfx942-gemm-slow
)
# Inputs that are opened together.
series=(
  "$(echo nvidia/sgemm/rtx4090-{shared,tile1d,tile2d}.ncu-rep)"
  "$(echo pairs/h100-wgmma/pc-2wgs-{2stages,5stages,5stages-epistaging}.ncu-rep.zst)"
  "runs/rtx5090-ocr.kern_sum.csv nvidia/exports/rtx5090-details.csv"
)

status=0
for look in "$@"; do
  IFS=- read -r language theme scale <<<"$look"
  mkdir -p "$pictures/$look"
  for input in nvidia/*/* amd/* runs/* "${series[@]}"; do
    [[ $input == *LICENSE* || $input == amd/panels-* ]] && continue
    read -ra files <<<"$input"
    QT_SCALE_FACTOR=$scale QT_LOGGING_RULES=stallscope.cut.debug=true "$walk" "${files[@]}" \
      ${baselines[$input]:+--baseline "${baselines[$input]}"} --language "$language" --theme "$theme" \
      --screenshot "$pictures/$look/$(tr '/ ' - <<<"$input" | cut -c 1-80)" | sed "s|^|$look $input: |" || status=1
  done 2>"$pictures/$look/log.txt"
  sed -n 's/^stallscope.cut: //p' "$pictures/$look/log.txt" | sort -u >"$pictures/$look/cut.txt"
done
exit $status
