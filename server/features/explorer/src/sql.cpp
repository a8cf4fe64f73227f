#include "sebaris/explorer/sql.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "sebaris/games/sql/logs.hpp"
#include "sebaris/games/sql/summaries.hpp"

namespace sebaris::server::explorer::sql {
namespace {

/// Held by whoever changes the index or a game's `explored`.
constexpr Lock index_lock{10};

/// The values of `games.explored`.
enum class Explored : std::uint8_t { not_yet, done, held_back };

Branch visit_in(Row& row) {
    Visit visit;
    row.read(visit.game, visit.sequel);
    return Branch::of(visit);
}

Branch branch_in(Row& row) {
    Branch branch;
    row.read(branch.reply, branch.games, branch.black, branch.white, branch.draws,
             branch.first_game, branch.way);
    return branch;
}

/// A branch for each game.
std::vector<Branch> visits_at(Connection& db, std::int64_t position) {
    return db.query("SELECT game, sequel FROM position_visits WHERE position = $1", position)
        .all(visit_in);
}

void add_to_sums(Connection& db, std::int64_t position, const Branch& branch) {
    constexpr Sql sql = R"(
        INSERT INTO position_replies AS had
            (position, reply, games, black, white, draws, first_game, way)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
        ON CONFLICT (position, reply) DO UPDATE SET
            games = had.games + $3, black = had.black + $4, white = had.white + $5,
            draws = had.draws + $6,
            first_game = CASE WHEN $7 < had.first_game THEN $7 ELSE had.first_game END,
            way = CASE WHEN $7 < had.first_game THEN $8 ELSE had.way END)";
    db.execute(sql, position, branch.reply, branch.games, branch.black, branch.white, branch.draws,
               branch.first_game, branch.way);
}

// These two ask PostgreSQL once, and SQLite, which has no arrays and no round trip, for each row.

void insert_visits(Connection& db, const std::vector<Visit>& visits) {
    constexpr const char* insert = "INSERT INTO position_visits (position, game, sequel)";
    if (!db.has_other_writers()) {
        for (const auto& [position, game, sequel] : visits) {
            db.execute({insert, "VALUES ($1, $2, $3)"}, position, game, sequel);
        }
        return;
    }

    Array positions;
    Array games;
    Array sequels;
    for (const auto& [position, game, sequel] : visits) {
        positions.add(position);
        games.add(game);
        sequels.add(sequel);
    }
    db.execute({insert, "SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bigint[])"},
               &positions, &games, &sequels);
}

using BranchesByPosition = std::map<std::int64_t, std::vector<Branch>>;

std::vector<std::int64_t> crowded_among(Connection& db, const BranchesByPosition& positions) {
    constexpr Sql one =
        "SELECT position FROM position_visits WHERE position = $1 LIMIT 1 OFFSET $2";
    constexpr Sql all = R"(
        SELECT asked FROM unnest($1::bigint[]) AS asked,
            LATERAL (SELECT 1 FROM position_visits WHERE position = asked LIMIT 1 OFFSET $2) AS enough)";

    std::vector<std::int64_t> crowded;
    const Connection::EachRow keep = [&](Row& row) { crowded.push_back(row.next<std::int64_t>()); };

    Array keys;
    for (const auto& [position, branches] : positions) {
        keys.add(position);
        if (!db.has_other_writers()) db.query(one, position, crowd - 1).each(keep);
    }
    if (db.has_other_writers()) db.query(all, &keys, crowd - 1).each(keep);
    return crowded;
}

void add_visits(Connection& db, std::vector<Visit> visits) {
    std::ranges::sort(visits);
    insert_visits(db, visits);

    BranchesByPosition added;
    for (const Visit& visit : visits) {
        added[visit.position].push_back(Branch::of(visit));
    }

    constexpr Sql sums = "SELECT 1 FROM position_replies WHERE position = $1 LIMIT 1";
    for (const std::int64_t position : crowded_among(db, added)) {
        const bool has_sums = db.query(sums, position).exists();
        for (const Branch& branch :
             merged(has_sums ? added.at(position) : visits_at(db, position))) {
            add_to_sums(db, position, branch);
        }
    }
}

}  // namespace

std::vector<std::int64_t> waiting_games(Connection& db, int limit) {
    constexpr Sql sql = R"(SELECT number FROM games WHERE status = 'ended' AND explored = 0
                           ORDER BY number DESC LIMIT $1)";
    return db.query(sql, limit).all<std::int64_t>();
}

std::int64_t count_waiting_games(Connection& db) {
    return db.query("SELECT count(*) FROM games WHERE status = 'ended' AND explored = 0").number();
}

std::vector<Visit> replay(Connection& db, std::int64_t game) {
    // An aborted game may have been pruned meanwhile.
    const auto id = db.query("SELECT id FROM games WHERE number = $1", game).one<GameId>();
    if (!id) return {};

    domain::Match match;
    if (!domain::apply(match, games::sql::load_game(db, *id, 0).value().events)) {
        throw DamagedRow("a log that cannot be played, of the game " + *id);
    }
    if (!games::sql::winner_column(match)) return {};

    const auto winner = match.end->winner;
    const auto verdict =
        winner ? records::win_for(match.game.color_of(*winner)) : records::Verdict::draw;
    return visits_of(match.game.moves(), match.terms.rule, game, verdict);
}

void add_games(Connection& db, const std::vector<std::int64_t>& games, std::vector<Visit> visits) {
    constexpr Sql settle = R"(
        UPDATE games
        SET explored = CASE WHEN EXISTS (SELECT 1 FROM seats JOIN players p ON p.id = player
                                         WHERE game = $1 AND p.pupil = 1) THEN 2 ELSE 1 END
        WHERE number = $1 AND status = 'ended' AND explored = 0 RETURNING explored)";

    db.hold(index_lock, 0);
    for (const std::int64_t game : games) {
        if (db.query(settle, game).one<Explored>() == Explored::done) continue;
        std::erase_if(visits, [game](const Visit& visit) { return visit.game == game; });
    }
    add_visits(db, std::move(visits));
}

void reconsider_games(Connection& db, const accounts::PupilReleased& released) {
    // Otherwise a batch that still takes the player for a pupil could hold a game back for ever.
    db.hold(index_lock, 0);
    db.execute(R"(UPDATE games SET explored = 0
                  WHERE explored = 2 AND number IN (SELECT game FROM seats WHERE player = $1))",
               released.player);
}

std::vector<Branch> branches_at(Connection& db, const std::vector<std::int64_t>& positions) {
    constexpr Sql sums = R"(SELECT reply, games, black, white, draws, first_game, way
                            FROM position_replies WHERE position = $1)";

    std::vector<Branch> all;
    for (const std::int64_t position : positions) {
        auto found = db.query(sums, position).all(branch_in);
        if (found.empty()) found = visits_at(db, position);
        all.insert(all.end(), found.begin(), found.end());
    }
    return all;
}

games::sql::GameList games_at(Connection& db, const std::vector<std::int64_t>& positions,
                              std::optional<std::int64_t> before, int limit) {
    constexpr Sql sql = R"(
        SELECT game, (SELECT id FROM games WHERE number = game) FROM position_visits
        WHERE position = $1 AND game < $2 ORDER BY game DESC LIMIT $3)";

    std::int64_t last = before.value_or(std::numeric_limits<std::int64_t>::max());
    std::map<std::int64_t, GameId, std::greater<>> newest;
    for (const std::int64_t position : positions) {
        db.query(sql, position, last, limit + 1).each([&](Row& row) {
            const auto number = row.next<std::int64_t>();
            newest.emplace(number, row.next<GameId>());
        });
    }

    games::sql::GameList list;
    for (const auto& [number, id] : newest) {
        if (std::ssize(list.games) == limit) {
            list.next = last;
            break;
        }
        list.games.push_back(id);
        last = number;
    }
    return list;
}

}  // namespace sebaris::server::explorer::sql
