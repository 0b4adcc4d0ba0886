# shellcheck shell=bash
# What every tool starts with. Sourcing it moves to the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# Toolchains that the tools fetch live here, so that they outlast `cargo clean` and serve every clone.
CACHE=${UPDRAFT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/updraft}
BUILD=${CARGO_TARGET_DIR:-target}
export CACHE BUILD

say() { printf '\033[1m%s\033[0m\n' "$*" >&2; }
die() {
  printf '%s: %s\n' "$(basename "$0")" "$*" >&2
  exit 1
}
have() { command -v "$1" >/dev/null; }

# apt_install PACKAGE...: installs those that are missing. Fails where there is no apt or no way to be root.
apt_install() {
  have apt-get || return 1
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID)); then
    have sudo || return 1
    as_root=(sudo)
  fi
  say "Installing with apt: ${missing[*]}"
  ${as_root[@]+"${as_root[@]}"} sh -c 'apt-get update -qq;
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null' sh "${missing[@]}"
}

# conda_install NAME PACKAGE...: puts conda-forge packages in the cache under NAME, and their programs on the PATH.
conda_install() {
  local prefix=$CACHE/$1 installer
  shift
  if [[ $(cat "$prefix/.packages" 2>/dev/null) != "$*" ]]; then
    installer=$(command -v micromamba || command -v mamba || command -v conda) || return 1
    say "Installing from conda-forge into $prefix: $*"
    rm -rf "$prefix"
    "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return 1
    echo "$*" >"$prefix/.packages"
  fi
  PATH=$prefix/bin:$PATH
}

# need PROGRAM APT_PACKAGE [CONDA_PACKAGE]: makes sure of a program, or says how to get it.
need() {
  have "$1" || { apt_install "$2" && have "$1"; } || { [[ ${3:-} ]] && conda_install "$3" "$3"; } ||
    die "$1 is needed and could not be installed. Install it (on Debian and Ubuntu it is in $2), then run this again."
}

# crate_folder NAME: where cargo keeps the source of a dependency.
crate_folder() {
  cargo metadata --locked --format-version 1 | python3 -c '
import json, os, sys
crates = json.load(sys.stdin)["packages"]
print(next(os.path.dirname(crate["manifest_path"]) for crate in crates if crate["name"] == sys.argv[1]))' "$1"
}
