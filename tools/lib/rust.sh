# shellcheck shell=bash
# Finds or fetches a Rust toolchain. Source common.sh first.

# The version taken from conda-forge, which has all of the targets for it.
CONDA_RUST=1.93.1

rust_is_new_enough() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  have rustc && printf '%s\n' "$oldest" "$(rustc --version | cut -d' ' -f2)" | sort -C -V
}

rust_has_target() { [[ -d $(rustc --print sysroot)/lib/rustlib/$1/lib ]]; }

rustup_add_targets() {
  local target
  for target; do
    rust_has_target "$target" && continue
    have rustup || return 1
    say "Installing with rustup: the $target target"
    rustup target add "$target" || return 1
  done
}

# need_rust TARGET...: puts a toolchain with those targets first on the PATH.
need_rust() {
  [[ -d $HOME/.cargo/bin ]] && PATH=$PATH:$HOME/.cargo/bin
  need cc build-essential
  if rust_is_new_enough && rustup_add_targets "$@"; then return; fi
  local target packages=("rust=$CONDA_RUST") name=rust
  for target; do
    packages+=("rust-std-$target=$CONDA_RUST")
    name+=-${target%%-*}
  done
  conda_install "$name" "${packages[@]}" ||
    die "this needs a recent Rust with the targets $*. Install rustup (https://rustup.rs) or run 'rustup update'," \
      "or install micromamba, and then run this again."
}

# need_cargo_tool COMMAND COMPONENT: makes sure of `cargo COMMAND`. conda-forge's Rust comes with them.
need_cargo_tool() {
  cargo "$1" --version >/dev/null 2>&1 && return
  say "Installing with rustup: $2"
  rustup component add "$2" || die "'cargo $1' is needed. Install $2 for your Rust, then run this again."
}
