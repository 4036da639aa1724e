#!/usr/bin/env bash
# Source this to build for Cortex-M and wasm. It uses rustup's targets where they can be had, and
# else builds `core` for them once, from conda-forge's copy of its source.

# shellcheck source=.ci/core.sh
source "$(dirname "${BASH_SOURCE[0]}")/core.sh"

TARGETS=(thumbv6m-none-eabi thumbv7m-none-eabi wasm32-unknown-unknown)

use_targets() {
  has_core "$(rustc --print sysroot)" "${TARGETS[@]}" && return
  if ! has_core "$SYSROOT" "${TARGETS[@]}"; then
    timeout 120 rustup target add "${TARGETS[@]}" 2>/dev/null && return
    make_core build "${TARGETS[@]}"
  fi
  use_sysroot "${TARGETS[@]}"
}

use_targets
