#!/usr/bin/env bash
# Functions that make `core` for a target, from conda-forge's copy of its source.

RUST_VERSION=$(rustc --version | cut -d' ' -f2)
SYSROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/target/tools/sysroot-$RUST_VERSION

# has_core SYSROOT TARGET...
has_core() {
  local target
  for target in "${@:2}"; do
    compgen -G "$1/lib/rustlib/$target/lib/libcore-*" >/dev/null || return 1
  done
}

# Runs a command of cargo's that first builds `core` from its source.
cargo_with_core() {
  [[ -d $SYSROOT/source ]] ||
    micromamba create --yes --quiet --prefix "$SYSROOT/source" --channel conda-forge --no-deps "rust-src=$RUST_VERSION"
  RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$SYSROOT/source/lib/rustlib/src/rust/library" \
    cargo "$@" -Zbuild-std=core
}

# make_core build|check TARGET...
make_core() {
  local command=$1 targets=("${@:2}") crate target
  crate=$(mktemp -d)
  printf '[package]\nname = "empty"\nedition = "2024"\n[lib]\npath = "lib.rs"\n[workspace]\n' >"$crate/Cargo.toml"
  echo '#![no_std]' >"$crate/lib.rs"
  RUSTFLAGS=-Cembed-bitcode=yes cargo_with_core "$command" --quiet --release --manifest-path "$crate/Cargo.toml" \
    --target-dir "$crate/target" "${targets[@]/#/--target=}"
  for target in "${targets[@]}"; do
    mkdir -p "$SYSROOT/lib/rustlib/$target/lib"
    cp "$crate/target/$target"/release/deps/lib{core,compiler_builtins}-* "$SYSROOT/lib/rustlib/$target/lib"
  done
  rm -r "$crate"
}

# use_sysroot TARGET...
use_sysroot() {
  local target name
  # Unlike RUSTFLAGS, these add to the flags in an example's own `.cargo/config.toml`.
  for target in "$@"; do
    name=${target^^}
    export "CARGO_TARGET_${name//-/_}_RUSTFLAGS=--sysroot $SYSROOT"
  done
}
