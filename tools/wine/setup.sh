#!/usr/bin/env bash
# Installs Wine, PowerShell and Git Bash's shell into the cache. Steps that are done are skipped.
set -euo pipefail
# shellcheck source=tools/wine/cache.sh
source "$(dirname "$0")/cache.sh"

[[ -f $cache/ready ]] && exit
for program in debootstrap micromamba; do
  command -v "$program" >/dev/null || { echo "The Wine suite needs $program." >&2 && exit 1; }
done
((EUID == 0)) || { echo 'Setting Wine up needs root.' >&2 && exit 1; }
isolate bash "$0"

if [[ ! -f $debian/.made ]]; then
  # Packages that have arrived are kept, so a second try goes on where a failed download stopped the first.
  mkdir -p "$cache/packages"
  rm -rf --one-file-system "$debian"
  debootstrap --variant=minbase --include=wine,wine64 --cache-dir="$cache/packages" trixie "$debian"
  rm -rf "$cache/packages" "$debian"/var/cache/apt/archives/*.deb
  touch "$debian/.made"
fi

# Rstest looks this name up as it starts.
echo 127.0.0.1 localhost >"$debian/etc/hosts"

mount_system
in_debian WINEDLLOVERRIDES=mscoree,mshtml= sh -c 'wineboot --init && winecfg -v win10 && wineserver --wait'

rm -rf "$cache/conda" "$drive/conda"
CONDA_PKGS_DIRS=$cache/conda/packages micromamba create --quiet --yes --root-prefix "$cache/conda" --prefix "$cache/conda/programs" \
  --platform win-64 --override-channels --channel conda-forge powershell=7.5 m2-bash=5.2
mv "$cache/conda/programs" "$drive/conda"
rm -rf "$cache/conda"
touch "$cache/ready"
