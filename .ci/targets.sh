#!/usr/bin/env bash
# Source this to build for Cortex-M and wasm. It uses rustup's targets where they can be had, and
# else builds `core` for them once, from conda-forge's copy of its source.

TARGETS=(thumbv6m-none-eabi thumbv7m-none-eabi wasm32-unknown-unknown)

has_targets() {
  for target in "${TARGETS[@]}"; do
    compgen -G "$1/lib/rustlib/$target/lib/libcore-*" >/dev/null || return 1
  done
}

build_sysroot() {
  local sysroot=$1 version=$2 crate
  micromamba create --yes --quiet --prefix "$sysroot/source" --channel conda-forge --no-deps "rust-src=$version"
  crate=$(mktemp -d)
  printf '[package]\nname = "empty"\nedition = "2024"\n[lib]\npath = "lib.rs"\n[workspace]\n' >"$crate/Cargo.toml"
  echo '#![no_std]' >"$crate/lib.rs"
  RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Cembed-bitcode=yes \
    __CARGO_TESTS_ONLY_SRC_ROOT="$sysroot/source/lib/rustlib/src/rust/library" \
    cargo build --quiet --release -Zbuild-std=core --manifest-path "$crate/Cargo.toml" \
    --target-dir "$crate/target" "${TARGETS[@]/#/--target=}"
  for target in "${TARGETS[@]}"; do
    mkdir -p "$sysroot/lib/rustlib/$target/lib"
    cp "$crate/target/$target"/release/deps/lib{core,compiler_builtins}-* "$sysroot/lib/rustlib/$target/lib"
  done
  rm -r "$crate"
}

use_targets() {
  local version sysroot name
  has_targets "$(rustc --print sysroot)" && return
  version=$(rustc --version | cut -d' ' -f2)
  sysroot=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/target/tools/sysroot-$version
  if ! has_targets "$sysroot"; then
    timeout 120 rustup target add "${TARGETS[@]}" 2>/dev/null && return
    build_sysroot "$sysroot" "$version"
  fi
  # Unlike RUSTFLAGS, these add to the flags in an example's own `.cargo/config.toml`.
  for target in "${TARGETS[@]}"; do
    name=${target^^}
    export "CARGO_TARGET_${name//-/_}_RUSTFLAGS=--sysroot $sysroot"
  done
}

use_targets
