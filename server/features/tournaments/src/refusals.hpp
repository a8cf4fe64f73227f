// Why something is refused in a tournament.
#pragma once

#include "sebaris/core/refusal.hpp"

namespace sebaris::server::refusal {

constexpr Refusal no_such_tournament{404, "no_such_tournament", "No tournament has that id."};
constexpr Refusal no_such_entrant{404, "no_such_player", "No entrant has that name."};
constexpr Refusal no_such_round{404, "not_found", "That round has not been paired."};
constexpr Refusal no_such_board{404, "not_found", "That round has no such board."};
constexpr Refusal unknown_club{404, "no_such_club", "No club or class has that id."};

constexpr Refusal makers_restricted{403, "not_allowed",
                                    "The host has restricted who makes tournaments."};
constexpr Refusal pupil_as_maker{403, "not_allowed", "A class's teacher makes its tournaments."};
constexpr Refusal muted_as_namer{403, "muted",
                                 "While you are muted, you can name no tournament or entrant."};
constexpr Refusal not_an_organiser{403, "not_allowed", "That is for the tournament's organisers."};
constexpr Refusal outside_the_club{403, "not_allowed", "That is for the members of its club."};
constexpr Refusal pupil_as_entrant{403, "not_allowed",
                                   "A pupil joins only the tournaments of their classes."};
constexpr Refusal was_removed{403, "not_allowed", "The organiser has removed this entrant."};
constexpr Refusal joins_unaided{403, "not_allowed",
                                "Only a class's pupils can be entered. Others join by themselves."};
constexpr Refusal not_for_a_class{403, "not_allowed", R"("whole_class" takes a class.)"};
constexpr Refusal arena_is_online{403, "not_allowed", "An arena has no real boards."};
constexpr Refusal bye_has_no_result{403, "not_allowed", "A bye is not a result to set or change."};
constexpr Refusal not_entered{403, "not_allowed", "That entrant has withdrawn or been removed."};

constexpr Refusal tournament_over{409, "tournament_over", "The tournament is over."};
constexpr Refusal tournament_started{409, "tournament_started", "The tournament has started."};
constexpr Refusal entry_closed{409, "entry_closed", "It is too late to enter this tournament."};
constexpr Refusal round_in_play{409, "round_in_play", "The round still has boards with no result."};
constexpr Refusal not_the_next_round{409, "round_in_play", "That is not the next round."};
constexpr Refusal too_few_players{409, "too_few_players",
                                  "A round takes at least two players who are not paused."};
constexpr Refusal outdated_entrant{
    409, "client_outdated",
    "You are online with a client that cannot play this tournament's games. Update it, or open "
    "its socket with ?protocol=2."};
constexpr Refusal no_bye{409, "no_bye",
                         "A bye is for a coming round of a Swiss, and nobody gets two."};

constexpr Refusal too_many_tournaments{409, "limit_reached",
                                       "You have 20 unfinished tournaments. End one first."};
constexpr Refusal tournament_full{409, "limit_reached",
                                  "A tournament has at most 1,000 players, and a round robin 100."};
constexpr Refusal log_full{409, "limit_reached", "The tournament's log has its 50,000 entries."};
constexpr Refusal too_many_tournaments_watched{409, "limit_reached",
                                               "This socket follows too many tournaments."};

constexpr Refusal invalid_tournament_name{422, "invalid_text",
                                          "A tournament's name is one line of 1 to 60 characters."};
constexpr Refusal invalid_labels{
    422, "invalid_text", R"("without_device" is up to 200 names, each of 1 to 40 characters.)"};
constexpr Refusal weekly_without_hour{400, "bad_request", R"("weekly" takes "starts_at".)"};

}  // namespace sebaris::server::refusal
