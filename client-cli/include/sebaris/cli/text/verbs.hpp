// The words that a player types in place of a point.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sebaris/rules/names.hpp"

namespace sebaris::cli {

/// Each `Choice` of an opening has a verb of the same name.
enum class Verb : std::uint8_t {
    yes,
    no,
    quit,
    back,
    help,
    board,
    next,
    previous,
    undo,
    resign,
    again,
    hint,
    review,
    pass,
    black,
    white,
    place_two,
    keep,
    swap,
    declare,
    propose,
    pick,
    abort,
    claim,
    draw,
    takeback,
    rematch,
    accept,
    decline,
    withdraw,
    say,
    mute,
    unmute,
    block,
    report,
};
Names names_of(Verb);

constexpr bool takes_text(Verb verb) {
    return verb == Verb::say || verb == Verb::report || verb == Verb::declare ||
           verb == Verb::propose || verb == Verb::pick;
}

/// In the player's language.
std::string word_for(Verb verb);

struct TypedCommand {
    Verb verb;
    /// What followed a verb that takes text.
    std::string text;

    friend bool operator==(const TypedCommand&, const TypedCommand&) = default;
};

/// Understands every language, the chosen one first, and either case of ASCII letters.
std::optional<TypedCommand> parse_command(std::string_view typed);

}  // namespace sebaris::cli
