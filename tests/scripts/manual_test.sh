#!/usr/bin/env bash
# Runs the manual's commands, lints its YAML, follows its links, and checks the generated page.
# Usage: manual_test.sh BIN_FOLDER
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PATH=$1:$PATH XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work
cd "$work"
ln -s "$root/resources" resources
mkdir examples
pages=("$root/README.md" "$root"/docs/*.md)

awk '/^```/ { kind = substr($0, 4); n++; next }
     kind == "yaml" { print > ("examples/" n ".yaml") }
     kind == "sh" && /^stallscope-cli / { print > "commands.sh" }' "${pages[@]}"
bash -ex commands.sh >/dev/null
for example in examples/*.yaml; do stallscope-cli lint "$example"; done

for page in "${pages[@]}"; do
  while read -r target; do
    [[ -e $(dirname "$page")/$target ]] || { echo "$page: no such file: $target" >&2 && exit 1; }
  done < <(grep -oP '\]\(\K[^)#:]+(?=[)#])' "$page")
done

stallscope-texts rules | diff "$root/docs/rules.md" -
