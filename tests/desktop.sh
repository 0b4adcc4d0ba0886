#!/usr/bin/env bash
# Plays the desktop build with real keys and clicks. Run it under xvfb-run.
# Usage: tests/desktop.sh PROGRAM

set -euo pipefail
work=$(mktemp -d)
mkdir -p target/screenshots

UPDRAFT_LOG=1 XDG_DATA_HOME=$work "$1" >"$work/log" &
game=$!
trap 'kill $game; rm -r "$work"' EXIT
window=$(timeout 60 xdotool search --sync --name '^Updraft$')
xdotool windowfocus --sync "$window"

fail() {
  echo "desktop: $*" >&2
  exit 1
}

# expect SCENE PAGE: waits for that page, and checks that it is drawn.
expect() {
  local shot=target/screenshots/desktop-$1-$2.png tries=0
  until tail -n 1 "$work/log" | grep -q "^{\"scene\":\"$1\",\"page\":\"$2\""; do
    ((++tries < 200)) || fail "never reached $*: $(tail -n 1 "$work/log")"
    sleep 0.1
  done
  sleep 1
  import -window "$window" "$shot"
  (($(identify -format %k "$shot") > 2000)) || fail "$shot is blank"
}

# click ID: clicks the middle of that button.
click() {
  local x y
  read -r x y < <(tail -n 1 "$work/log" | python3 -c '
import json, sys
button = next(button for button in json.load(sys.stdin)["buttons"] if button["id"] == sys.argv[1])
print(round(button["x"] + button["w"] / 2), round(button["y"] + button["h"] / 2))' "$1")
  xdotool mousemove --window "$window" "$x" "$y" click 1
}

expect menu title
click play-dash
expect dash play
xdotool key Escape
expect dash paused
click menu
expect menu title
xdotool key Right Return
expect dragon play
xdotool key space
expect dragon results
sleep 0.5
click share
click watch
expect dragon replay
xdotool key ctrl+v
expect dragon play
tail -n 1 "$work/log" | grep -q '"notice":"Beat ' || fail "the shared link did not come back from the clipboard"
grep -q '^updraft-save' "$work/updraft/save.txt" || fail "the run was not saved"
echo "desktop: played both games, saved, shared a link and opened it"
