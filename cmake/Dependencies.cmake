# The libraries that the server and the terminal client need. scripts/build installs them.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(ICU 67 REQUIRED COMPONENTS i18n uc)
find_package(Iconv REQUIRED)
find_package(nlohmann_json 3.11 CONFIG REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(SQLite3 3.37 REQUIRED)

# libcsv has neither a CMake package nor a file for pkg-config.
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

# Only LEMON's templates are used, and its own package would link a solver too.
find_path(LEMON_INCLUDE_DIR lemon/matching.h REQUIRED)

pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# ncurses asks for wide characters with _XOPEN_SOURCE, which precompiled headers cannot follow.
set_target_properties(PkgConfig::ncursesw PROPERTIES INTERFACE_COMPILE_OPTIONS -DNCURSES_WIDECHAR=1)
