#!/usr/bin/env bash
# window_test.sh GLOAM [WIDTH HEIGHT PICTURES]
# Plays the sandbox in a real window, with real keys and clicks. The console stands in for eyes and for long
# walks. With a folder of PICTURES, it leaves a screenshot of each stage there.
set -euo pipefail
gloam=$1 width=${2:-480} height=${3:-360} pictures=${4:-}
folder=$(mktemp -d)
cd "$folder"
export XDG_DATA_HOME=$folder
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$folder"' EXIT
trap 'echo "Line $LINENO failed." >&2' ERR

# await WHAT COMMAND...
await() {
    local deadline=$((SECONDS + 40))
    while ((SECONDS < deadline)); do
        if "${@:2}"; then return; fi
        sleep 0.02
    done
    echo "The game never $1. It printed:" >&2
    tail -n 5 printed >&2
    exit 1
}

launch() {
    "$gloam" play --size "${width}x$height" --seed 5 --set gpu.validate=on --set script.seconds=60 "$@" >printed &
    game=$!
    window=$(timeout 100 xdotool search --sync --name '^Gloam$')
    xdotool windowfocus --sync "$window"
}
is_titled() { [[ $(xdotool getwindowname "$window") == "$1" ]]; }
has_screenshot() { compgen -G 'gloam-*.png' >/dev/null; }

# Waits for a frame to be drawn after all that has been pressed. With a NAME, it keeps the picture.
frame() {
    xdotool key F2
    await "drew a frame" has_screenshot
    size=$(od -An -tu4 --endian=big -j16 -N8 gloam-*.png | xargs)
    if [[ $pictures && ${1:-} ]]; then sleep 3 && import -window "$window" "$pictures/$1.png"; fi
    rm gloam-*.png
}
keys() { for key in "$@"; do xdotool key "$key" && frame; done; }
paste_text() { printf %s "$1" | xclip -selection clipboard 2>/dev/null && keys ctrl+a ctrl+v; }

# click X Y, in the interface's units from the middle of the window
click() {
    xdotool mousemove --window "$window" $((width / 2 + $1 * height / 540)) $((height / 2 + $2 * height / 540))
    frame
    xdotool click 1
    frame
}

asked=0
# Has the console run a line of Lua, and succeeds if that returns true.
holds() {
    keys grave
    frame
    paste_text "print('answer $((++asked))', (function() $1 end)() or false)"
    keys Return Escape
    await "answered" grep -q "^answer $asked"$'\t' printed
    grep -q "^answer $asked"$'\ttrue' printed
}
has() { holds "return items.count(player.bag, '$1') >= ${2:-1}"; }

# dig_until LUA
dig_until() {
    holds "timer.script(function() timer.wait_until(function() return $1 end) print('dug $asked') end) return true"
    xdotool mousedown 1
    await "dug until $1" grep -q "^dug $((asked - 1))$" printed
    xdotool mouseup 1
}
# craft PLACE ITEM: what can be made comes first in the book.
craft() {
    keys e
    click $((91 + 42 * ($1 - 1))) -90
    frame "craft-${2#*:}"
    keys e
    await "made $2" has "$2"
}
hold() {
    holds "for i, stack in ipairs(player.bag) do if stack and stack.item == '$1' then player.slot = i return true end end"
}

if [[ $pictures ]]; then launch; else launch --distance 32; fi
frame title
keys Return
frame
paste_text "暮光 ../é"
frame new-world
keys Return
await "opened the world" is_titled "暮光 ../é - Gloam"
holds "start = player.position return not player.creative"
frame arrived

xdotool keydown w keydown space
frame
sleep 1
xdotool keyup w keyup space
holds "look = player.look return player.position:distance(start) > 1"
xdotool mousemove_relative 200 0
frame
holds "return player.look:dot(look) < 0.99"

holds "for reach = 1, 30 do for x = -reach, reach do for z = -reach, reach do for y = -6, 6 do
    local at = start:floor() + vec3(x, y, z)
    local function is(by, id) return blocks.at(at + by).id == id end
    if is(vec3(0, 2, 0), 'base:oak_log') and is(vec3(0, -1, 0), 'base:grass_block') and is(vec3(0, -1, 1), 'base:grass_block') then
        trunk, player.position, player.velocity = at, at + vec3(0.5, 0, 1.8), vec3(0, 0, 0) return true
    end end end end end"
frame tree
for log in 1 2 3; do
    holds "player.look = trunk + vec3(0.5, $log - 0.2, 0.9) - player.eye return true"
    dig_until "blocks.at(trunk + vec3(0, $log - 1, 0)).id == 'base:air'"
done
await "picked up the logs" holds "player.position = trunk + vec3(0.5, 0, 0.5) return items.count(player.bag, 'base:oak_log') == 3"

for _ in 1 2 3; do craft 1 base:oak_planks; done
craft 1 sandbox:stick
craft 2 base:crafting_table
hold base:crafting_table
holds "player.position, player.look = trunk + vec3(0.5, 0, 1.9), vec3(0, -1.62, -1.4) return true"
xdotool click 3
await "put down the table" holds "return blocks.at(trunk).id == 'base:crafting_table'"
craft 4 sandbox:wooden_pickaxe
hold sandbox:wooden_pickaxe

holds "for y = -12, -60, -1 do for x = -160, 160 do for z = -160, 160 do
    local at = start:floor() + vec3(x, y, z)
    if world.get_block(at) == 'base:coal_ore' and blocks.at(at + vec3(0, -1, 1)).whole and not world.raycast(at + vec3(0.5, 0.5, 1.1), vec3(0, 0.2, 1), 7)
        and not blocks.at(at + vec3(0, 1, 1)).solid and not blocks.at(at + vec3(0, 0, 1)).fluid and world.light(at + vec3(0, 0, 1)) == 0 then
        coal, player.position = at, at + vec3(0.5, 0, 1.5) player.look = at + vec3(0.5, 0.5, 0.9) - player.eye return true
    end end end end"
frame dark-cave
dig_until "world.get_block(coal) == 'base:air'"
await "picked up the coal" has sandbox:coal
craft 2 base:torch
hold base:torch
holds "player.look = vec3(0, -1, 0.01) return true"
xdotool click 3
await "lit the cave" holds "return select(2, world.light(coal + vec3(0, 1, 1))) == 13"
holds "player.look = vec3(0, -0.1, 1) print(('cave %d,%d,%d'):format(coal.x, coal.y, coal.z + 1)) return true"
cave=$(sed -n 's/^cave //p' printed)
frame lit-cave

keys Escape
frame pause
keys Down Down Down Return
await "left the world" is_titled Gloam
keys Up
xdotool key Return
wait "$game"
"$gloam" info gloam/sandbox/worlds/world-1.gloam --json --at "$cave" | grep -F '"at":["base:torch"]'

launch --distance 32
frame
keys Down Return
frame worlds
keys Return
await "opened the world again" is_titled "暮光 ../é - Gloam"
await "kept it all" holds "return items.count(player.bag, 'base:torch') == 3 and player.bag[player.slot].item == 'base:torch'
    and blocks.at(player.position).id == 'base:torch' and player.met['Make a pickaxe'] ~= nil"
frame reopened
# Photo mode stops the game, and a picture that is saved in it has none of the game's interface.
keys F6 Up
xdotool key F2 && await "saved a photo" has_screenshot && mv gloam-*.png first.png
is_developing() { xdotool key F2 && await "saved a photo" has_screenshot && mv gloam-*.png later.png && ! cmp -s first.png later.png; }
await "traced its view" is_developing
frame photo
keys F6
await "went on" holds "return true"
xdotool windowsize --sync "$window" 640 400
frame
frame
[[ $size == "640 400" ]] || { echo "After resizing, the picture is $size." >&2 && exit 1; }
kill "$game"
wait "$game"
