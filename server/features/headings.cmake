# sebaris_write_headings(FEATURE NAME KEY...) turns each language's server/NAME.json into the
# feature's NAME_headings.hpp. English and Malay must have every heading. Another language has
# English where it lacks one.
function(sebaris_write_headings feature name)
    set(keys ${ARGN})
    set(translations "${PROJECT_SOURCE_DIR}/translations")
    set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
    target_include_directories(sebaris_${feature} PRIVATE "${generated}")

    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${translations}"
        "${translations}/*/server/${name}.json")
    list(TRANSFORM files REPLACE "/.*" "" OUTPUT_VARIABLE found)
    set(languages en ms ${found})
    list(REMOVE_DUPLICATES languages)

    foreach(language IN LISTS languages)
        set(file "${translations}/${language}/server/${name}.json")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
        file(READ "${file}" json)

        string(TOLOWER "${language}" tag)
        string(APPEND rows "    {\"${tag}\", {")
        foreach(key IN LISTS keys)
            string(JSON text ERROR_VARIABLE error GET "${json}" ${key})
            if(NOT error AND NOT text STREQUAL "")
                set(${language}/${key} "${text}")
            elseif(language MATCHES "^(en|ms)$")
                message(FATAL_ERROR "${file} lacks: ${key}")
            else()
                set(text "${en/${key}}")
            endif()
            string(APPEND rows "R\"phrase(${text})phrase\", ")
        endforeach()
        string(APPEND rows "}},\n")
    endforeach()

    file(CONFIGURE OUTPUT "${generated}/${name}_headings.hpp" @ONLY CONTENT [[
// Generated from translations/.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace sebaris::server::@feature@ {

inline const std::map<std::string, std::vector<std::string>> @name@_headings{
@rows@};

}
]])
endfunction()
