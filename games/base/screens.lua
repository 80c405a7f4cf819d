-- The ready-made screens. They use only the public API, so any of them can be copied into a game and changed.
input.define("pause", { "Escape", "Pad Start" })
require("base.screens.title")
require("base.screens.pause")
require("base.screens.settings")
require("base.screens.controls")
return require("base.screens.worlds")
