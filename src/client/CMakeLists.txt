gloam_module(client
    SOURCES actions.cpp camera_path.cpp camera_rig.cpp detail_plan.cpp framing.cpp menu_input.cpp mesh_scheduler.cpp pad_owners.cpp particles.cpp presentation.cpp
            seat.cpp shot.cpp view_settings.cpp world_view.cpp
    USES sim platform render ui)
