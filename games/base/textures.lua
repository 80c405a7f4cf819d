-- Paints the base pack's textures.
require("base.art.ground")
require("base.art.plants")
require("base.art.building")
require("base.art.workshop")
require("base.art.tintable")
require("base.art.finishes")
