#include "sebaris/games/sql/seats.hpp"

#include <set>

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/blocks.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/ties.hpp"
#include "sebaris/games/refusals.hpp"

namespace sebaris::server::games::sql {
namespace {

std::optional<Refusal> objection_of_walls(Connection& db, const SeatRequest& request) {
    const accounts::Ties asker = accounts::sql::ties_of(db, request.asker);
    const accounts::Ties other = accounts::sql::ties_of(db, *request.other);
    if (may_meet(asker, other)) return std::nullopt;
    return sees(asker, other) ? refusal::outside_class : request.if_gone;
}

bool has_too_many_games(Connection& db, const SeatRequest& request) {
    constexpr Sql games = R"(SELECT count(*) FROM seats JOIN games ON number = game
                             WHERE player = $1 AND unfinished = 1 AND slow = $2)";
    return request.most_games != SeatRequest::any &&
           db.query(games, request.asker, request.is_slow).number() >= request.most_games;
}

/// Neither one player nor one address can fill all the room.
bool has_too_many_challenges(Connection& db, const SeatRequest& request) {
    constexpr int quotas_in_all = 4;
    constexpr Sql challenges = R"(
        SELECT player, coalesce(address, '') FROM games JOIN seats ON game = number
        WHERE invited = $1 AND status = 'waiting')";

    const int most = request.most_challenges;
    if (most == SeatRequest::any) return false;

    int waiting = 0;
    bool has_one = false;
    std::set<PlayerId> neighbours;
    db.query(challenges, request.other).each([&](Row& row) {
        const auto challenger = row.next<PlayerId>();
        ++waiting;
        has_one = has_one || challenger == request.asker;
        if (row.next<std::string>() == request.address) neighbours.insert(challenger);
    });

    if (waiting < most) return false;
    return has_one || std::ssize(neighbours) >= most || waiting >= quotas_in_all * most;
}

}  // namespace

std::optional<Refusal> objection_to_seating(Connection& db, const SeatRequest& request) {
    const auto asker = accounts::sql::find_account(db, request.asker);
    if (!asker || asker->banned) return refusal::unauthorized;
    if (has_too_many_games(db, request)) {
        return request.is_slow ? refusal::too_many_slow_games : refusal::too_many_games;
    }
    if (!request.other) return std::nullopt;

    const auto other = accounts::sql::find_account(db, *request.other);
    if (!other || other->banned) return request.if_gone;
    if (asker->pupil || other->pupil) {
        if (const auto refusal = objection_of_walls(db, request)) return refusal;
    }
    if (accounts::sql::are_kept_apart(db, asker->id, other->id)) return refusal::blocked;
    if (has_too_many_challenges(db, request)) return refusal::too_many_challenges;
    return std::nullopt;
}

}  // namespace sebaris::server::games::sql
