#include "refusals.hpp"

namespace sebaris::api {

// NOLINTNEXTLINE(readability-function-size): a table, which the compiler checks to be whole.
Wording wording_of(domain::Refusal refusal) {
    using enum domain::Refusal;

    switch (refusal) {
        case unauthorized:
            return {401, "unauthorized",
                    "The token is missing, has expired or has ended. Log in again."};
        case no_hello: return {401, "unauthorized", "Say hello first."};
        case bad_credentials: return {401, "bad_credentials", "The name or the password is wrong."};
        case wrong_password: return {403, "wrong_password", "That is not the account's password."};
        case invalid_name:
            return {422, "invalid_name", "A name is 2 to 20 ASCII letters, digits, _ or -."};
        case weak_password: return {422, "weak_password", "A password is 8 to 256 characters."};
        case name_taken: return {409, "name_taken", "Someone has that name already."};
        case invalid_label:
            return {422, "invalid_label", "A label is one line of 1 to 60 characters."};
        case login_required:
            return {403, "login_required", "A personal token cannot manage the account. Log in."};
        case account_required:
            return {403, "account_required", "That takes an account, not a guest."};
        case no_such_player: return {404, "no_such_player", "No player has that name."};
        case no_such_token: return {404, "not_found", "You have no token with that id."};
        case oneself: return {403, "not_allowed", "That takes another player, not yourself."};
        case blocked: return {403, "blocked", "One of you has blocked the other."};
        case too_many_tokens:
            return {409, "limit_reached", "You have too many tokens. Revoke one first."};
        case too_many_blocks: return {409, "limit_reached", "You have blocked too many players."};
        case banned: return {403, "banned", "The host has banned this account."};
        case registration_closed:
            return {403, "registration_closed", "This server takes no new accounts."};
        case invite_required:
            return {403, "invite_required",
                    "This server takes new accounts by invitation. Ask its host for a code."};
        case bad_invite: return {403, "bad_invite", "That code is unknown, used up or expired."};
        case bad_clock:
            return {
                400, "bad_message",
                R"("clock" must have initial_s from 15 to 10800 and increment_s from 0 to 180.)"};
        case bad_key: return {400, "bad_message", R"("key" must be 1 to 64 bytes of text.)"};
        case level_not_hosted:
            return {400, "bad_message",
                    "The server plays easy, normal and expert; master is for devices."};
        case rated_computer:
            return {403, "not_allowed", "A game against the computer cannot be rated."};
        case no_such_game: return {404, "no_such_game", "No game has that id."};
        case no_such_seek: return {404, "no_such_seek", "That seek has been taken or withdrawn."};
        case game_full: return {409, "game_full", "The game has no seat free for you."};
        case too_many_games: return {409, "limit_reached", "You have too many unfinished games."};
        case too_many_challenges:
            return {409, "limit_reached", "That player has too many challenges waiting."};
        case too_many_seeks: return {409, "limit_reached", "You have too many seeks open."};
        case too_many_watched: return {409, "limit_reached", "This socket follows too many games."};
        case not_followed: return {409, "not_allowed", "This socket does not follow that game."};
        case not_a_player: return {403, "not_a_player", "You are not playing in that game."};
        case not_started: return {409, "not_started", "The game has no opponent yet."};
        case not_your_turn: return {409, "not_your_turn", "It is your opponent's turn."};
        case stale_ply:
            return {409, "stale_ply", "The move is for another position than the game's."};
        case not_a_move:
            return {400, "bad_message", R"("at" must be a point such as "h8", or "pass".)"};
        case off_board:
            return {422, "off_board", "That point is off the board, which is a1 to o15."};
        case occupied: return {422, "occupied", "That point has a stone on it."};
        case forbidden_point: return {422, "forbidden_point", "Renju forbids that point to Black."};
        case pass_not_allowed:
            return {422, "pass_not_allowed", "Only Renju allows a pass, and not in the opening."};
        case must_choose: return {422, "must_choose", "Swap2 waits for a choice, not a stone."};
        case choice_not_allowed:
            return {422, "choice_not_allowed", "That choice cannot be made now."};
        case game_over: return {409, "game_over", "The game is over."};
        case too_late_to_abort:
            return {409, "too_late_to_abort",
                    "The game is under way. You can resign or offer a draw."};
        case too_early_to_claim:
            return {409, "too_early_to_claim", "Your opponent has not been away for long enough."};
        case no_such_offer: return {404, "no_such_offer", "No such offer stands."};
        case offer_too_soon:
            return {429, "rate_limited",
                    "You have made that offer too lately, or too often in this game."};
        case offer_to_computer: return {403, "not_allowed", "The computer takes no offers."};
        case not_an_offer:
            return {400, "bad_message", R"("what" must be one of draw, takeback, rematch.)"};
        case nothing_to_take_back:
            return {409, "not_allowed", "You have no move that can be taken back."};
        case no_rematch_yet:
            return {409, "not_allowed", "A rematch can be offered once the game is over."};
        case opponent_moved_on:
            return {409, "not_allowed", "Your opponent has begun another game."};
        case bad_chat:
            return {400, "bad_message", R"("text" must be one line of 1 to 300 characters.)"};
        case chat_off: return {403, "chat_off", "The host has turned chat off."};
        case illegal_game:
            return {422, "illegal_game",
                    "The moves are not a legal game of freestyle on 15 by 15."};
        case not_a_win:
            return {422, "not_a_win", "The moves do not end with five in a row for that colour."};
        case unknown_edition:
            return {422, "unknown_edition",
                    "This server cannot replay that edition. Keep the win for later."};
        case no_such_result: return {404, "not_found", "No result has that id."};
        case too_many_results:
            return {429, "rate_limited", "Too many of your wins are waiting to be replayed."};
        case internal: return {500, "internal", "The server failed. Its log has the cause."};
        case busy: break;
    }
    return {503, "busy", "The server cannot do that now. Try again in a moment."};
}

std::string too_often(const Rate& rate, std::chrono::milliseconds wait) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait).count();
    return "Over the limit on " + std::string(rate.name) + ". Try again in " +
           std::to_string(seconds) + " s.";
}

}  // namespace sebaris::api
