#!/usr/bin/env bash
# Runs the examples that open a window. It needs an X display.
set -euo pipefail

timeout 60 target/debug/examples/macroquad_pictures

cargo build --quiet --package live-tests --features engines --example live_engines
timeout 60 target/debug/examples/live_engines

# The game ends well only if it hears Escape.
timeout 60 target/debug/examples/catch &
window=$(timeout 60 xdotool search --sync --onlyvisible --name Catch)
while kill -0 $! 2>/dev/null; do
  xdotool windowfocus "$window" key Escape 2>/dev/null || true
  sleep 0.5
done
wait $!
