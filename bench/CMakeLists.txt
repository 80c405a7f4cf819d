find_package(benchmark CONFIG REQUIRED)

add_executable(gloam_bench noise.cpp region.cpp terrain_sample.cpp world.cpp)
target_link_libraries(gloam_bench PRIVATE gloam_rules_api benchmark::benchmark_main)
