sebaris_test(cli LINK sebaris::cli sebaris::records ICU::i18n ICU::uc)

# The library with a small catalogue of six languages in place of the real one.
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
sebaris_generate_phrases("${CMAKE_CURRENT_SOURCE_DIR}/languages" "${generated}")
sebaris_test(cli_languages SOURCES languages "${generated}/catalogue.cpp" LINK sebaris::cli)

# These drive the real program, with the harness in tests/end-to-end. They need tmux and openssl.
file(GLOB topics CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.test.js)
foreach(file IN LISTS topics)
    string(REPLACE ".test.js" "" topic "${file}")
    sebaris_node_test(terminal.${topic} end-to-end "${file}")
endforeach()
