#!/bin/bash
# Fuzzes each target, or the named ones, for SECONDS from generated seeds.
# Usage: tests/fuzz/run.sh SECONDS [TARGET...]
# BUILD names a Clang build with STALLSCOPE_FUZZ=ON (default: build-asan). Artifacts go there.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=${BUILD:-$root/build-asan}
seconds=${1:?usage: run.sh SECONDS [TARGET...]}
shift
corpus=$build/corpus

"$build/bin/stallscope-generate" seeds "$corpus"
mkdir -p "$corpus"/{packed,expression,config,signature}
cp "$root/tests/kernels/accesses.cu" "$corpus/signature"
gzip -nc "$corpus/raw-csv/seed" >"$corpus/packed/gzip"
if command -v zstd >/dev/null; then zstd -qc "$corpus/ncu-rep/seed" >"$corpus/packed/zstd"; fi
iconv -f UTF-8 -t UTF-16 "$corpus/raw-csv/seed" >"$corpus/packed/utf16"
sed 's/^/0: /' "$corpus/text/seed" >"$corpus/packed/labelled"
printf '%s' 'AVG((100 * TCC_HIT[3]) / (a__b.sum + 1e3) if x != 0 else None)' >"$corpus/expression/seed"
find "$root"/resources/{gpus,limits,quantities,rules,tables,trees} -name '*.yaml' -size -12 \
  -exec cp {} "$corpus/config" \;
cat >"$corpus/config/panel" <<'PANEL'
Panel Config:
  id: 700
  data source:
    - metric_table: {id: 702, header: {avg: Avg}, metric: {"::_1": {avg: "AVG(A[::_1] / $denom)"}, placeholder_range: {"::_1": 2}}}
PANEL

targets=("$@")
[ $# -gt 0 ] || mapfile -t targets < <(ls "$corpus")
for target in "${targets[@]}"; do
  log=$build/fuzz-$target.log
  max_length=8192
  [ "$target" != measurement ] || max_length=32768
  if ! STALLSCOPE_FUZZ_TARGET=$target "$build/bin/stallscope-fuzz" "$corpus/$target" -seed=1 \
    -max_total_time="$seconds" -max_len="$max_length" -timeout=10 -rss_limit_mb=1024 \
    -artifact_prefix="$build/$target-" >"$log" 2>&1; then
    tail -n 40 "$log"
    exit 1
  fi
  echo "$target: $(tail -n 1 "$log")"
done
