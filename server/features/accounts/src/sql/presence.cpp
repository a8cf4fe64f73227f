#include "sebaris/accounts/sql/presence.hpp"

namespace sebaris::server::accounts::sql {

Task<> set_connected(Database& database, PlayerId player, std::optional<int> protocol) {
    const auto away_since = protocol ? std::nullopt : std::optional(database.game_time());
    const Manner in_order{.kind = JobKind::write, .lane = static_cast<std::int64_t>(player)};

    return database.perform(in_order, [=, node = database.node()](Connection& db) {
        db.execute(R"(INSERT INTO presence (player, node, away_since, protocol)
                      VALUES ($1, $2, $3, $4)
                      ON CONFLICT (player, node) DO UPDATE
                      SET away_since = excluded.away_since, protocol = excluded.protocol
                      WHERE presence.away_since IS NULL OR excluded.away_since IS NULL)",
                   player, node, away_since, protocol.value_or(1));
    });
}

Task<std::optional<Instant>> away_since(Database& database, PlayerId player) {
    const auto resumptions = database.resumptions();
    const Instant resumed = resumptions.empty() ? Instant() : resumptions.back();

    const Manner manner{.kind = JobKind::read, .is_one_statement = true};
    return database.perform(manner, [=](Connection& db) -> std::optional<Instant> {
        constexpr Sql on_each_server = "SELECT away_since FROM presence WHERE player = $1";

        Instant latest = resumed;
        for (const auto left : db.query(on_each_server, player).all<std::optional<Instant>>()) {
            if (!left) return std::nullopt;
            latest = std::max(latest, *left);
        }
        return latest;
    });
}

void mark_players_away(Connection& db, NodeGone& gone) {
    constexpr Sql sql =
        "UPDATE presence SET away_since = $2 WHERE node = $1 AND away_since IS NULL";
    if (db.execute(sql, gone.node, gone.now)) gone.had_players = true;
}

}  // namespace sebaris::server::accounts::sql
