#include "sebaris/points/sql/ledger.hpp"

#include <algorithm>
#include <map>

#include "sebaris/points/sql/boards.hpp"

namespace sebaris::server::points::sql {
namespace {

struct TallyRow {
    std::string period;
    Tally tally;
    std::int64_t reached = 0;
};

constexpr const char* select_tally = R"(
    SELECT period, points, easy, normal, expert, best_level, best_stones, reached
    FROM tallies WHERE player = $1)";

TallyRow tally_in(Row& row) {
    TallyRow found;
    Tally& tally = found.tally;
    BestWin& best = tally.best.emplace();
    row.read(found.period, tally.points, tally.easy, tally.normal, tally.expert, best.level,
             best.stones, found.reached);
    return found;
}

TallyRow find_tally(Connection& db, PlayerId player, const std::string& period) {
    return db.query({select_tally, "AND period = $2"}, player, period)
        .one(tally_in)
        .value_or(TallyRow{.period = period});
}

bool is_better(const BestWin& one, const BestWin& other) {
    return one.level != other.level ? one.level > other.level : one.stones < other.stones;
}

void count_win(Tally& tally, const domain::Win& win) {
    tally.points += points_for(win.level);
    if (win.level == Level::easy) ++tally.easy;
    if (win.level == Level::normal) ++tally.normal;
    if (win.level == Level::expert) ++tally.expert;

    const BestWin best{.level = win.level, .stones = win.winners_stones()};
    if (!tally.best || is_better(best, *tally.best)) tally.best = best;
}

void list_tally(Connection& db, PlayerId player, const TallyRow& row) {
    if (row.tally.points == 0) return;
    take_place(db, PointsBoard{row.period},
               {.score = row.tally.points, .reached = row.reached, .player = player});
}

void write_tally(Connection& db, PlayerId player, const TallyRow& row) {
    const Tally& tally = row.tally;
    db.execute(R"(INSERT INTO tallies (player, period, points, easy, normal, expert,
                                       best_level, best_stones, reached)
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (player, period)
                  DO UPDATE SET (points, easy, normal, expert, best_level, best_stones, reached)
                      = ($3, $4, $5, $6, $7, $8, $9))",
               player, row.period, tally.points, tally.easy, tally.normal, tally.expert,
               tally.best->level, tally.best->stones, row.reached);
}

bool use_keys(Connection& db, const std::vector<std::string>& keys) {
    const auto is_used = [&](const std::string& key) {
        return db.query("SELECT 1 FROM win_keys WHERE name = $1", key).exists();
    };
    if (std::ranges::any_of(keys, is_used)) return false;

    for (const std::string& key : keys) {
        db.execute("INSERT INTO win_keys (name) VALUES ($1)", key);
    }
    return true;
}

}  // namespace

bool pay_once(Connection& db, std::int64_t result, const ClaimedWin& claim) {
    if (!use_keys(db, domain::keys_of(claim.player, claim.win))) return false;

    db.execute("INSERT INTO ledger (result, player, points) VALUES ($1, $2, $3)", result,
               claim.player, points_for(claim.win.level));

    for (const domain::Period period : domain::all_periods) {
        TallyRow row = find_tally(db, claim.player, domain::period_at(period, claim.arrived_at));
        count_win(row.tally, claim.win);
        // Replays may end in any order; the order of arrival decides between equals.
        row.reached = std::max(row.reached, result);

        write_tally(db, claim.player, row);
        list_tally(db, claim.player, row);
    }
    return true;
}

void recount_points(Connection& db, PlayerId player, std::span<const JudgedWin> wins) {
    for (const TallyRow& row : db.query(select_tally, player).all(tally_in)) {
        leave_board(db, PointsBoard{row.period}, player);
    }
    db.execute("DELETE FROM tallies WHERE player = $1", player);

    std::map<std::string, TallyRow> rows;
    for (const JudgedWin& each : wins) {
        for (const domain::Period period : domain::all_periods) {
            const std::string name = domain::period_at(period, each.claim.arrived_at);
            TallyRow& row = rows.try_emplace(name, TallyRow{.period = name}).first->second;
            count_win(row.tally, each.claim.win);
            row.reached = std::max(row.reached, each.number);
        }
    }

    for (const auto& [period, row] : rows) {
        write_tally(db, player, row);
        list_tally(db, player, row);
    }
}

Tally read_tally(Connection& db, PlayerId player, const std::string& period) {
    return find_tally(db, player, period).tally;
}

void list_points(Connection& db, PlayerId player) {
    for (const TallyRow& row : db.query(select_tally, player).all(tally_in)) {
        list_tally(db, player, row);
    }
}

}  // namespace sebaris::server::points::sql
