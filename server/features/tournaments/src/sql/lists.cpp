#include "lists.hpp"

#include "describe.hpp"
#include "rights.hpp"
#include "tournaments.hpp"

namespace sebaris::server::tournaments::sql {
namespace {

/// $1 is the viewer, and $2 whether their classes count, which for a teacher takes the role. $3 is
/// whether they see what is public, and $4 every class. The rest are the filter and the paging.
constexpr Sql listed_for_viewer(select_tournament, R"(
    WHERE t.number < $8 AND t.status = coalesce($5, t.status)
        AND coalesce(c.id, '') = coalesce($6, c.id, '')
        AND (CAST($7 AS BIGINT) IS NULL OR t.number IN
                (SELECT tournament FROM entrants WHERE player = $7 AND counted = 1))
        AND (t.club IN (SELECT club FROM active_members
                        WHERE player = $1 AND ($2 = 1 OR c.circle IS NULL))
            OR (c.circle IS NOT NULL AND $4 = 1)
            OR (c.circle IS NULL AND $3 = 1
                AND (t.listed = 1 OR t.organiser = $1
                    OR (t.status = 'ended' AND CAST($7 AS BIGINT) IS NOT NULL)
                    OR t.number IN
                        (SELECT tournament FROM entrants WHERE player = $1 AND counted = 1))))
    ORDER BY t.number DESC LIMIT $9)");

std::optional<std::string> entrant_name_in(Row& row) {
    std::optional<int> number;
    std::optional<std::string> name;
    row.read(number, name);
    return number && !name ? stand_in_name(*number) : name;
}

}  // namespace

protocol::Tournaments list_tournaments(Connection& db, const Asker& asker, const Filter& filter,
                                       Paging paging) {
    constexpr Sql players = "SELECT count(*) FROM entrants WHERE tournament = $1 AND counted = 1";
    constexpr Sql rank = R"(SELECT final_rank FROM entrants
                            WHERE tournament = $1 AND player = $2 AND final_rank IS NOT NULL)";

    const bool is_pupil = asker.identity && asker.identity->account.pupil;
    const bool has_classes = is_pupil || covers(asker.role(), Role::teacher);
    const bool looks_into_classes =
        covers(asker.role(), Role::moderator) && (filter.club || filter.player);
    auto found =
        db.query(listed_for_viewer, asker.player(), has_classes, !is_pupil, looks_into_classes,
                 filter.status, filter.club, filter.player, paging.before(), paging.rows_to_read())
            .all(tournament_in);

    protocol::Tournaments page{.next = paging.cut(found, &Tournament::number)};
    for (const Tournament& each : found) {
        auto& summary = page.tournaments.emplace_back(summary_of(each));
        summary.players = static_cast<int>(db.query(players, each.number).number());
        if (filter.player) summary.rank = db.query(rank, each.number, *filter.player).one<int>();
    }
    return page;
}

Result<protocol::TournamentLog, Refusal> read_log(Connection& db, const Asker& asker,
                                                  Paging paging) {
    constexpr Sql sql = R"(
        SELECT l.number, l.done_at, a.name, l.verb, l.round, l.board, l.was, l.result,
               l.entrant, coalesce(p.name, e.label), l.opponent, coalesce(q.name, o.label)
        FROM tournament_log l JOIN players a ON a.id = l.actor
            LEFT JOIN entrants e ON e.tournament = l.tournament AND e.number = l.entrant
            LEFT JOIN players p ON p.id = e.player
            LEFT JOIN entrants o ON o.tournament = l.tournament AND o.number = l.opponent
            LEFT JOIN players q ON q.id = o.player
        WHERE l.tournament = $1 AND l.number < $2 ORDER BY l.number DESC LIMIT $3)";

    const auto tournament = tournament_seen(db, asker);
    if (!tournament) return tournament.error();

    protocol::TournamentLog page;
    std::int64_t last = 1;
    db.query(sql, tournament->number, paging.before(), paging.limit).each([&](Row& row) {
        protocol::TournamentAction& each = page.actions.emplace_back();
        row.read(last);
        each.at = text_of(row.next<WallTime>());
        row.read(each.by, each.action, each.round, each.board, each.was, each.result);
        each.name = entrant_name_in(row);
        each.opponent = entrant_name_in(row);
    });
    if (last > 1) page.next = std::to_string(last);
    return page;
}

std::vector<protocol::Participation> participations(Connection& db, PlayerId player) {
    constexpr Sql sql = R"(
        SELECT t.id, t.name, coalesce(t.organiser, 0) = $1, e.final_rank, e.joined_at
        FROM tournaments t LEFT JOIN entrants e ON e.tournament = t.number AND e.player = $1
        WHERE t.number IN (SELECT number FROM tournaments WHERE organiser = $1
                           UNION SELECT tournament FROM entrants WHERE player = $1)
        ORDER BY t.number)";

    std::vector<protocol::Participation> all;
    db.query(sql, player).each([&](Row& row) {
        protocol::Participation& each = all.emplace_back();
        row.read(each.id, each.name, each.organiser, each.rank);
        if (const auto joined = row.next<std::optional<WallTime>>())
            each.joined_at = text_of(*joined);
    });
    return all;
}

}  // namespace sebaris::server::tournaments::sql
