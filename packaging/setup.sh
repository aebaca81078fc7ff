#!/usr/bin/env bash
# Installs the Debian 12 packages that are still missing for the named jobs: build, test, check, bench.
# GCC 16 and CMake 4.4 are not among them, and must be on the PATH.
set -euo pipefail

# NAME MINIMUM_VERSION FOUND_VERSION
require_version() {
  dpkg --compare-versions "${3:-0}" ge "$2" && return
  echo "Stallscope needs $1 $2 or newer on the PATH; found: ${3:-none}." >&2
  exit 1
}
require_version GCC 16 "$("${CXX:-c++}" -dumpversion 2>/dev/null)"
require_version CMake 4.4 "$(cmake --version 2>/dev/null | awk 'NR == 1 { print $3 }')"

declare -A packages=(
  [build]="libc6-dev ninja-build pkg-config qt6-base-dev qt6-charts-dev qt6-svg-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n
    libqt6opengl6-dev libgl-dev libqcustomplot-dev libqcustomplot2.1-qt6 libyaml-cpp-dev
    libprotozero-dev libelf-dev libdw-dev libfast-float-dev libfmt-dev libcli11-dev libre2-dev
    libboost-graph-dev libutfcpp-dev libzstd-dev zlib1g-dev libsqlite3-dev rapidjson-dev libgit2-dev
    fonts-dejavu-core fonts-wqy-microhei"
  [test]="libgtest-dev libgmock-dev librapidcheck-dev nlohmann-json3-dev jq locales python3-jsonschema"
  [check]="git clang-22 clang-format-22 clang-tidy-22 libclang-rt-22-dev llvm-22 shellcheck dpkg-dev
    file lintian appstream desktop-file-utils chromium xvfb"
  [bench]="hyperfine time python3-pandas sqlite3 zstd"
)

missing=()
for job in "$@"; do
  for package in ${packages[$job]}; do
    status=$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null || true)
    [[ $status == installed ]] || missing+=("$package")
  done
done
((${#missing[@]} > 0)) || exit 0

as_root=()
((EUID == 0)) || as_root=(sudo)
echo "Installing: ${missing[*]}"
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
