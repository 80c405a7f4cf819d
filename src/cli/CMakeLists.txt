gloam_module(cli
    SOURCES bake.cpp bench.cpp command_line.cpp convert.cpp docs.cpp exec.cpp film.cpp generate.cpp info.cpp
            inputs.cpp new.cpp photo_job.cpp play.cpp progress.cpp render.cpp replay_film.cpp report.cpp stage.cpp test.cpp
            video_file.cpp
    USES app
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(gloam_cli PRIVATE GLOAM_VERSION="${PROJECT_VERSION}")
# These two headers are most of this module's build time, and nothing in them is hot. With -O0 the
# linker would give the whole program their slow copies of std::string's functions.
set_source_files_properties(command_line.cpp report.cpp PROPERTIES
    COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)

add_executable(gloam main.cpp)
target_link_libraries(gloam PRIVATE gloam_cli)
