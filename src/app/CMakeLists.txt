gloam_module(app
    SOURCES app.cpp app_api.cpp base_content.cpp dev_tools.cpp game_tests.cpp host.cpp manifest.cpp path_file.cpp
            free_camera.cpp photo_mode.cpp replay_controls.cpp played_world.cpp
            preferences.cpp session.cpp session_view.cpp toml_file.cpp world_list.cpp
    USES rules_api view_api
    PRIVATE tomlplusplus::tomlplusplus)
