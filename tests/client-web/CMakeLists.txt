# The tests themselves are in client-web/tests, beside the packages that they import. They start
# the server as the end-to-end tests do, and so need `npm ci` in tests/end-to-end.
if(NOT SEBARIS_WEB)
    return()
endif()

set(app "${PROJECT_SOURCE_DIR}/client-web")

# One run of Playwright takes every file, so that each of its two workers starts Chromium only once.
add_test(NAME browser.app
    COMMAND "${SEBARIS_NPM}" test -- --output "${CMAKE_CURRENT_BINARY_DIR}/failures"
    WORKING_DIRECTORY "${app}")
set_tests_properties(browser.app PROPERTIES
    LABELS browser PROCESSORS 2 TIMEOUT 3600 ENVIRONMENT "SEBARIS_BIN=${PROJECT_BINARY_DIR}/bin")

add_test(NAME browser.types COMMAND "${SEBARIS_NPM}" run typecheck WORKING_DIRECTORY "${app}")
set_tests_properties(browser.types PROPERTIES LABELS browser TIMEOUT 900)
