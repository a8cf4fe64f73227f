file(GLOB subcommands CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)

sebaris_program(sebaris-server
    SOURCES ${subcommands} admin backups command_line runtime
    LINK
        sebaris::features sebaris::store Boost::url CLI11::CLI11 nlohmann_json::nlohmann_json
        spdlog::spdlog PkgConfig::sodium PkgConfig::utf8proc Threads::Threads)
target_include_directories(sebaris-server PRIVATE .)

# This allocator makes a move cheaper (docs/load.md). A sanitizer needs its own.
find_library(MIMALLOC_LIBRARY mimalloc)
if(MIMALLOC_LIBRARY AND NOT SEBARIS_SANITIZE AND NOT SEBARIS_FUZZ)
    target_link_libraries(sebaris-server PRIVATE "${MIMALLOC_LIBRARY}")
endif()
