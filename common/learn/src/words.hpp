// Reading the one-line texts in which puzzles and progress are kept.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

namespace sebaris::learn {

/// Takes what comes before the next `separator`, and the separator, off the front of `text`.
inline std::string_view take(std::string_view& text, char separator = ' ') {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// Nothing unless the whole word is a number.
template <typename Number = int>
std::optional<Number> number_in(std::string_view word) {
    Number number = 0;
    const char* const end = word.data() + word.size();
    // NOLINTNEXTLINE(*-stringview-data-usage): the end is given.
    const auto [rest, error] = std::from_chars(word.data(), end, number);
    if (error != std::errc() || rest != end) return std::nullopt;
    return number;
}

}  // namespace sebaris::learn
