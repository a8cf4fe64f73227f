# sebaris_generate_phrases(FOLDER GENERATED) turns the terminal's share of the catalogue in FOLDER
# into C++. It runs while configuring, so that no tool is built for this machine. GENERATED gets:
#   sebaris/cli/phrases/NAME.hpp       a function for each phrase of the English NAME.json
#   sebaris/cli/phrases/families.hpp   for_FAMILY(member), for the keys that are FAMILY.member
#   catalogue.cpp                      every language's text
# Only a file whose content changes is written, so new wording recompiles just the last.

# Sets OUT to the names of the blanks in an ICU message, in order. Braces open a blank and a branch
# by turns, as in `{count, plural, one {a game} other {# games}}`.
function(sebaris_blanks_in out text where)
    string(REGEX REPLACE "''|'[{}][^']*'" "" unquoted "${text}")
    string(REGEX MATCHALL "{ *[A-Za-z0-9_]*|}" braces "${unquoted}")

    set(blanks "")
    set(depth 0)
    foreach(brace IN LISTS braces)
        if(brace STREQUAL "}")
            math(EXPR depth "${depth} - 1")
            continue()
        endif()

        math(EXPR depth "${depth} + 1")
        if(depth MATCHES "[02468]$")
            continue()
        elseif(NOT brace MATCHES "^{ *([a-z][A-Za-z0-9_]*)$")
            message(FATAL_ERROR "${where} has a blank with no name.")
        endif()
        list(APPEND blanks "${CMAKE_MATCH_1}")
    endforeach()

    if(NOT depth EQUAL 0)
        message(FATAL_ERROR "${where} has braces that do not match.")
    endif()
    list(REMOVE_DUPLICATES blanks)
    set(${out} "${blanks}" PARENT_SCOPE)
endfunction()

# Reads one language. Sets LANGUAGE.keys, and LANGUAGE/KEY/text, /blanks and /file for each key.
function(sebaris_read_language folder language)
    file(GLOB files CONFIGURE_DEPENDS
        "${folder}/${language}/common.json" "${folder}/${language}/terminal/*.json")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})

    set(keys "")
    foreach(file IN LISTS files)
        file(READ "${file}" json)
        string(JSON count ERROR_VARIABLE error LENGTH "${json}")
        if(error)
            message(FATAL_ERROR "${file} is not JSON: ${error}")
        endif()

        get_filename_component(name "${file}" NAME_WE)
        while(count GREATER 0)
            math(EXPR count "${count} - 1")
            string(JSON key MEMBER "${json}" ${count})
            string(JSON text GET "${json}" "${key}")
            if(key IN_LIST keys)
                message(FATAL_ERROR "${file}: \"${key}\" is in another file too.")
            elseif(text STREQUAL "")
                continue() # Translators' tools write this for a phrase that is not translated yet.
            endif()

            sebaris_blanks_in(blanks "${text}" "${file}: \"${key}\"")
            list(APPEND keys "${key}")
            set(${language}/${key}/text "${text}" PARENT_SCOPE)
            set(${language}/${key}/blanks "${blanks}" PARENT_SCOPE)
            set(${language}/${key}/file "${name}" PARENT_SCOPE)
        endwhile()
    endforeach()

    list(SORT keys)
    set(${language}.keys "${keys}" PARENT_SCOPE)
endfunction()

# Fails unless a language has only English's phrases and blanks, and Malay all of them.
function(sebaris_check_language language)
    set(missing ${en.keys})
    list(REMOVE_ITEM missing ${${language}.keys})
    if(missing AND language STREQUAL "ms")
        list(JOIN missing ", " missing)
        message(FATAL_ERROR "translations/${language} lacks: ${missing}")
    endif()

    foreach(key IN LISTS ${language}.keys)
        if(NOT DEFINED en/${key}/text)
            message(FATAL_ERROR "translations/${language} has \"${key}\", which English lacks.")
        endif()

        set(wanted "${en/${key}/blanks}")
        set(found "${${language}/${key}/blanks}")
        list(SORT wanted)
        list(SORT found)
        if(NOT found STREQUAL wanted)
            message(FATAL_ERROR "translations/${language}: \"${key}\" has the blanks (${found}), "
                "and English has (${wanted}).")
        endif()
    endforeach()
endfunction()

# Sets OUT to a key's name in C++: `player.computerAt` is `player_computer_at`.
function(sebaris_cpp_name out key)
    string(REGEX REPLACE "([A-Z])" "_\\1" name "${key}")
    string(TOLOWER "${name}" name)
    string(MAKE_C_IDENTIFIER "${name}" name)
    set(${out} "${name}" PARENT_SCOPE)
endfunction()

# Appends to CODE a function that formats KEY. One blank is its argument, and several are the fields
# of a struct, which the caller names. A family's function takes the member first.
function(sebaris_append_function code name key blanks is_family)
    set(struct "")
    set(parameters "")
    set(call "format_phrase(\"${key}\"")
    if(is_family)
        set(parameters "std::string_view member")
        set(call "format_member(\"${key}\", member")
    endif()

    list(LENGTH blanks count)
    if(count EQUAL 1)
        list(APPEND parameters "Filling filling")
        set(blanks "{\"${blanks}\", filling}")
    elseif(count GREATER 1)
        list(TRANSFORM blanks REPLACE ".+" "Filling \\0" OUTPUT_VARIABLE fields)
        set(struct "struct ${name}_blanks { ${fields}; };\n")
        list(APPEND parameters "const ${name}_blanks& blanks")
        list(TRANSFORM blanks REPLACE ".+" "{\"\\0\", blanks.\\0}")
    endif()

    list(JOIN parameters ", " parameters)
    list(JOIN blanks ", " blanks)
    set(${code} "${${code}}${struct}inline std::string ${name}(${parameters}) {
    return ${call}, {${blanks}});
}\n" PARENT_SCOPE)
endfunction()

function(sebaris_write_phrase_headers folder)
    set(headers families)
    foreach(key IN LISTS en.keys)
        set(header "${en/${key}/file}")
        list(APPEND headers "${header}")
        sebaris_cpp_name(name "${key}")
        sebaris_append_function(${header}/code "${name}" "${key}" "${en/${key}/blanks}" FALSE)

        if(key MATCHES "^([^.]+)\\.")
            list(APPEND families "${CMAKE_MATCH_1}")
            list(APPEND ${CMAKE_MATCH_1}/blanks ${en/${key}/blanks})
        endif()
    endforeach()

    list(REMOVE_DUPLICATES families)
    foreach(family IN LISTS families)
        list(REMOVE_DUPLICATES ${family}/blanks)
        sebaris_cpp_name(name "for_${family}")
        sebaris_append_function(families/code "${name}" "${family}" "${${family}/blanks}" TRUE)
    endforeach()

    list(REMOVE_DUPLICATES headers)
    foreach(header IN LISTS headers)
        set(code "${${header}/code}")
        file(CONFIGURE OUTPUT "${folder}/${header}.hpp" @ONLY CONTENT [[
// Generated from translations/en.
#pragma once

#include "sebaris/cli/text/phrase.hpp"

namespace sebaris::cli::phrase {

@code@
}
]])
    endforeach()
endfunction()

function(sebaris_write_catalogue file languages)
    foreach(language IN LISTS languages)
        string(TOLOWER "${language}" code)
        string(MAKE_C_IDENTIFIER "in_${code}" array)
        string(APPEND translations "        {\"${code}\", ${array}},\n")

        string(APPEND arrays "    static constexpr CatalogueEntry ${array}[] = {\n")
        foreach(key IN LISTS ${language}.keys)
            set(text "${${language}/${key}/text}")
            string(APPEND arrays "        {\"${key}\", R\"phrase(${text})phrase\"},\n")
        endforeach()
        string(APPEND arrays "    };\n")
    endforeach()

    file(CONFIGURE OUTPUT "${file}" @ONLY CONTENT [[
// Generated from translations/.
#include "sebaris/cli/text/catalogue.hpp"

std::span<const sebaris::cli::Translation> sebaris::cli::catalogue() {
@arrays@
    static constexpr Translation translations[] = {
@translations@    };
    return translations;
}
]])
endfunction()

function(sebaris_generate_phrases folder generated)
    file(GLOB others CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*/common.json")
    list(TRANSFORM others REPLACE "/common.json$" "")
    set(languages en ms ${others})
    list(REMOVE_DUPLICATES languages)

    foreach(language IN LISTS languages)
        sebaris_read_language("${folder}" ${language})
        sebaris_check_language(${language})
        if(NOT "language.name" IN_LIST ${language}.keys)
            message(FATAL_ERROR "translations/${language}/common.json lacks \"language.name\".")
        endif()
    endforeach()

    sebaris_write_phrase_headers("${generated}/sebaris/cli/phrases")
    sebaris_write_catalogue("${generated}/catalogue.cpp" "${languages}")
endfunction()
