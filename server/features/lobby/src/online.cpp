#include "online.hpp"

#include <algorithm>
#include <limits>

#include "sebaris/accounts/sql/ties.hpp"
#include "sebaris/points/sql/ratings.hpp"
#include "sebaris/protocol/lobby.hpp"

namespace sebaris::server::lobby {
namespace {

/// A game with no clock keeps its players busy for this long after each move.
constexpr Millis busy_without_clock = std::chrono::minutes(5);

struct OnlineQuery {
    /// Only those whom the asker may play are listed.
    accounts::Viewer asker;
    Paging paging;
    Rule rule = Rule::freestyle;
    Instant now;
};

struct OnlineRow {
    PlayerId id{};
    bool guest = false;
    protocol::OnlinePlayer shown;
};

OnlineRow online_row_in(Row& row) {
    OnlineRow found;
    row.read(found.id, found.guest, found.shown.name, found.shown.bot);
    found.shown.house = is_house_bot(found.id);
    return found;
}

bool is_playing_now(Connection& db, PlayerId player, Instant now) {
    constexpr Sql sql = R"(
        SELECT 1 FROM seats JOIN games ON number = game
        WHERE player = $1 AND unfinished = 1 AND status = 'playing' AND slow = 0
          AND (timed = 1 OR changed > $2)
        LIMIT 1)";
    return db.query(sql, player, now - busy_without_clock).exists();
}

protocol::OnlinePlayers online_players(Connection& db, const OnlineQuery& query) {
    constexpr Sql sql = R"(
        SELECT id, password_hash = '', name, bot FROM players
        WHERE id IN (SELECT id FROM players WHERE id > $1 AND id < 0
                     UNION SELECT player FROM presence WHERE player > $1 AND away_since IS NULL)
          AND name IS NOT NULL AND banned_at IS NULL
          AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker = $2 AND blocked = id)
          AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker = id AND blocked = $2)
          AND (pupil + $4 = 0 OR id < 0 OR id = $2
               OR id IN (SELECT other FROM acquaintances WHERE one = $5))
        ORDER BY id LIMIT $3)";

    const accounts::Ties asker = accounts::sql::ties_of_viewer(db, query.asker);
    auto rows = db.query(sql, query.paging.after(), asker.player, query.paging.rows_to_read(),
                         asker.pupil, accounts::sql::insider(asker))
                    .all(online_row_in);

    protocol::OnlinePlayers page{.next = query.paging.cut(rows, &OnlineRow::id)};
    for (auto& [id, guest, shown] : rows) {
        shown.free = shown.bot || !is_playing_now(db, id, query.now);
        if (!guest) {
            const domain::Rating rating = points::sql::read_rating(db, id, query.rule);
            shown.rating = rating.rounded();
            shown.provisional = rating.is_provisional();
        }
        page.players.push_back(std::move(shown));
    }
    return page;
}

}  // namespace

Reply get_online_players(Call& call) {
    Context& context = call.context;
    QueryReader query(call.request);
    const bool is_online = query.flag("online").value_or(false);
    OnlineQuery wanted{.paging = query.paging(),
                       .rule = query.choice("rule", Rule::freestyle),
                       .now = context.database.game_time()};
    if (query.failure()) co_return bad_request(*query.failure());
    if (!is_online)
        co_return bad_request(R"("online" must be true: only those players are listed)");

    wanted.asker = accounts::Viewer::of(call.identity);
    // The house bots are those with ids below 0.
    const std::int64_t lowest = context.has_house_bots() ? std::numeric_limits<int>::min() : 0;
    wanted.paging.last = std::max(wanted.paging.last.value_or(lowest), lowest);

    const auto page = co_await context.database.read(online_players, wanted);
    co_return answer(page);
}

}  // namespace sebaris::server::lobby
