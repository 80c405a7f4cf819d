gloam_module(store
    SOURCES autosave.cpp column_codec.cpp save_file.cpp saved_source.cpp world_state.cpp
    USES voxel
    PRIVATE SQLiteCpp)
