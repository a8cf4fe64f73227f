// Why a game, or something done in one, is refused.
#pragma once

#include "sebaris/core/refusal.hpp"
#include "sebaris/domain/refusal.hpp"

namespace sebaris::server {

/// The words for what the rules of a match refuse.
Refusal worded(domain::Refusal reason);

/// The refusal of a rate, for one that counts aborted games.
Refusal for_aborts(Refusal exceeded);

namespace refusal {

constexpr Refusal bad_clock{
    400, "bad_message",
    R"("clock" must have initial_s from 15 to 10800 and increment_s from 0 to 180, )"
    R"(or else only days from 1 to 14.)"};
constexpr Refusal bad_opening{400, "bad_message",
                              R"(That "opening" does not go with that "rule".)"};
constexpr Refusal level_not_hosted{
    400, "bad_message", "The server plays easy, normal and expert; master is for devices."};
constexpr Refusal rated_computer{403, "not_allowed",
                                 "A game against the computer cannot be rated."};
constexpr Refusal no_house_bots{404, "no_such_player", "The host has turned the house bots off."};
constexpr Refusal too_many_games{409, "limit_reached", "You have too many unfinished games."};
constexpr Refusal too_many_slow_games{409, "limit_reached",
                                      "You have too many unfinished slow games."};
constexpr Refusal too_many_challenges{409, "limit_reached",
                                      "That player has too many challenges waiting."};

constexpr Refusal no_such_game{404, "no_such_game", "No game has that id."};
constexpr Refusal client_outdated{
    409, "client_outdated", "That game needs a newer client. Update yours, or reload the page."};
constexpr Refusal too_many_watched{409, "limit_reached", "This socket follows too many games."};
constexpr Refusal not_followed{409, "not_allowed", "This socket does not follow that game."};

constexpr Refusal not_a_move{400, "bad_message",
                             R"("at" must be a point such as "h8", or "pass".)"};
constexpr Refusal not_points{400, "bad_message", R"("points" must be points such as "h8".)"};
constexpr Refusal not_an_offer{400, "bad_message",
                               R"("what" must be one of draw, takeback, rematch.)"};
constexpr Refusal opponent_busy{409, "not_allowed",
                                "That player has begun another game. Try again when it is over.",
                                std::nullopt, "opponent_busy"};

constexpr Refusal bad_chat{400, "bad_message",
                           R"("text" must be one line of 1 to 300 characters.)"};
constexpr Refusal chat_off{403, "chat_off", "The host has turned chat off."};
constexpr Refusal class_chat_off{403, "chat_off", "The teacher has turned the class's chat off.",
                                 std::nullopt, "class"};

constexpr Refusal outside_class{403, "outside_class",
                                "Pupils play and chat only within their class."};

}  // namespace refusal

}  // namespace sebaris::server
