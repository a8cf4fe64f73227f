# sebaris_write_headings(TRANSLATIONS HEADER) turns each language's server/progress.json into C++.
# English and Malay must have every heading. Another language has English where it lacks one.
function(sebaris_write_headings translations header)
    # In the order of the cells in src/api/progress_routes.cpp.
    set(keys realName login lessons puzzles puzzleRating ladder practiceWins practiceLosses
        practiceDraws wins losses draws points lastSeen)

    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${translations}"
        "${translations}/*/server/progress.json")
    list(TRANSFORM files REPLACE "/.*" "" OUTPUT_VARIABLE found)
    set(languages en ms ${found})
    list(REMOVE_DUPLICATES languages)

    foreach(language IN LISTS languages)
        set(file "${translations}/${language}/server/progress.json")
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

    file(CONFIGURE OUTPUT "${header}" @ONLY CONTENT [[
// Generated from translations/.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace sebaris::server::clubs {

inline const std::map<std::string, std::vector<std::string>> progress_headings{
@rows@};

}
]])
endfunction()
