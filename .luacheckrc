std = "luajit"
max_line_length = 120
files["bench"] = { read_globals = { "vec3", "world" } }
files["games"] = { read_globals = { "blocks", "textures", "vec3" } }
files["tests"] = { read_globals = { "blocks", "vec3", "world" } }
