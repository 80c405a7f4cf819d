# Compiles files into the program, so that it runs from anywhere.

if(CMAKE_SCRIPT_MODE_FILE)
    set(arrays "")
    set(rows "")
    foreach(file IN LISTS FILES)
        string(MAKE_C_IDENTIFIER "file_${file}" symbol)
        file(READ "${BASE}/${file}" hex HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
        string(APPEND arrays "alignas(4) constexpr char ${symbol}[] = \"${bytes}\";\n")
        string(APPEND rows "    {\"${file}\", {${symbol}, sizeof ${symbol} - 1}},\n")
    endforeach()
    file(WRITE "${OUTPUT}" "// NOLINTBEGIN\n#include \"core/embedded.h\"\n"
        "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\nnamespace gloam {\n${arrays}"
        "constexpr EmbeddedFile files[] = {\n${rows}};\n"
        "EmbeddedFiles ${FUNCTION}() { return files; }\n}\n// NOLINTEND\n")
    return()
endif()

# gloam_embed(TARGET FUNCTION BASE file...) defines `EmbeddedFiles FUNCTION()`.
function(gloam_embed target function base)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
    list(TRANSFORM ARGN PREPEND "${base}/" OUTPUT_VARIABLE paths)
    add_custom_command(OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DBASE=${base}"
                "-DFILES=${ARGN}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${paths} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()

# gloam_shaders(TARGET FUNCTION shader...) embeds each shader's SPIR-V under its source name.
function(gloam_shaders target function)
    set(base "${CMAKE_CURRENT_BINARY_DIR}/spirv")
    # glslc does not escape spaces in its dependency files, so it is never shown the checkout's path.
    file(RELATIVE_PATH includes "${CMAKE_CURRENT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}/src")
    file(RELATIVE_PATH sources "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    foreach(shader IN LISTS ARGN)
        get_filename_component(folder "${base}/${shader}" DIRECTORY)
        file(MAKE_DIRECTORY "${folder}")
        add_custom_command(OUTPUT "${base}/${shader}"
            COMMAND Vulkan::glslc -O -Werror --target-env=vulkan1.2 -I "${includes}"
                    -MD -MF "${base}/${shader}.d" -MT "spirv/${shader}" -o "${base}/${shader}"
                    "${sources}/${shader}"
            DEPENDS "${shader}"
            DEPFILE "${base}/${shader}.d"
            VERBATIM)
    endforeach()
    gloam_embed(${target} ${function} "${base}" ${ARGN})
endfunction()
