#!/usr/bin/env bash
# Fails if a text of the code or the YAML has no translation. Usage: translations_test.sh BIN_FOLDER
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp "$root"/translations/*.ts "$work"
"$root/translations/update.sh" "$1" "$work"
if grep -B 1 -E 'type="unfinished"|<translation></translation>' "$work"/*.ts; then
  echo "Untranslated. Run translations/update.sh and fill in the catalogs." >&2
  exit 1
fi
