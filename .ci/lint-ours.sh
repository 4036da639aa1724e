#!/usr/bin/env bash
# A RUSTC_WRAPPER that lints the runtime and the Bevy example while they build, and nothing else.
# `cargo clippy` would go over Bevy a second time, and the runtime is outside the example's workspace.
case ${CARGO_PKG_NAME:-} in
  sheet-runtime | bevy-example) CLIPPY_ARGS=--deny=warnings exec clippy-driver "$@" ;;
  *) exec "$@" ;;
esac
