find_program(SEBARIS_NODE NAMES node nodejs)
find_program(SEBARIS_NPM NAMES npm)
if(NOT SEBARIS_NODE OR NOT SEBARIS_NPM)
    message(WARNING "The end-to-end tests need Node.js and npm, and will fail without them")
endif()

add_test(NAME end-to-end.packages
    COMMAND "${SEBARIS_NPM}" install --no-save --no-audit --no-fund --prefer-offline
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(end-to-end.packages PROPERTIES
    LABELS end-to-end FIXTURES_SETUP end-to-end-packages TIMEOUT 900)

file(GLOB topics CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.test.js)
foreach(file IN LISTS topics)
    string(REPLACE ".test.js" "" topic "${file}")
    add_test(NAME end-to-end.${topic}
        COMMAND "${SEBARIS_NODE}" --test-reporter=spec "${file}"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(end-to-end.${topic} PROPERTIES
        LABELS end-to-end FIXTURES_REQUIRED end-to-end-packages TIMEOUT 900
        ENVIRONMENT "SEBARIS_BIN=${PROJECT_BINARY_DIR}/bin")
endforeach()
