#!/usr/bin/env bash
# Generates large inputs, times Stallscope beside cat and pandas, and prints a Markdown table.
# Usage: tests/tools/bench/run.sh [DIRECTORY [GROUP...]]
# DIRECTORY caches the inputs, about 4 GB, for the next run. A GROUP is one of those below; the default
# is all. RUNS=1 is quicker, and BIN=DIRECTORY uses prebuilt binaries.
set -euo pipefail
all_groups=(real report csv amd samples runs launches window instructions code whatif modules templates folder gate per_unit limits)
root=$(cd "$(dirname "$0")/../../.." && pwd)
bin=$(realpath -m "${BIN:-$root/build/bin}")
cli=$bin/stallscope-cli
runs=${RUNS:-5}
inputs=${1:-$root/build/bench}
groups=("${@:2}")
((${#groups[@]} > 0)) || groups=("${all_groups[@]}")
for group in "${groups[@]}"; do
  [[ " ${all_groups[*]} " == *" $group "* ]] || { echo "groups: ${all_groups[*]}" >&2 && exit 2; }
done

if [[ -z ${BIN:-} ]]; then
  "$root/packaging/setup.sh" build test bench >&2
  cmake -S "$root" --preset release -DSTALLSCOPE_TESTS=ON >/dev/null
  cmake --build "$root/build" --parallel "$(nproc)" --target stallscope-cli stallscope-generate stallscope-gui-bench >&2
fi
mkdir -p "$inputs"
cd "$inputs"
export XDG_CONFIG_HOME=$PWD/config QT_QPA_PLATFORM=offscreen

generate_input() { [[ -e $2 ]] || "$bin/stallscope-generate" "$@"; }
# As many launches of 2,000 metrics as make the given number of megabytes.
generate_sized() {
  generate_input "$1" "sample-$2" 50 2000
  generate_input "$1" "$2" $(($3 * 1000000 * 50 / $(stat -c %s "sample-$2"))) 2000
}

# Runs a command once, which also warms the cache, and then for its median. Sets ms and mb.
# With EXIT=2, the command may also reject its input.
measure_command() {
  local status=0
  /usr/bin/time -q -f %M -o memory.txt "$@" >/dev/null 2>errors.txt || status=$?
  ((status == 0 || status == ${EXIT:-0})) || { cat errors.txt >&2 && exit 1; }
  hyperfine -N -i --runs "$runs" --style none --export-json time.json "$(printf '%q ' "$@")" 2>/dev/null
  ms=$(jq '.results[0].median * 1e4 | round / 10' time.json)
  mb=$(jq '. / 1024 | round' memory.txt)
}
# Runs the GUI benchmark and writes its results to window.json. Sets ms (load time) and mb.
measure_window() {
  /usr/bin/time -f %M -o memory.txt "$bin/stallscope-gui-bench" "$@" >window.json 2>errors.txt
  ms=$(jq '.loaded_ms | round' window.json)
  mb=$(jq '. / 1024 | round' memory.txt)
}
# The time of read_csv alone, without starting Python, at its best of three. Sets peer_ms and peer_mb.
time_pandas() {
  /usr/bin/time -f %M -o memory.txt /usr/bin/python3 -W ignore -c "
import sys, timeit, pandas
print(round(1000 * min(timeit.repeat(lambda: pandas.read_csv(sys.argv[1], $2), number=1, repeat=3))))" "$1" >pandas.txt
  peer_ms=$(<pandas.txt)
  peer_mb=$(jq '. / 1024 | round' memory.txt)
}
# Likewise for json.load, at its best of two.
time_json_load() {
  /usr/bin/time -f %M -o memory.txt /usr/bin/python3 -c "
import json, sys, timeit
print(round(1000 * min(timeit.repeat(lambda: json.load(open(sys.argv[1])), number=1, repeat=2))))" "$1" >python.txt
  peer_ms=$(<python.txt)
  peer_mb=$(jq '. / 1024 | round' memory.txt)
}

compute_ratio() { jq -n "$1 / $2 * 100 | round / 100"; }
print_row() { printf '| %s | %s | %s | %s |\n' "$@"; }
# WORK TARGET SMALL LARGE COMMAND...: a row for a measure command, in which {} stands for each size.
print_scaling_row() {
  local command=("${@:5}") small_ms small_mb
  "${command[@]//\{\}/$3}"
  small_ms=$ms small_mb=$mb
  "${command[@]//\{\}/$4}"
  print_row "$1" "$2" "$small_ms → $ms ms, $small_mb → $mb MB" "$(compute_ratio "$ms" "$small_ms")× the time, $(compute_ratio "$mb" "$small_mb")× the memory"
}

# Real launches and trace events, repeated.
bench_real() {
  local data=${STALLSCOPE_DATA:-$root/../shared/data}
  [[ -d $data ]] || { echo "No real profiles in $data: skipping the group real." >&2 && return; }
  generate_input repeated-ncu-rep real.ncu-rep 500000000 "$data/nvidia/rms_norm/h100-scalar.ncu-rep"
  generate_input repeated-raw-csv real.csv 12000 "$data/nvidia/vector_add/rtx3060.raw.csv"
  generate_input repeated-torch-trace real-trace.json 1000000000 <(zcat "$data/runs/ddp-before.json.gz")
  local entry work target
  measure_command cat real.ncu-rep
  peer_ms=$ms
  for entry in "list:0.5" "analyze --brief:5" "analyze:12" "whatif:12"; do
    IFS=: read -r work target <<<"$entry"
    # shellcheck disable=SC2086
    measure_command "$cli" $work --format json real.ncu-rep
    print_row "$work, 500 MB of real launches" "at most $target× cat" "$ms ms, $mb MB; cat $peer_ms ms" "$(compute_ratio "$ms" "$peer_ms")× cat"
  done
  time_pandas real.csv "skiprows=[1], thousands=','"
  measure_command "$cli" analyze --brief --format json real.csv
  print_row "analyze --brief, 12,000 real launches of raw CSV" "at most 0.4× read_csv" "$ms ms; read_csv $peer_ms ms" "$(compute_ratio "$ms" "$peer_ms")× read_csv"
  time_json_load real-trace.json
  measure_command "$cli" run real-trace.json
  print_row "run, 1 GB of real PyTorch events" "8× faster than json.load, under 150 MB" \
    "$ms ms, $mb MB; json.load $peer_ms ms, $peer_mb MB" "$(compute_ratio "$peer_ms" "$ms")× faster"
}

bench_report() {
  generate_sized ncu-rep large.ncu-rep 1000
  generate_input ncu-rep one.ncu-rep 1 2000
  measure_command cat large.ncu-rep
  peer_ms=$ms
  measure_command "$cli" list large.ncu-rep
  print_row "list, 1 GB report" "at most 2× cat" "$ms ms; cat $peer_ms ms" "$(compute_ratio "$ms" "$peer_ms")× cat"
  measure_command "$cli" analyze --format json large.ncu-rep
  print_row "analyze all of it" "at most 15× cat, under 300 MB" "$ms ms, $mb MB" "$(compute_ratio "$ms" "$peer_ms")× cat"
  measure_command "$cli" analyze one.ncu-rep
  print_row "analyze, one kernel" "at most 30 ms" "$ms ms" ""
}

bench_csv() {
  for kind in raw details; do
    generate_sized $kind-csv $kind.csv 200
    # The raw page's second row holds units; without skipping it, pandas would keep every cell as text.
    if [[ $kind == raw ]]; then time_pandas raw.csv "skiprows=[1], thousands=','"; else time_pandas details.csv "thousands=','"; fi
    measure_command "$cli" list $kind.csv
    print_row "list, 200 MB $kind CSV" "5× faster than read_csv" "$ms ms; read_csv $peer_ms ms" "$(compute_ratio "$peer_ms" "$ms")× faster"
    measure_command "$cli" analyze --format json $kind.csv
    print_row "analyze all of it" "faster, in half the memory" "$ms ms, $mb MB; read_csv $peer_mb MB" "$(compute_ratio "$peer_ms" "$ms")× faster, $(compute_ratio "$mb" "$peer_mb")× the memory"
  done
}

bench_amd() {
  generate_input amd amd-3 3 1000
  generate_input amd amd-20k 20000 1000
  time_pandas amd-20k/pmc_perf.csv ""
  measure_command "$cli" table amd-20k
  print_row "table, 20,000 AMD dispatches" "faster than read_csv" "$ms ms; read_csv $peer_ms ms" "$(compute_ratio "$peer_ms" "$ms")× faster"
  local vcopy=${STALLSCOPE_DATA:-$root/../shared/data}/amd/v2-mi300x-vcopy
  [[ -d $vcopy ]] || vcopy=amd-3
  measure_command "$cli" table "$vcopy"
  print_row "table, all of $(basename "$vcopy")" "under 100 ms" "$ms ms" ""
}

bench_samples() {
  generate_input pc-samples samples.json 850000 5000
  time_json_load samples.json
  measure_command "$cli" analyze samples.json
  print_row "analyze, 1 GB JSON of PC samples" "3× faster than json.load, under 500 MB" \
    "$ms ms, $mb MB; json.load $peer_ms ms, $peer_mb MB" "$(compute_ratio "$peer_ms" "$ms")× faster"
}

bench_runs() {
  generate_input torch-trace trace.json 19000 9
  time_json_load trace.json
  measure_command "$cli" run trace.json
  print_row "run, 1 GB PyTorch trace" "8× faster than json.load, under 150 MB" \
    "$ms ms, $mb MB; json.load $peer_ms ms, $peer_mb MB" "$(compute_ratio "$peer_ms" "$ms")× faster, $(compute_ratio "$mb" "$peer_mb")× the memory"
  generate_input nsys kernels.sqlite 1000000 0
  # The kernels alone, and only the columns that we read of them, though we read their calls and ranges too.
  measure_command sqlite3 -readonly kernels.sqlite \
    "SELECT start, end, deviceId, globalPid, correlationId, demangledName, gridX, gridY, gridZ FROM CUPTI_ACTIVITY_KIND_KERNEL"
  peer_ms=$ms
  measure_command "$cli" run kernels.sqlite
  print_row "run, a million kernels in SQLite" "at most 2× the sqlite3 shell" "$ms ms, $mb MB; sqlite3 $peer_ms ms" "$(compute_ratio "$ms" "$peer_ms")× the shell"
}

bench_launches() {
  for n in 10 100; do generate_input raw-csv ${n}k.csv ${n}000 50; done
  print_scaling_row "analyze, 10,000 → 100,000 launches" "at most 11×" 10 100 measure_command "$cli" analyze --format json '{}k.csv'
}

print_window_row() {
  measure_window "$1" "$2"
  print_row "Window, $3" "$4" "$(jq -r "$5" window.json)" ""
}
bench_window() {
  generate_sized ncu-rep large.ncu-rep 1000
  generate_input ncu-rep one.ncu-rep 1 2000
  generate_input raw-csv 100k.csv 100000 50
  generate_input amd amd-10k 10000 1000
  print_window_row load one.ncu-rep "first tree of one kernel" "under 500 ms" '"\(.first_tree_ms | round) ms"'
  print_window_row load large.ncu-rep "first tree of the 1 GB report" "under 1,000 ms" '"\(.first_tree_ms | round) ms"'
  print_window_row actions 100k.csv "100,000 launches" "under 50 ms each; no pause over 100 ms" \
    '[to_entries[] | select(.key | test("select|expand|filter|switch|pause")) | "\(.key | sub("_ms$"; "") | gsub("_"; " ")) \(.value | round) ms"] | join(", ")'
  print_window_row actions amd-10k "normalization switch, 10,000 dispatches" "under 100 ms" '"\(.normalization_ms | round) ms"'
}

bench_instructions() {
  for n in 2000 20000; do generate_input instructions instructions-$n.ncu-rep 20 $n; done
  print_scaling_row "analyze, 20 launches of 2,000 → 20,000 instructions" "at most 12×" 2000 20000 \
    measure_command "$cli" analyze --format json 'instructions-{}.ncu-rep'
}

bench_code() {
  local small step key work target
  for n in 10000 100000; do
    generate_input instructions code-$n.ncu-rep 1 $n
    measure_window code code-$n.ncu-rep
    mv window.json code-$n.json
  done
  for step in "trace:decode and trace:under 50 ms; at most 12×" "accesses:access patterns:"; do
    IFS=: read -r key work target <<<"$step"
    small=$(jq ".${key}_ms * 10 | round / 10" code-10000.json)
    ms=$(jq ".${key}_ms * 10 | round / 10" code-100000.json)
    print_row "$work, 10,000 → 100,000 instructions" "$target" "$small → $ms ms" "$(compute_ratio "$ms" "$small")× the time"
  done
  print_row "Window, Code tab of 100,000 instructions" "scrolls without a pause" \
    "$(jq -r '"opens in \(.open_ms | round) ms, slowest scroll \(.slowest_scroll_ms | round) ms"' code-100000.json)" ""
}

bench_whatif() {
  generate_input instructions code-10000.ncu-rep 1 10000
  measure_window whatif code-10000.ncu-rep
  print_row "one prediction, 10,000 instructions" "under 1 ms" "$(jq '.predict_ms * 1000 | round / 1000' window.json) ms" ""
  print_row "Window, click in the What-if tab, 10,000 instructions" "under 50 ms" "$(jq '.click_ms * 10 | round / 10' window.json) ms" ""
}

bench_modules() {
  for n in 80 800; do generate_input modules modules-$n.ncu-rep $n 1000000; done
  print_scaling_row "analyze, 80 → 800 modules with 1 MB of source each" "under 300 MB" 80 800 \
    measure_command "$cli" analyze --format json 'modules-{}.ncu-rep'
}

bench_templates() {
  for n in 50 500; do generate_input templates templates-$n.ncu-rep $n 2000; done
  print_scaling_row "list, 50 → 500 instantiations with 2,000-character names" "at most 11×" 50 500 measure_command "$cli" list 'templates-{}.ncu-rep'
}

bench_folder() {
  generate_input ncu-rep rank.ncu-rep 7 2000
  zstd -qf rank.ncu-rep
  for n in 100 1000; do
    [[ -d ranks-$n ]] && continue
    mkdir ranks-$n
    for rank in $(seq $n); do ln rank.ncu-rep.zst "ranks-$n/$rank.ncu-repz"; done
  done
  print_scaling_row "list, a folder of 100 → 1,000 compressed reports" "under 300 MB" 100 1000 measure_command "$cli" list 'ranks-{}'
}

bench_gate() {
  for n in 500 5000; do
    generate_input raw-csv gate-$n.csv $n 300
    measure_command "$cli" analyze --format json gate-$n.csv
    peer_ms=$ms
    measure_command "$cli" compare gate-$n.csv gate-$n.csv --fail-if "speedup < 0.95 or new > 0"
    print_row "a gate over $n launches" "at most 3× analyze" "$ms ms, $mb MB; analyze $peer_ms ms" "$(compute_ratio "$ms" "$peer_ms")× analyze"
  done
}

bench_per_unit() {
  for n in 300 3000; do
    generate_input raw-csv units-$n.csv $n 50
    generate_input per-unit units-$n-sm.csv $n 132
  done
  print_scaling_row "Window, a per-unit CSV for 300 → 3,000 launches" "under 3 s" 300 3000 measure_window load 'units-{}.csv' 'units-{}-sm.csv'
}

# Small inputs that could consume excessive time or memory.
bench_limits() {
  generate_input raw-csv few.csv 3 50
  generate_input no-source no-source.ncu-rep 1 100
  for n in 3 30; do
    {
      printf 'vendor: nvidia\nquantities:\n  - {id: q0, value: duration}\n'
      for ((i = 1; i < n; i++)); do echo "  - {id: q$i, value: q$((i - 1)) + q$((i - 1))}"; done
      echo "tables: [{id: 9, title: Doubled, rows: [{name: Sum, value: q$((n - 1)), ratio: ns}]}]"
    } >doubling-$n.yaml
  done
  for n in 6 60; do
    [[ -e blank-$n.csv.gz ]] || { cat few.csv && head -c ${n}000000 /dev/zero | tr '\0' '\n'; } | gzip -1 >blank-$n.csv.gz
  done
  for n in 1600000 16000000; do
    mkdir -p source-$n
    head -c $n /dev/zero | tr '\0' '\n' >source-$n/k.cu
  done
  local target="under 1 s, or refused"
  EXIT=2 print_scaling_row "table, 3 → 30 quantities that each double the last" "$target" 3 30 measure_command "$cli" table few.csv --config 'doubling-{}.yaml'
  EXIT=2 print_scaling_row "list, a CSV with 6 → 60 million blank lines" "$target" 6 60 measure_command "$cli" list 'blank-{}.csv.gz'
  print_scaling_row "Window, a source file of 1.6 → 16 million empty lines" "$target" 1600000 16000000 \
    measure_window load no-source.ncu-rep --source-root 'source-{}'
}

echo "$(sed -n 's/^model name\s*: //p;T;q' /proc/cpuinfo), $(nproc) cores"
printf '\n| Work | Target | Measured | Ratio |\n|---|---|---|---|\n'
for group in "${groups[@]}"; do "bench_$group"; done
