gloam_module(client
    SOURCES controls.cpp framing.cpp hud.cpp mesh_scheduler.cpp play.cpp shot.cpp view_settings.cpp world_view.cpp
    USES sim platform render)
