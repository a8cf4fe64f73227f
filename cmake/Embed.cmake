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
        set_source_files_properties("${output}" PROPERTIES
            COMPILE_OPTIONS $<$<CXX_COMPILER_ID:AppleClang,Clang,GNU>:-Wno-overlength-strings>)
    endfunction()
    return()
endif()

# The bytes become a string literal, which a compiler reads many times faster than an array of
# numbers, and in far less memory. Some compilers limit the length of each of its pieces.
set(bytes_per_piece 2048)

file(SIZE "${INPUT}" size)
string(REGEX MATCH "^(.*)::([^:]*)$" unused "${FUNCTION}")
file(WRITE "${OUTPUT}" "#include <string_view>

namespace ${CMAKE_MATCH_1} {

std::string_view ${CMAKE_MATCH_2}() {
    return {
")

foreach(offset RANGE 0 ${size} ${bytes_per_piece})
    file(READ "${INPUT}" hex OFFSET ${offset} LIMIT ${bytes_per_piece} HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" piece "${hex}")
    file(APPEND "${OUTPUT}" "\"${piece}\"\n")
endforeach()

file(APPEND "${OUTPUT}" ", ${size}};\n}\n\n}\n")
