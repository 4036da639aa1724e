#!/usr/bin/env bash
# Lists what the public crates have broken since the release that is named, for the changelog.
# It fails only if the comparison does. It needs cargo-semver-checks on the PATH.
set -euo pipefail

# The tool's exit status when it ran to the end, and found a break.
FOUND_A_BREAK=100

# The tool can't follow the types that sheet-build re-exports from its private crates.
# tests/consumer shows a change to those.
for crate in sheet-runtime sheet-build; do
  status=0
  # The version stays the same, and as a minor release it has every break reported.
  cargo-semver-checks semver-checks --color never --baseline-rev "$1" --release-type minor \
    --all-features --package "$crate" || status=$?
  case $status in
    0) ;;
    "$FOUND_A_BREAK") echo "$crate has the breaks above: give each its step in CHANGELOG.md" ;;
    *) exit "$status" ;;
  esac
done
