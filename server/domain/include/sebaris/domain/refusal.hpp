// Why a match refuses a command, or a win is no win. The features give each a code and a sentence.
#pragma once

#include <cstdint>

namespace sebaris::domain {

enum class Refusal : std::uint8_t {
    // Playing
    game_full,
    not_a_player,
    not_started,
    not_your_turn,
    stale_ply,
    off_board,
    occupied,
    forbidden_point,
    pass_not_allowed,
    must_choose,
    choice_not_allowed,
    step_missing,
    outside_square,
    wrong_count,
    symmetric_points,
    not_proposed,
    game_over,
    too_late_to_abort,
    too_early_to_claim,
    claim_in_slow_game,
    binding_game,

    // Offers
    no_such_offer,
    offer_needs_move,
    offers_used_up,
    takebacks_used_up,
    rematch_closed,
    offer_to_computer,
    nothing_to_take_back,
    no_rematch_yet,

    // Wins over the computer
    illegal_game,
    not_a_win,
};

}  // namespace sebaris::domain
