#include "sebaris/games/sql/seats.hpp"

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/blocks.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/games/refusals.hpp"

namespace sebaris::server::games::sql {
namespace {

bool may_play(Connection& db, PlayerId player) {
    const auto account = accounts::sql::find_account(db, player);
    return account && !account->banned;
}

bool is_full(Connection& db, Sql count, PlayerId player, int most) {
    return most != SeatRequest::any && db.query(count, player).number() >= most;
}

}  // namespace

std::optional<Refusal> objection_to_seating(Connection& db, const SeatRequest& request) {
    constexpr Sql games = "SELECT count(*) FROM seats WHERE player = $1 AND unfinished = 1";
    constexpr Sql challenges =
        "SELECT count(*) FROM games WHERE invited = $1 AND status = 'waiting'";

    if (!may_play(db, request.asker)) return refusal::unauthorized;
    if (is_full(db, games, request.asker, request.most_games)) return refusal::too_many_games;
    if (!request.other) return std::nullopt;

    const PlayerId other = *request.other;
    if (!may_play(db, other)) return request.if_gone;
    if (accounts::sql::are_kept_apart(db, request.asker, other)) return refusal::blocked;
    if (is_full(db, challenges, other, request.most_challenges))
        return refusal::too_many_challenges;
    return std::nullopt;
}

}  // namespace sebaris::server::games::sql
