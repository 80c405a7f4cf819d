std = "luajit"
max_line_length = 120

local api = {}
for name in ([[ai app blocks camera draw entities events game input items models noise particles physics players scenes
    screens settings sky structures terrain textures timer ui vec3 world]]):gmatch("%S+") do
    api[#api + 1] = name
end
for _, folder in ipairs({ "bench", "docs", "games", "tests" }) do
    files[folder] = { read_globals = api }
end
files["*/*/tests"] = { globals = { "player" }, read_globals = { "test" } }
-- An annotation or an example cannot be broken across lines.
files["src"] = { max_comment_line_length = 160 }
