# Each folder here is a feature, and is found without being named. README.md says what it holds.
sebaris_library(protocol
    SOURCES core/src
    PUBLIC sebaris::rules Boost::headers
    PRIVATE nlohmann_json::nlohmann_json)

file(GLOB feature_includes CONFIGURE_DEPENDS */include)
target_include_directories(sebaris_protocol PUBLIC ${feature_includes})

# Every part of the descriptions, as the members of one JSON object.
file(GLOB parts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts})

set(members "")
set(comma "")
foreach(part IN LISTS parts)
    file(READ "${part}" content)
    string(JSON unused ERROR_VARIABLE fault TYPE "${content}")
    if(fault)
        message(FATAL_ERROR "${CMAKE_CURRENT_SOURCE_DIR}/${part} is not JSON: ${fault}")
    endif()

    string(REGEX REPLACE "\n *" "" content "${content}")
    string(APPEND members "${comma}\"${part}\":${content}")
    set(comma ",")
endforeach()

file(CONFIGURE OUTPUT description_parts.json CONTENT "{@members@}" @ONLY)
sebaris_embed(sebaris_protocol "${CMAKE_CURRENT_BINARY_DIR}/description_parts.json"
    sebaris::protocol::description_parts)

if(SEBARIS_TESTS)
    add_subdirectory(tools)
endif()
