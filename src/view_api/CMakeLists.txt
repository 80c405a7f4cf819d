gloam_module(view_api SOURCES textures.cpp USES script client)
