// Every reason for which the server says no. The API gives each a code and a sentence.
#pragma once

#include <cstdint>

namespace sebaris::domain {

enum class Refusal : std::uint8_t {
    // Accounts
    unauthorized,
    no_hello,
    bad_credentials,
    wrong_password,
    invalid_name,
    weak_password,
    name_taken,
    invalid_label,
    login_required,
    account_required,
    no_such_player,
    no_such_token,
    oneself,
    blocked,
    too_many_tokens,
    too_many_blocks,
    banned,
    registration_closed,
    invite_required,
    bad_invite,

    // Finding a game
    bad_clock,
    bad_key,
    level_not_hosted,
    rated_computer,
    no_such_game,
    no_such_seek,
    game_full,
    too_many_games,
    too_many_challenges,
    too_many_seeks,
    too_many_watched,
    not_followed,

    // Playing
    not_a_player,
    not_started,
    not_your_turn,
    stale_ply,
    not_a_move,
    off_board,
    occupied,
    forbidden_point,
    pass_not_allowed,
    must_choose,
    choice_not_allowed,
    game_over,
    too_late_to_abort,
    too_early_to_claim,

    // At the table
    no_such_offer,
    offer_too_soon,
    offer_to_computer,
    not_an_offer,
    nothing_to_take_back,
    no_rematch_yet,
    opponent_moved_on,
    bad_chat,
    chat_off,

    // Points
    illegal_game,
    not_a_win,
    unknown_edition,
    no_such_result,
    too_many_results,

    busy,
    internal,
};

}  // namespace sebaris::domain
