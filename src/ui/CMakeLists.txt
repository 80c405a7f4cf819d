gloam_module(ui
    SOURCES atlas.cpp canvas.cpp fonts.cpp layout.cpp text_field.cpp text_layout.cpp ui.cpp widgets.cpp
    USES assets
    PRIVATE PkgConfig::fontconfig PkgConfig::freetype2 PkgConfig::harfbuzz)
