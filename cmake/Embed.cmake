# sebaris_embed(TARGET FILE FUNCTION) compiles FILE into TARGET, as `std::string_view FUNCTION()`.
# FUNCTION includes its namespace. No tool is built for this machine, so cross-compiling works.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(sebaris_embed target file function)
        get_filename_component(input "${file}" ABSOLUTE)
        string(MAKE_C_IDENTIFIER "${function}" name)
        set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp")

        add_custom_command(
            OUTPUT "${output}"
            COMMAND "${CMAKE_COMMAND}" "-DINPUT=${input}" "-DOUTPUT=${output}"
                "-DFUNCTION=${function}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            DEPENDS "${input}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            VERBATIM)
        target_sources(${target} PRIVATE "${output}")
    endfunction()
    return()
endif()

file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
string(REGEX MATCH "^(.*)::([^:]*)$" unused "${FUNCTION}")

file(WRITE "${OUTPUT}" "#include <string_view>

namespace ${CMAKE_MATCH_1} {

std::string_view ${CMAKE_MATCH_2}() {
    static const unsigned char bytes[] = {${bytes}};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes};
}

}
")
