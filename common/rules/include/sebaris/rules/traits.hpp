// What sets each rule and each opening apart. Code asks these, and never which one it has.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "sebaris/rules/terms.hpp"

namespace sebaris {

/// What a rule asks of one colour.
struct ColorTraits {
    /// Whether six or more in a line wins. Exactly five always does.
    bool overline_wins = false;
    /// Whether the points on which `renju_foul` finds a foul are forbidden.
    bool has_fouls = false;
};

struct RuleTraits {
    std::string_view name;
    ColorTraits black;
    ColorTraits white;
    /// Whether a player may pass once the opening is over. Two passes in a row are a draw.
    bool allows_passes = false;
    /// The lowest version of the protocol whose clients may be told of this rule.
    int first_protocol = 1;

    constexpr ColorTraits of(Color color) const { return color == Color::black ? black : white; }
    /// Whether either colour has forbidden points.
    constexpr bool has_fouls() const { return black.has_fouls || white.has_fouls; }
};

/// One row for each `Rule`, in the order of its values.
inline constexpr auto rule_traits = std::to_array<RuleTraits>({
    {.name = "freestyle",
     .black = {.overline_wins = true},
     .white = {.overline_wins = true},
     .allows_passes = false},
    {.name = "standard",
     .black = {.overline_wins = false},
     .white = {.overline_wins = false},
     .allows_passes = false},
    {.name = "renju",
     .black = {.overline_wins = false, .has_fouls = true},
     .white = {.overline_wins = true},
     .allows_passes = true},
});

constexpr const RuleTraits& traits_of(Rule rule) {
    return rule_traits[static_cast<std::size_t>(rule)];
}

struct OpeningTraits {
    std::string_view name;
    /// Whether the players choose colours, so that the first seat may end up with White.
    bool chooses_colors = false;
    /// The one rule that the opening goes with, unless it goes with all.
    std::optional<Rule> only_rule;
    /// Nobody passes until this many stones are down, even if the opening is over sooner.
    std::size_t stones_before_passes = 0;
    /// The lowest version of the protocol whose clients may be told of this opening.
    int first_protocol = 1;

    constexpr bool goes_with(Rule rule) const { return only_rule.value_or(rule) == rule; }
};

const OpeningTraits& traits_of(Opening opening);

}  // namespace sebaris
