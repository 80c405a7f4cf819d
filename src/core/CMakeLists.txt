gloam_module(core
    SOURCES compression.cpp files.cpp jobs.cpp settings.cpp text.cpp
    PUBLIC fmt::fmt glm::glm absl::flat_hash_map absl::flat_hash_set absl::strings Threads::Threads
    PRIVATE TBB::tbb PkgConfig::libdeflate PkgConfig::liblz4 PkgConfig::libzstd)

# Highway builds one copy of each kernel for every instruction set; SSSE3 adds nothing to SSE4.
target_compile_definitions(gloam_core PUBLIC GLM_FORCE_XYZW_ONLY HWY_DISABLED_TARGETS=HWY_SSSE3)
target_precompile_headers(gloam_core PRIVATE
    <algorithm> <array> <filesystem> <functional> <map> <memory> <mutex> <optional> <span> <string>
    <vector> <absl/container/flat_hash_map.h> <absl/container/flat_hash_set.h> <fmt/format.h>
    <glm/glm.hpp>)
