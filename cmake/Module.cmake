# gloam_module(NAME SOURCES file... [USES module...] [PUBLIC library...] [PRIVATE library...])
#
# Makes the library gloam_NAME of the current folder. Its include path holds a link to that folder
# and nothing else, so including a header of a module that is not used fails to compile.
function(gloam_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PUBLIC;PRIVATE")
    set(include_root "${PROJECT_BINARY_DIR}/modules/${name}")
    file(MAKE_DIRECTORY "${include_root}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${include_root}/${name}" SYMBOLIC)

    list(TRANSFORM arg_USES PREPEND gloam_)
    add_library(gloam_${name} STATIC ${arg_SOURCES})
    target_include_directories(gloam_${name} PUBLIC "${include_root}")
    target_link_libraries(gloam_${name} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(NOT name STREQUAL core)
        target_link_libraries(gloam_${name} PUBLIC gloam_core)
        target_precompile_headers(gloam_${name} REUSE_FROM gloam_core)
    endif()
endfunction()
