#!/usr/bin/env bash
# Checks that the host's vectors, wasm's and NEON each draw what the plain loops do.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/core.sh
source .ci/core.sh

export CARGO_TARGET_DIR=$PWD/target
HOST=$(rustc --print host-tuple)
WASM=wasm32-unknown-unknown
ARM=aarch64-unknown-none

# As in `targets.sh`, `core` is rustup's where that can be had.
sysroot=
if ! has_core "$(rustc --print sysroot)" "$WASM" "$ARM"; then
  if has_core "$SYSROOT" "$ARM" || ! timeout 120 rustup target add "$WASM" "$ARM" 2>/dev/null; then
    for target in "$WASM" "$ARM"; do
      has_core "$SYSROOT" "$target" || make_core build "$target"
    done
    sysroot="--sysroot $SYSROOT"
  fi
fi

# build TARGET FLAGS, which lints as well.
build() {
  RUSTFLAGS=$2 RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=--deny=warnings \
    cargo build --quiet --locked --release --manifest-path tests/targets/vectors/Cargo.toml --target "$1"
}

build "$HOST" "--cfg sheet_no_vectors"
"target/$HOST/release/vectors" >target/plain.checksums
[[ -s target/plain.checksums ]]

build "$HOST" ""
"target/$HOST/release/vectors" | diff target/plain.checksums -

build "$WASM" "$sysroot -Ctarget-feature=+simd128"
node tests/targets/vectors/run.mjs "target/$WASM/release/vectors.wasm" | diff target/plain.checksums -

build "$ARM" "$sysroot"
timeout 120 qemu-aarch64 "target/$ARM/release/vectors" | diff target/plain.checksums -
