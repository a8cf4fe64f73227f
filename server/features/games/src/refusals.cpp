#include "sebaris/games/refusals.hpp"

namespace sebaris::server {
namespace {

/// Time alone cures none of these, so each says what would.
Refusal too_often(std::string_view reason, std::string_view message) {
    return {.status = 429, .code = "rate_limited", .message = message, .reason = reason};
}

}  // namespace

Refusal worded(domain::Refusal reason) {
    using enum domain::Refusal;

    switch (reason) {
        case game_full: return {409, "game_full", "The game has no seat free for you."};
        case not_a_player: return {403, "not_a_player", "You are not playing in that game."};
        case not_started: return {409, "not_started", "The game has no opponent yet."};
        case not_your_turn: return {409, "not_your_turn", "It is your opponent's turn."};
        case stale_ply: return {409, "stale_ply", "That is for another position than the game's."};
        case off_board:
            return {422, "off_board", "That point is off the board, which is a1 to o15."};
        case occupied: return {422, "occupied", "That point has a stone on it."};
        case forbidden_point: return {422, "forbidden_point", "Renju forbids that point to Black."};
        case pass_not_allowed:
            return {422, "pass_not_allowed", "Only Renju allows a pass, and not in the opening."};
        case must_choose:
            return {422, "must_choose", "The opening waits for a decision, not a stone."};
        case choice_not_allowed:
            return {422, "choice_not_allowed", "That choice cannot be made now."};
        case step_missing: return {400, "bad_message", R"("step" is needed in this opening.)"};
        case outside_square:
            return {422, "outside_square", "That stone must lie within the central square."};
        case wrong_count:
            return {422, "wrong_count",
                    "Declare 1 to 8. Propose as many points as were declared, or 10 in "
                    "Taraguchi-10."};
        case symmetric_points:
            return {422, "symmetric_points", "Two of the points are symmetric, or the same."};
        case not_proposed: return {422, "not_proposed", "Pick one of the proposed points."};
        case game_over: return {409, "game_over", "The game is over."};
        case too_late_to_abort:
            return {409, "too_late_to_abort",
                    "The game is under way. You can resign or offer a draw."};
        case too_early_to_claim:
            return {409, "too_early_to_claim", "Your opponent has not been away for long enough."};
        case claim_in_slow_game:
            return {403, "not_allowed",
                    "A slow game cannot be claimed. It ends when the days run out."};
        case binding_game:
            return {403, "not_allowed",
                    "A tournament's game has no aborts, takebacks or rematches.", std::nullopt,
                    "tournament"};
        case no_such_offer: return {404, "no_such_offer", "No such offer stands."};
        case offer_needs_move:
            return too_often("offer_needs_move",
                             "That was declined. You can ask again after the next move.");
        case offers_used_up:
            return too_often("offers_used_up",
                             "You have asked for that 5 times, the most in one game. "
                             "Your opponent can still offer it.");
        case takebacks_used_up:
            return too_often("takebacks_used_up", "This game has had its 100 takebacks.");
        case rematch_closed:
            return too_often("rematch_closed",
                             "You cannot offer this rematch again. Your opponent can, or you can "
                             "send a challenge.");
        case offer_to_computer: return {403, "not_allowed", "The computer takes no offers."};
        case nothing_to_take_back:
            return {409, "not_allowed", "You have no move that can be taken back."};
        case no_rematch_yet:
            return {409, "not_allowed", "A rematch can be offered once the game is over."};
        case illegal_game:
            return {422, "illegal_game",
                    "The moves are not a legal game of freestyle on 15 by 15."};
        case not_a_win:
            return {422, "not_a_win", "The moves do not end with five in a row for that colour."};
    }
    return refusal::internal;
}

Refusal for_aborts(Refusal exceeded) {
    exceeded.reason = "too_many_aborts";
    return exceeded;
}

}  // namespace sebaris::server
