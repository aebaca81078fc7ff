#!/usr/bin/env bash
# Installs what is missing, builds both programs, and opens the window: on the demo, unless there
# are arguments to pass on.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/packaging/setup.sh" build
[[ -f $root/build/build.ninja ]] || cmake -S "$root" --preset release -DSTALLSCOPE_TESTS=OFF
cmake --build "$root/build" --parallel "$(nproc)" --target stallscope stallscope-cli
exec "$root/build/bin/stallscope" "${@:---demo}"
