// What players decide in an opening, besides where their stones go.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sebaris/rules/point.hpp"
#include "sebaris/rules/terms.hpp"

namespace sebaris {

/// How many fifth stones Black's player will have to propose.
struct Declaration {
    int count = 1;

    friend bool operator==(const Declaration&, const Declaration&) = default;
};

/// Points for Black's fifth stone, of which White's player picks one.
struct Proposal {
    std::vector<Point> points;

    friend bool operator==(const Proposal&, const Proposal&) = default;
};

/// Anything that a game can wait for. All but a `Move` are decisions.
using GameAction = std::variant<Move, Choice, Declaration, Proposal>;

/// All of a game's decisions. With its moves they say all that was done, since the opening says
/// when each fell due.
struct Decisions {
    std::vector<Choice> choices;
    std::optional<int> declared;
    /// In the proposer's order. They stay after one has been picked.
    std::vector<Point> proposed;

    std::size_t size() const {
        return choices.size() + (declared ? 1 : 0) + (proposed.empty() ? 0 : 1);
    }

    friend bool operator==(const Decisions&, const Decisions&) = default;
};

/// `h8`, `pass`, `white`, `3` or `g7g8g9`.
std::string to_string(const GameAction& action);

/// `white,black,3,g7g8g9`: the choices, then the count and the points if there are any.
std::string to_string(const Decisions& decisions);
std::optional<Decisions> parse_decisions(std::string_view text);

}  // namespace sebaris
