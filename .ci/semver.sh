#!/usr/bin/env bash
# Holds the public crates to the release that is named. It needs cargo-semver-checks on the PATH.
set -euo pipefail

# sheet-build now re-exports these from its private crates, where the tool can't follow them, so it
# calls them missing. tests/consumer guards them.
MOVED='Alpha|Encoding|Error|Format|FrameTable|Lint|Order|PixelFormat'
# The tool's exit status when it ran to the end, and found a break.
FOUND_A_BREAK=100

check() {
  # The version stays the same, so say that the API may grow but not break.
  cargo-semver-checks semver-checks --color never --baseline-rev "$1" --release-type minor --all-features --package "$2"
}

check "$1" sheet-runtime

status=0
report=$(check "$1" sheet-build) || status=$?
[[ $status == 0 || $status == "$FOUND_A_BREAK" ]] || exit "$status"
breaks=$(sed -n '/^Failed in:$/,/^$/{/^  /p}' <<<"$report")
if grep --extended-regexp --invert-match "^$|^  (enum|struct) sheet_build::($MOVED), previously in " <<<"$breaks" ||
  [[ $status != 0 && -z $breaks ]]; then
  echo "$report"
  exit 1
fi
echo "sheet-build has no break, other than the types that moved"
