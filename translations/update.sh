#!/usr/bin/env bash
# Brings the catalogs in OUTPUT_FOLDER (default: this one) in line with the code and the YAML.
# Usage: translations/update.sh [BIN_FOLDER [OUTPUT_FOLDER]]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
bin=${1:-$root/build/bin}
output=${2:-$root/translations}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$bin/stallscope-texts" strings >"$work/core.cpp"
PATH=/usr/lib/qt6/bin:$PATH lupdate -silent -no-obsolete -locations none -disable-heuristic sametext \
  -disable-heuristic similartext -disable-heuristic number -I "$root" \
  "$root/app/gui" "$root/widgets" "$work/core.cpp" -ts "$output"/stallscope_{de,zh_CN}.ts
