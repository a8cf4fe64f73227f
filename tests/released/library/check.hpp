// The one assertion of these programs, which may need nothing but the installed libraries.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <source_location>

inline void check(bool holds, std::source_location where = std::source_location::current()) {
    if (holds) return;

    std::fprintf(stderr, "%s:%u: the release gave another answer\n", where.file_name(),
                 where.line());
    std::exit(EXIT_FAILURE);
}
