// The forms that set up a game. Each gives nothing if the player backs out.
#pragma once

#include "screens/online/pairing.hpp"

namespace sebaris::cli {

std::optional<LocalGame> set_up_computer_game(Console& console);
std::optional<LocalGame> set_up_game_against(Console& console, learn::Rival rival);
std::optional<LocalGame> set_up_two_players(Console& console);

struct WishForm {
    std::string title;
    bool offers_color = true;
    bool offers_rating = true;
    bool offers_days = true;
};

std::optional<GameWish> set_up_online_game(Console& console, const WishForm& form);

}  // namespace sebaris::cli
