// The text of every phrase in every language, which phrases.cmake compiles in from translations/.
#pragma once

#include <span>
#include <string_view>

namespace sebaris::cli {

struct CatalogueEntry {
    std::string_view key;
    /// In ICU's MessageFormat.
    std::string_view pattern;
};

struct Translation {
    /// The name of the language's folder, in lower case.
    std::string_view code;
    /// Sorted by key.
    std::span<const CatalogueEntry> entries;
};

/// English comes first.
std::span<const Translation> catalogue();

}  // namespace sebaris::cli
