// Fills in the catalogue's phrases. Callers use the functions in sebaris/cli/phrases/, which
// phrases.cmake generates, so that a wrong key or a missing blank does not compile.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>

#include "sebaris/cli/text/language.hpp"

namespace sebaris::cli {

/// What goes in a blank: text, which is never read as a pattern, or a number, which can choose a
/// plural. It has no default, so none can be left out. Like a view, it does not own its text.
struct Filling {
    // NOLINTBEGIN(google-explicit-constructor): callers pass plain text and numbers.
    Filling(const std::convertible_to<std::string_view> auto& text)
        : value(std::string_view(text)) {}
    Filling(std::integral auto number) : value(static_cast<std::int64_t>(number)) {}
    // NOLINTEND(google-explicit-constructor)

    std::variant<std::string_view, std::int64_t> value;
};

struct Blank {
    std::string_view name;
    Filling filling;
};

using Blanks = std::initializer_list<Blank>;

/// In English where `wanted` lacks the phrase or its pattern is broken. None for an unknown key.
std::optional<std::string> phrase_in(Language wanted, std::string_view key, Blanks blanks = {});

/// In the current language.
std::string format_phrase(std::string_view key, Blanks blanks);

/// The phrase `family.member`, or just `member` if there is none, as for a newer server's code.
std::string format_member(std::string_view family, std::string_view member, Blanks blanks);

}  // namespace sebaris::cli
