gloam_module(view_api SOURCES camera.cpp draw.cpp input.cpp lights.cpp models.cpp textures.cpp view_api.cpp widgets.cpp USES script client)

gloam_embed(gloam_view_api view_scripts "${CMAKE_CURRENT_SOURCE_DIR}" lua/screens.lua)
