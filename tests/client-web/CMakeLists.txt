# The tests themselves are in client-web/tests, beside the packages that they import. They start
# the server as the end-to-end tests do, and so need `npm ci` in tests/end-to-end.
if(NOT SEBARIS_WEB)
    return()
endif()

set(app "${PROJECT_SOURCE_DIR}/client-web")

add_test(NAME browser.types COMMAND "${SEBARIS_NPM}" run typecheck WORKING_DIRECTORY "${app}")
set_tests_properties(browser.types PROPERTIES LABELS browser TIMEOUT 900)

file(GLOB topics CONFIGURE_DEPENDS RELATIVE "${app}/tests" "${app}/tests/*.spec.js")
foreach(file IN LISTS topics)
    string(REPLACE ".spec.js" "" topic "${file}")
    add_test(NAME browser.${topic}
        COMMAND "${SEBARIS_NPM}" test -- "tests/${file}"
            --output "${CMAKE_CURRENT_BINARY_DIR}/${topic}"
        WORKING_DIRECTORY "${app}")
    set_tests_properties(browser.${topic} PROPERTIES
        LABELS browser RESOURCE_LOCK chromium TIMEOUT 1800
        ENVIRONMENT "SEBARIS_BIN=${PROJECT_BINARY_DIR}/bin")
endforeach()
