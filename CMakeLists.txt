cmake_minimum_required(VERSION 3.25)
project(Gloam VERSION 0.1.0 LANGUAGES CXX)

option(GLOAM_TESTS "Build the tests and benchmarks" OFF)
option(GLOAM_FUZZ "Link the fuzz targets with libFuzzer, which needs Clang" OFF)
option(GLOAM_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_COMPILE_WARNING_AS_ERROR ${GLOAM_WERROR})

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

# Fused multiply-add rounds differently, and one seed must give one world on every processor.
add_compile_options(-ffp-contract=off -fno-math-errno
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)

include(cmake/Libraries.cmake)
include(cmake/Module.cmake)
include(cmake/Embed.cmake)

foreach(module core voxel terrain mesh formats assets store physics ai sim script rules_api platform gpu
        render ui client view_api app cli)
    add_subdirectory(src/${module})
endforeach()

if(GLOAM_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
