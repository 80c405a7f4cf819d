-- Errors that name the game's own line, and the check that stops a script which runs away.
local ffi = require("ffi")
---@type table
local engine = ...
local getinfo, concat, find, format, gsub = debug.getinfo, table.concat, string.find, string.format, string.gsub

local LONGEST_TRACEBACK = 12
local FIXED_VECTOR = "a vec3 cannot be changed; make a new one, like vec3(old.x, 5, old.z)"
local MIXED_VECTOR = "a vec3 is missing; add only another vec3 to one, and call its methods with a colon"
local HEADING = "\nstack traceback:"

---@param thread? thread
---@return table[] frames Those of the game, innermost first.
local function game_frames(thread)
    local frames = {}
    for level = 0, 100 do
        local frame = thread and getinfo(thread, level, "Sln") or not thread and getinfo(level, "Sln")
        if not frame or #frames == LONGEST_TRACEBACK then break end
        if frame.currentline > 0 and find(frame.source, "^@[^[]") then
            local place = format("%s:%d", gsub(frame.source, "^@", ""), frame.currentline)
            frames[#frames + 1] = { place = place, name = frame.name }
        end
    end
    return frames
end

---Puts the place in front of a message. The base pack is blamed only if the game did not call it.
---@param message string
---@return string
function engine.blame(message)
    local frames = game_frames()
    for _, frame in ipairs(frames) do
        if not find(frame.place, "^base/") then return frame.place .. ": " .. message end
    end
    return frames[1] and frames[1].place .. ": " .. message or message
end

---@param pattern string
---@param ... any
function engine.fail(pattern, ...) error(engine.blame(format(pattern, ...)), 0) end

---Adds a traceback to an error, unless it has one.
---@param problem any
---@param thread? thread
---@return string
function engine.trace(problem, thread)
    local message = type(problem) == "string" and problem or "an error was raised with a " .. type(problem)
    if find(message, HEADING, 1, true) then return message end
    local frames, lines = game_frames(thread), {}
    for i, frame in ipairs(frames) do
        lines[i] = "\n  " .. frame.place .. (frame.name and ": in " .. frame.name or "")
    end
    if not frames[1] then return message end
    message = gsub(message, "^%[engine%]/lua/vec3.lua:%d+: .*", MIXED_VECTOR)
    message = gsub(message, "'struct %d+'", "'vec3'")
    message = gsub(message, "^%[engine%][^:]*:%d+: ", "")
    message = gsub(message, "attempt to write to constant location", FIXED_VECTOR)
    if not find(message, "^[^\n]-:%d+: ") then message = frames[1].place .. ": " .. message end
    return message .. HEADING .. concat(lines)
end

---@param body function
---@param check function
---@return function
function engine.with_checks(body, check)
    return function(...)
        check(...)
        return body(...)
    end
end

local is_suspicious, state = ffi.cast("int (*)(void*)", engine.is_suspicious), ffi.cast("void*", engine.state)
local countdown = 0

---Raises an error if the script has passed a limit.
function engine.check_now()
    if is_suspicious(state) == 0 then return end
    collectgarbage()
    local verdict = engine.verdict()
    if verdict == "" then return end
    -- The first place stays to blame, even if the script catches this and runs on.
    engine.stopped_by = engine.stopped_by or engine.trace(engine.blame(verdict))
    error(engine.stopped_by, 0)
end

---Called in every loop of a game.
function engine.check()
    countdown = countdown - 1
    if countdown > 0 then return end
    engine.check_now()
    countdown = 256
end
