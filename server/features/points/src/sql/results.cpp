#include "sebaris/points/sql/results.hpp"

#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/points/sql/ledger.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris::server::points::sql {
namespace {

using accounts::sql::hold_player;
using domain::Rejection;
using domain::ResultId;
using domain::ResultStatus;

constexpr Lock replays_lock{2};

/// Of all players together. At a few dozen a second, they are replayed within minutes.
constexpr int most_pending = 10'000;

constexpr const char* select_result = R"(
    SELECT r.id, r.status, coalesce(l.points, 0), r.reason,
           r.player, r.edition, r.level, r.color, r.seed, r.moves, r.arrived_at, r.number
    FROM results r LEFT JOIN ledger l ON l.result = r.number AND l.voided_at IS NULL)";

Verdict verdict_in(Row& row) {
    Verdict verdict;
    row.read(verdict.id, verdict.status, verdict.points, verdict.reason);
    return verdict;
}

JudgedWin judged_win_in(Row& row) {
    JudgedWin judged{.verdict = verdict_in(row)};
    ClaimedWin& claim = judged.claim;
    claim.id = judged.verdict.id;

    std::string moves;
    row.read(claim.player, claim.win.edition, claim.win.level, claim.win.color, claim.win.seed,
             moves, claim.arrived_at, judged.number);

    auto parsed = parse_moves(moves);
    if (!parsed) throw DamagedRow("a win whose moves cannot be read");
    claim.win.moves = *std::move(parsed);
    return judged;
}

void insert_claim(Connection& db, const ClaimedWin& claim) {
    const domain::Win& win = claim.win;
    db.execute(R"(INSERT INTO results
                      (id, player, edition, level, color, seed, moves, arrived_at, status)
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 'pending'))",
               claim.id, claim.player, win.edition, win.level, win.color, win.seed,
               to_string(win.moves), claim.arrived_at);
    accounts::sql::note_seen(db, claim.player, claim.arrived_at);
}

std::optional<Verdict> verdict_on_equal_win(Connection& db, const ClaimedWin& claim) {
    constexpr Sql sql(select_result, R"(
        WHERE r.player = $1 AND r.seed = $2
            AND r.edition = $3 AND r.level = $4 AND r.color = $5 AND r.moves = $6
        ORDER BY r.number LIMIT 1)");

    const domain::Win& win = claim.win;
    return db
        .query(sql, claim.player, win.seed, win.edition, win.level, win.color, to_string(win.moves))
        .one(verdict_in);
}

}  // namespace

std::optional<Verdict> add_claim(Connection& db, const ClaimedWin& claim, int max_pending) {
    if (!hold_player(db, claim.player)) return std::nullopt;
    if (auto earlier = verdict_on_equal_win(db, claim)) return earlier;

    constexpr Sql pending = "SELECT count(*) FROM results WHERE player = $1 AND status = 'pending'";
    if (db.query(pending, claim.player).number() >= max_pending) return std::nullopt;

    constexpr Sql is_full = "SELECT 1 FROM results WHERE status = 'pending' LIMIT 1 OFFSET $1";
    if (db.query(is_full, most_pending - 1).exists()) return std::nullopt;

    insert_claim(db, claim);
    return Verdict{.id = claim.id};
}

std::optional<ClaimedWin> lease_claim(Connection& db, const std::optional<ResultId>& wanted,
                                      NodeId node, Instant now, Instant until) {
    db.hold(replays_lock, 0);
    constexpr const char* select_free = R"(
        SELECT id FROM results r
        WHERE status = 'pending' AND (leased_until IS NULL OR leased_until <= $1)
            AND NOT EXISTS (SELECT 1 FROM results WHERE status = 'pending'
                                AND seed = r.seed AND moves = r.moves AND number < r.number))";
    const auto id = wanted
                        ? db.query({select_free, "AND id = $2"}, now, *wanted).one<ResultId>()
                        : db.query({select_free, "ORDER BY number LIMIT 1"}, now).one<ResultId>();
    if (!id) return std::nullopt;

    db.execute("UPDATE results SET leased_until = $2, leased_by = $3 WHERE id = $1", *id, until,
               node);
    try {
        return db.query({select_result, "WHERE r.id = $1"}, *id).one(judged_win_in).value().claim;
    } catch (const DamagedRow&) {
        // It keeps its lease, so that the claims behind it go on.
        return std::nullopt;
    }
}

void settle_claim(Connection& db, const ResultId& id, bool replayed) {
    const auto player = owner_of_result(db, id);
    if (!player || !hold_player(db, *player)) return;

    const auto number =
        db.query("SELECT number FROM results WHERE id = $1 AND status = 'pending'", id)
            .one<std::int64_t>();
    if (!number) return;

    const auto found = db.query({select_result, "WHERE r.id = $1"}, id).one(judged_win_in);
    std::optional<Rejection> reason;
    if (!replayed) {
        reason = Rejection::replay_mismatch;
    } else if (!pay_once(db, *number, found.value().claim)) {
        reason = Rejection::duplicate;
    }

    db.execute("UPDATE results SET status = $2, reason = $3, leased_until = NULL WHERE id = $1", id,
               reason ? ResultStatus::rejected : ResultStatus::accepted, reason);
}

void add_hosted_win(Connection& db, const ClaimedWin& claim) {
    if (!hold_player(db, claim.player)) return;

    insert_claim(db, claim);
    settle_claim(db, claim.id, true);
}

std::optional<Verdict> find_verdict(Connection& db, const ResultId& id) {
    return db.query({select_result, "WHERE r.id = $1"}, id).one(verdict_in);
}

std::optional<PlayerId> owner_of_result(Connection& db, const ResultId& id) {
    return db.query("SELECT player FROM results WHERE id = $1", id).one<PlayerId>();
}

std::vector<JudgedWin> wins_of(Connection& db, PlayerId player, std::int64_t after, int limit) {
    constexpr Sql sql(select_result,
                      "WHERE r.player = $1 AND r.number > $2 ORDER BY r.number LIMIT $3");
    return db.query(sql, player, after, limit).all(judged_win_in);
}

std::vector<JudgedWin> latest_wins_of(Connection& db, PlayerId player, std::int64_t before,
                                      int limit) {
    constexpr Sql sql(select_result,
                      "WHERE r.player = $1 AND r.number < $2 ORDER BY r.number DESC LIMIT $3");
    return db.query(sql, player, before, limit).all(judged_win_in);
}

int void_wins(Connection& db, PlayerId player, const std::optional<ResultId>& id, WallTime now) {
    hold_player(db, player);
    constexpr Sql mark = R"(UPDATE results SET status = 'voided', leased_until = NULL
                            WHERE player = $1 AND id = coalesce($2, id)
                                AND status IN ('pending', 'accepted')
                            RETURNING number)";
    const auto voided = db.query(mark, player, id).all<std::int64_t>();
    if (voided.empty()) return 0;

    for (const std::int64_t result : voided) {
        db.execute("UPDATE ledger SET voided_at = $2 WHERE result = $1", result, now);
    }

    constexpr Sql standing(select_result, "WHERE r.player = $1 AND r.status = 'accepted'");
    recount_points(db, player, db.query(standing, player).all(judged_win_in));
    return static_cast<int>(voided.size());
}

}  // namespace sebaris::server::points::sql
