#!/usr/bin/env bash
# Plays the real program in a real window, and follows it through the window's title.
set -euo pipefail
gloam=$1
folder=$(mktemp -d)
cd "$folder"
XDG_DATA_HOME=$folder "$gloam" play --size 480x270 --distance 48 --set gpu.validate=on --set mouse.speed=0.1 &
game=$!
trap 'kill "$game" 2>/dev/null || true; rm -rf "$folder"' EXIT

window=$(timeout 100 xdotool search --sync --name '^Gloam \| ')
title() { xdotool getwindowname "$window"; }

# await WHAT COMMAND...
await() {
    for _ in $(seq 600); do
        if "${@:2}"; then return; fi
        sleep 0.05
    done
    echo "The game never $1. Its title is: $(title)" >&2
    exit 1
}
shows() { [[ $(title) == *"$1"* ]]; }
lacks() { ! shows "$1"; }
settled() { [[ $(title) == "$(sleep 0.5 && title)" ]]; }
position() { title | sed -E 's/^[^|]*\| [a-z]+ at ([^ ]*) .*/\1/'; }
walked() { awk -F, -v from="$1" '{ split(from, a); exit ($1 - a[1]) ^ 2 + ($3 - a[3]) ^ 2 < 4 }' <<<"$(position)"; }
aimed_cell() { title | sed 's/.* at //'; }
has_screenshot() { compgen -G 'gloam-*.png' >/dev/null; }

xdotool windowfocus --sync "$window"
await "came to rest" settled
start=$(position)
xdotool keydown w keydown space
await "walked" walked "$start"
xdotool keyup w keyup space
await "stopped" settled

for _ in 1 2 3 4; do xdotool mousemove_relative 0 100 sleep 0.1; done
await "looked down at the ground" lacks "facing nothing"
await "stopped turning" settled
cell=$(aimed_cell)
xdotool click 1
await "broke the block" lacks " at $cell"

xdotool key 4
await "took the bricks" shows "holding base:bricks"
xdotool click 3
await "placed the bricks" shows "facing base:bricks"

cell=$(aimed_cell)

xdotool key f
await "flew" shows "flying"

xdotool windowsize --sync "$window" 640 400 sleep 1 key F2
await "saved a screenshot" has_screenshot
size=$(od -An -tu4 --endian=big -j16 -N8 gloam-*.png | xargs)
[[ $size == "640 400" ]] || { echo "After resizing, the picture is $size." >&2 && exit 1; }

xdotool key Escape sleep 1 key Escape
wait "$game"

"$gloam" info gloam/worlds/seed-*.gloam --json --at "$cell" | grep -F '"at":["base:bricks"]'
