#!/bin/sh
# Draws the manual's pictures from the synthetic demo.
# Usage: docs/images/make.sh [PATH TO stallscope]
set -eu
images=$(cd "$(dirname "$0")" && pwd)
program=${1:-$images/../../build/bin/stallscope}

take_screenshot() {
  name=$1
  shift
  "$program" --demo --language en --theme light --screenshot "$images/$name.png" "$@"
}

take_screenshot bottlenecks --size 1280x800
take_screenshot bottlenecks-dark --theme dark
take_screenshot code --view code --launch 4
take_screenshot utilization --view utilization --size 1280x1100
take_screenshot imbalance --view imbalance --launch 6 --size 1280x1400
take_screenshot metrics --view metrics
take_screenshot roofline --view roofline --launch 4
take_screenshot code-transpose --view code
take_screenshot whatif --view whatif --launch 0
take_screenshot run --view overview

# Two launches of one file can be paired only in the window, or in a workspace.
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cp "$images/../../resources/demo/demo.ncu-rep" "$scratch"
"$program" "$scratch/demo.ncu-rep" --view overview --language en --theme light --screenshot "$images/overview.png"
cat > "$scratch/compare.stallscope" <<'END'
{ "format": "stallscope-workspace", "version": 1, "reports": [{ "path": "demo.ncu-rep" }],
  "baseline": { "path": "demo.ncu-rep", "launch": 0 },
  "selection": { "path": "demo.ncu-rep", "launch": 3 } }
END
"$program" "$scratch/compare.stallscope" --view compare --language en --theme light \
  --size 1400x720 --screenshot "$images/compare.png"
cat > "$scratch/series.stallscope" <<'END'
{ "format": "stallscope-workspace", "version": 1, "series": [
  { "report": { "path": "demo.ncu-rep" }, "launch": 0 }, { "report": { "path": "demo.ncu-rep" }, "launch": 3 } ] }
END
"$program" "$scratch/series.stallscope" --view compare --language en --theme light \
  --size 1280x720 --screenshot "$images/series.png"
