#include "sebaris/rules/names.hpp"

#include <algorithm>
#include <array>

#include "sebaris/rules/game.hpp"

namespace sebaris {

Names names_of(Color /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"black", "white"});
    return names;
}

Names names_of(Rule /*unused*/) {
    static constexpr auto names = [] {
        std::array<std::string_view, rule_traits.size()> all;
        std::ranges::transform(rule_traits, all.begin(), &RuleTraits::name);
        return all;
    }();
    return names;
}

Names names_of(Phase /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"play", "place_three", "choose", "place_two", "choose_again", "place", "swap",
         "swap_or_propose", "declare", "propose", "pick"});
    return names;
}

Names names_of(Choice /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"black", "white", "place_two"});
    return names;
}

Names names_of(Level /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"easy", "normal", "expert", "master"});
    return names;
}

Names names_of(Illegal /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"game_over", "off_board", "occupied", "forbidden_point", "pass_not_allowed", "must_choose",
         "choice_not_allowed", "outside_square", "wrong_count", "symmetric_points",
         "not_proposed"});
    return names;
}

Names names_of(Finish /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"five", "full_board", "passes"});
    return names;
}

std::string listed(Names names) {
    std::string text;
    for (const std::string_view name : names) {
        text.append(text.empty() ? "" : ", ").append(name);
    }
    return text;
}

}  // namespace sebaris
