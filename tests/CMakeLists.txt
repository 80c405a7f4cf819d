find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(gloam_tests ${sources})
target_include_directories(gloam_tests PRIVATE .)
target_link_libraries(gloam_tests PRIVATE gloam_cli hwy::hwy nlohmann_json::nlohmann_json
    SDL2::SDL2 SQLiteCpp PkgConfig::tinygltf PkgConfig::libdeflate PkgConfig::liblz4 GTest::gmock_main)
target_compile_definitions(gloam_tests PRIVATE
    GLOAM_PROGRAM="$<TARGET_FILE:gloam>" GLOAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Optimising tests any further costs more in the build than it saves in the run.
target_compile_options(gloam_tests PRIVATE $<$<CONFIG:Release>:-Og>)
target_precompile_headers(gloam_tests PRIVATE
    <gmock/gmock.h> <absl/container/flat_hash_map.h> <absl/container/flat_hash_set.h> <fmt/format.h>
    <glm/glm.hpp> <filesystem> <mutex>)
add_dependencies(gloam_tests gloam)

# Mesa and the validation layers keep memory until exit.
set(environment "ASAN_OPTIONS=detect_leaks=0")
gtest_discover_tests(gloam_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600 ENVIRONMENT ${environment})

add_test(NAME Window.APlayerGathersCraftsLightsACaveAndFindsItAllAgain
    COMMAND xvfb-run -a -s "-screen 0 1280x720x24 -nolisten tcp"
            "${CMAKE_CURRENT_SOURCE_DIR}/cli/window_test.sh" $<TARGET_FILE:gloam>)
set_tests_properties(Window.APlayerGathersCraftsLightsACaveAndFindsItAllAgain PROPERTIES TIMEOUT 300 ENVIRONMENT ${environment})

add_subdirectory(fuzz)
