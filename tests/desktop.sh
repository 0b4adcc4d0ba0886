#!/usr/bin/env bash
# Plays the desktop build with real keys and clicks. Run it under xvfb-run.
# Usage: tests/desktop.sh PROGRAM

set -euo pipefail
program=$1 work=$(mktemp -d)
trap 'kill $game 2>/dev/null || true; rm -r "$work"' EXIT
mkdir -p target/screenshots

# start ALSA_SETTINGS [ARGUMENT]
start() {
  echo "$1" >"$work/alsa"
  ALSA_CONFIG_PATH=$work/alsa UPDRAFT_LOG=1 XDG_DATA_HOME=$work HOME=$work "$program" "${@:2}" >"$work/log" 2>"$work/errors" &
  game=$!
  window=$(timeout 60 xdotool search --sync --name '^Updraft$')
}

stop() {
  kill $game
  wait $game || true
  ! grep -v '^{' "$work/log" "$work/errors" || fail "it printed a complaint"
}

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

# With no sound device.
start ""
# Keys need the focus. X11 reports its move to a window under the mouse as a loss, so it must not come during a race.
xdotool windowfocus --sync "$window"
expect menu title
click map-dash
expect menu map
click tracks
expect menu tracks
click play-dash
expect dash lesson
click skip
expect dash play
xdotool key Escape
expect dash paused
click menu
expect menu title
click map-dragon
expect menu map
xdotool key Left Left Left Return
expect menu missions
xdotool key Return
expect dragon lesson
xdotool key Return
expect dragon play
xdotool key space
expect dragon results
sleep 0.5
click share
expect dragon naming
xdotool type Ada
xdotool key Return
expect dragon results
click watch
expect dragon replay
xdotool key ctrl+v
expect dragon play
tail -n 1 "$work/log" | grep -q '"notice":"This is your own run: ' || fail "the shared link did not come back from the clipboard"
(($(identify -format %k "$work"/updraft/updraft-raid-*.png) > 2000)) || fail "the shared picture is blank"
grep -q '^updraft-record' "$work"/updraft/record-*.txt || fail "the run was not saved"
stop

# With a device that passes on what it is given, of which a pipe takes the first sound that is not silence.
mkfifo "$work/speaker"
(tr -d '\0' <"$work/speaker" | { head -c 20000 >"$work/heard" && cat >/dev/null; }) &
start "pcm.default { type file; file \"$work/speaker\"; slave.pcm { type null } }" assets/bench/wall.ron
expect dash play
grep -qi '"track":"wall"' "$work/log" || fail "the track that was named is not being raced"
timeout 30 sh -c "until [ -s '$work/heard' ]; do sleep 0.2; done" || fail "nothing was heard"
stop
echo "desktop: played both games, saved, shared a link and opened it, and raced a file with sound"
