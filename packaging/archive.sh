#!/usr/bin/env bash
# Packs each program in build/bin with all its libraries into OUTPUT_FOLDER (default: build), as an
# archive that runs from any folder without root. It brings its own C library and loader, because
# clusters often have older ones. The window's archive holds Qt, fonts and the command line too.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
output=${1:-$root/build}
bin=$root/build/bin
suffix=$("$bin/stallscope-cli" --version | cut -d ' ' -f 2)-linux-$(uname -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
top=$work/stallscope-cli-$suffix
mkdir -p "$top"/{bin,lib,licenses}
cp "$root/LICENSE" "$top/licenses/stallscope"

# FOLDER FILE...: copies files of Debian packages, with their licences.
add_files() {
  local package
  mkdir -p "$top/lib/$1"
  cp "${@:2}" "$top/lib/$1"
  for package in $(basename -a "${@:2}" | sed 's|^|*/|' | xargs dpkg-query --search | sed 's/[:,].*//' | sort -u); do
    [[ ! -f /usr/share/doc/$package/copyright ]] || cp "/usr/share/doc/$package/copyright" "$top/licenses/$package"
  done
}

add_libraries_of() {
  local -a libraries
  mapfile -t libraries < <(ldd "$@" | grep -P '^\t' | grep -oE '/[^ ]+' | sort -u)
  add_files . "${libraries[@]}"
}

add_program() {
  strip -o "$top/lib/$1" "$bin/$1"
  add_libraries_of "$bin/$1"
  cat >"$top/bin/$1" <<LAUNCHER
#!/bin/sh
lib=\$(dirname "\$(readlink -f "\$0")")/../lib
export GCONV_PATH="\$lib/gconv" ${2:-}
exec "\$lib"/ld-linux*.so* --library-path "\$lib" "\$lib/$1" "\$@"
LAUNCHER
  chmod +x "$top/bin/$1"
}

pack_archive() {
  tar -czf "$output/$(basename "$top").tar.gz" -C "$work" --owner 0 --group 0 "$(basename "$top")"
  echo "$output/$(basename "$top").tar.gz"
}

add_program stallscope-cli
# The C library loads this module to read UTF-16.
add_files gconv /usr/lib/*/gconv/{UTF-16.so,gconv-modules}
pack_archive

[[ -x $bin/stallscope ]] || exit 0
mv "$top" "$work/stallscope-$suffix"
top=$work/stallscope-$suffix
# shellcheck disable=SC2016
add_program stallscope 'FONTCONFIG_FILE="$lib/fonts.conf"'
plugins=$(echo /usr/lib/*/qt6/plugins)
add_files plugins/platforms "$plugins"/platforms/libq{xcb,offscreen}.so
add_files plugins/iconengines "$plugins/iconengines/libqsvgicon.so"
add_files plugins/imageformats "$plugins/imageformats/libqsvg.so"
add_libraries_of "$top"/lib/plugins/*/*.so
add_files translations /usr/share/qt6/translations/qtbase_{de,zh_CN}.qm
add_files fonts /usr/share/fonts/truetype/{dejavu/DejaVuSans{,-Bold,Mono}.ttf,wqy/wqy-microhei.ttc}
printf '[Paths]\nPlugins=plugins\nTranslations=translations\n' >"$top/lib/qt.conf"
cp "$root/packaging/linux/fonts.conf" "$top/lib"
pack_archive
