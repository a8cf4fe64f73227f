// The process's environment variables.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace sebaris::cli {

/// An empty variable counts as unset.
inline std::optional<std::string> environment(const char* name) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the client never changes its environment.
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

/// The locale asked for in a category such as `LC_CTYPE`, by POSIX's order of precedence.
inline std::string locale_for(const char* category) {
    for (const char* name : {"LC_ALL", category, "LANG"}) {
        if (const auto value = environment(name)) return *value;
    }
    return "C";
}

}  // namespace sebaris::cli
