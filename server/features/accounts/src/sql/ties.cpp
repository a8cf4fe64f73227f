#include "sebaris/accounts/sql/ties.hpp"

#include "sebaris/accounts/sql/player_sets.hpp"

namespace sebaris::server::accounts {

Viewer Viewer::of(const std::optional<Identity>& identity) {
    if (!identity) return {};
    if (identity->token.kind == TokenKind::login) return {.player = identity->account.id};
    return {.player = identity->account.id, .token_role = identity->token.role};
}

namespace sql {
namespace {

bool keeps_circles(const Ties& ties) {
    return ties.pupil || covers(ties.role, Role::teacher);
}

}  // namespace

std::map<PlayerId, Ties> ties_of_each(Connection& db, const std::vector<PlayerId>& players) {
    constexpr SqlForPlayers sql = R"(
        SELECT p.id, p.pupil, p.role, c.id, c.chat
        FROM players p
            LEFT JOIN circle_members m ON m.player = p.id LEFT JOIN circles c ON c.id = m.circle
        WHERE p.id)";

    std::map<PlayerId, Ties> all;
    std::vector<PlayerId> distinct;
    for (const PlayerId player : players) {
        if (all.emplace(player, Ties{player}).second) distinct.push_back(player);
    }

    for_players(db, sql, distinct, [&](Row& row) {
        Ties& ties = all.at(row.next<PlayerId>());
        std::optional<CircleId> circle;
        std::optional<bool> chat;
        row.read(ties.pupil, ties.role, circle, chat);

        if (ties.pupil && chat == false) ties.silenced = true;
        if (circle && keeps_circles(ties)) ties.circles.push_back(*circle);
    });
    return all;
}

Ties ties_of(Connection& db, PlayerId player) {
    if (player == nobody) return {};
    return ties_of_each(db, {player}).at(player);
}

Ties ties_of_viewer(Connection& db, const Viewer& viewer) {
    Ties ties = ties_of(db, viewer.player);
    if (const auto carried = viewer.token_role) {
        ties.role = covers(ties.role, *carried) ? *carried : Role::player;
    }
    if (!keeps_circles(ties)) ties.circles.clear();
    return ties;
}

bool is_seen_by(Connection& db, PlayerId player, const Viewer& viewer) {
    return sees(ties_of_viewer(db, viewer), ties_of(db, player));
}

PlayerId insider(const Ties& viewer) {
    return viewer.circles.empty() ? nobody : viewer.player;
}

}  // namespace sql
}  // namespace sebaris::server::accounts
