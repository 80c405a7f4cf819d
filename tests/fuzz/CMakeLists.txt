# Outside the fuzz preset it is compiled and not linked, which keeps it from rotting.
add_library(gloam_fuzz_targets OBJECT targets.cpp)
target_include_directories(gloam_fuzz_targets PUBLIC ..)
target_link_libraries(gloam_fuzz_targets PUBLIC gloam_rules_api)
target_compile_options(gloam_fuzz_targets PRIVATE $<$<CONFIG:Release>:-O0>)

if(GLOAM_FUZZ)
    add_executable(gloam_fuzz ../support/writers.cpp)
    target_link_libraries(gloam_fuzz PRIVATE gloam_fuzz_targets PkgConfig::libdeflate PkgConfig::liblz4)
    target_link_options(gloam_fuzz PRIVATE -fsanitize=fuzzer)
endif()
