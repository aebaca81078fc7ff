#!/usr/bin/env bash
# Validates each command's JSON against its schema, on the demo and on real profiles if they exist.
# Usage: schemas_test.sh CLI DATA_DIRECTORY
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
cli=$1
data=${STALLSCOPE_DATA:-$2}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work

# SCHEMA COMMAND ARGUMENT...: the command may exit with 1, for a gate or a lint fault.
validate_output() {
  "$cli" "${@:2}" --format json >"$work/out.json" || (($? == 1))
  /usr/bin/python3 -W ignore -m jsonschema -i "$work/out.json" "$root/docs/schemas/$1.schema.json" ||
    { echo "invalid: ${*:2}" >&2 && exit 1; }
}

# REPORT_BEFORE REPORT_AFTER AMD_WORKLOAD RUN
validate_commands() {
  for command in list metrics analyze whatif code; do validate_output $command $command "$1" "$3"; done
  validate_output analyze analyze "$1" --run "$4" --fail-if "duration > 0"
  validate_output analyze-brief analyze --brief "$1" "$3"
  validate_output table table "$3"
  validate_output compare compare "$1" "$2" --fail-if "speedup > 0"
  validate_output compare compare "$4" "$4" --fail-if "speedup > 0"
  validate_output series series "$1" "$2" --table all
  validate_output run run "$4" --with "$1"
}

demo=$root/resources/demo
validate_commands "$demo/demo.ncu-rep" "$demo/demo.ncu-rep" "$demo/amd" "$demo/demo-run.json"
echo "quantities: [{id: a, value: unknown_quantity}]" >"$work/fault.yaml"
validate_output lint lint "$work/fault.yaml"
validate_output history history
if [[ -d $data ]]; then
  validate_commands "$data"/nvidia/rms_norm/h100-{scalar,vector}.ncu-rep "$data/amd/v2-mi200-vcopy" "$data/runs/h100-bert.json.gz"
else
  echo "No real profiles in $data: skipping them."
fi
