#include "sql.hpp"

#include <algorithm>

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/games/sql/chat.hpp"
#include "sebaris/games/sql/sight.hpp"

#include "refusals.hpp"

namespace sebaris::server::reports::sql {
namespace {

using games::sql::KeptLine;

constexpr Millis report_life = std::chrono::days(90);

/// Those that a reader may see, who is a host if $1 is 1. A moderator must not learn who has
/// reported them, nor close that report. A deleted account is named like `Deleted~ben`, so that
/// whoever has the name now is not taken for it.
constexpr const char* select_report = R"(
    SELECT r.number, coalesce(accused.name, 'Deleted~' || r.accused_name), reporter.name, r.game,
           r.words, r.status, r.created_at, r.closed_by, r.note
    FROM reports r LEFT JOIN players accused ON accused.id = r.accused
        LEFT JOIN players reporter ON reporter.id = r.reporter
    WHERE ($1 = 1 OR coalesce(accused.role, r.accused_role) IN ('player', 'teacher')))";

protocol::Report report_in(Row& row) {
    protocol::Report report{.id = std::to_string(row.next<std::int64_t>())};
    row.read(report.name, report.reporter, report.game, report.text, report.status);
    report.created_at = text_of(row.next<WallTime>());
    row.read(report.closed_by, report.note);
    return report;
}

protocol::ChatLine reported_line_in(Row& row) {
    protocol::ChatLine line;
    row.read(line.number, line.from, line.text);
    line.channel = row.next<bool>() ? protocol::Channel::players : protocol::Channel::spectators;
    line.said_at = text_of(row.next<WallTime>());
    return line;
}

protocol::ExportedReport exported_report_in(Row& row) {
    protocol::ExportedReport report;
    row.read(report.game, report.text, report.status);
    report.created_at = text_of(row.next<WallTime>());
    return report;
}

/// Refuses a game that does not exist for the reporter, or in which the accused had no part.
Result<std::vector<KeptLine>, Refusal> evidence_of(Connection& db, const GameId& game,
                                                   const accounts::Viewer& reporter,
                                                   PlayerId accused) {
    if (!games::sql::is_game_seen_by(db, game, reporter)) return refusal::no_such_game;

    auto chat = games::sql::whole_chat(db, game);
    const bool had_part =
        std::ranges::count(chat, accused, &KeptLine::speaker) > 0 ||
        std::ranges::count(games::sql::ties_at(db, game), accused, &accounts::Ties::player) > 0;
    if (!had_part) return refusal::not_at_game;
    return chat;
}

std::int64_t insert_report(Connection& db, PlayerId reporter, const Account& accused,
                           const protocol::NewReport& report, WallTime now) {
    const std::int64_t number = db.next_serial();
    db.execute(R"(INSERT INTO reports (number, reporter, accused, accused_name, accused_role,
                                       game, words, status, created_at, note)
                  VALUES ($1, $2, $3, $4, $5, $6, $7, 'open', $8, ''))",
               number, reporter, accused.id, accused.name, accused.role, report.game, report.text,
               now);
    return number;
}

void copy_chat(Connection& db, std::int64_t report, const std::vector<KeptLine>& chat) {
    for (const auto& [speaker, line] : chat) {
        db.execute(R"(INSERT INTO reported_chat (report, number, speaker, by_player, words, said_at)
                      VALUES ($1, $2, $3, $4, $5, $6))",
                   report, line.number, speaker, line.by_player, line.text, line.said_at);
    }
}

}  // namespace

Result<std::int64_t, Refusal> file_report(Connection& db, const Identity& reporter,
                                          const protocol::NewReport& report, WallTime now,
                                          int most_open) {
    const PlayerId own = reporter.account.id;
    const auto viewer = accounts::Viewer::of(reporter);

    const auto accused = accounts::sql::find_account_named(db, report.name);
    if (!accused || !accounts::sql::is_seen_by(db, accused->id, viewer))
        return refusal::no_such_player;
    if (accused->id == own) return refusal::oneself;

    accounts::sql::hold_players(db, own, accused->id);
    if (!accounts::sql::find_account(db, own)) return refusal::unauthorized;
    if (!accounts::sql::find_account(db, accused->id)) return refusal::no_such_player;

    Result<std::vector<KeptLine>, Refusal> chat = std::vector<KeptLine>();
    if (report.game) chat = evidence_of(db, *report.game, viewer, accused->id);
    if (!chat) return chat.error();

    constexpr Sql same = R"(
        SELECT number FROM reports
        WHERE reporter = $1 AND accused = $2 AND coalesce(game, '') = $3 AND words = $4
            AND status = 'open' LIMIT 1)";
    const auto earlier =
        db.query(same, own, accused->id, report.game.value_or(""), report.text).one<std::int64_t>();
    if (earlier) return *earlier;

    constexpr Sql waiting = "SELECT count(*) FROM reports WHERE reporter = $1 AND status = 'open'";
    if (db.query(waiting, own).number() >= most_open) return refusal::too_many_reports;

    const std::int64_t number = insert_report(db, own, *accused, report, now);
    copy_chat(db, number, *chat);
    return number;
}

std::vector<protocol::Report> list_reports(Connection& db, const ReportQuery& query) {
    constexpr Sql open(select_report,
                       "AND r.status = 'open' AND r.number > $2 ORDER BY r.number LIMIT $3");
    constexpr Sql closed(
        select_report, "AND r.status = 'closed' AND r.number < $2 ORDER BY r.number DESC LIMIT $3");
    constexpr Sql chat = R"(
        SELECT c.number, coalesce(p.name, $2), c.words, c.by_player, c.said_at
        FROM reported_chat c LEFT JOIN players p ON p.id = c.speaker
        WHERE c.report = $1 AND (c.speaker IS NULL OR p.name IS NOT NULL) ORDER BY c.number)";

    const bool is_open = query.status == ReportStatus::open;
    const std::int64_t from = query.from.value_or(is_open ? 0 : INT64_MAX);
    auto reports = db.query(is_open ? open : closed, query.reader == Role::host, from, query.limit)
                       .all(report_in);

    for (protocol::Report& report : reports) {
        report.chat = db.query(chat, number_in(report.id), report.name).all(reported_line_in);
    }
    return reports;
}

moderation::Effect change_report(Connection& db, const Identity& moderator, std::int64_t number,
                                 const protocol::ReportChange& change) {
    const auto report =
        db.query({select_report, "AND r.number = $2"}, moderator.role() == Role::host, number)
            .one(report_in);
    if (!report) return refusal::no_such_report;

    const bool closes = change.status == ReportStatus::closed;
    const auto closed_by = closes ? std::optional(moderator.account.name) : std::nullopt;
    const std::string note = change.note.value_or("");

    constexpr Sql update = R"(UPDATE reports SET status = $2, closed_by = $3, note = $4
                              WHERE number = $1 AND status <> $2)";
    if (!db.execute(update, number, change.status, closed_by, note)) return moderation::unchanged();

    const std::string what = " a report about " + report->name + (note.empty() ? "" : ": " + note);
    return moderation::did(closes ? "close_report" : "reopen_report",
                           (closes ? "closed" : "reopened") + what, report->name, note);
}

std::vector<protocol::ExportedReport> reports_by(Connection& db, PlayerId reporter) {
    constexpr Sql sql =
        "SELECT game, words, status, created_at FROM reports WHERE reporter = $1 ORDER BY number";
    return db.query(sql, reporter).all(exported_report_in);
}

void count_open_reports(Connection& db, const moderation::Surveying& surveying) {
    surveying.overview.open_reports =
        db.query("SELECT count(*) FROM reports WHERE status = 'open'").number();
}

void forget_player(Connection& db, const accounts::AccountErased& erased) {
    db.execute(R"(UPDATE reported_chat SET speaker = NULL
                  WHERE speaker = $1 AND report IN (SELECT number FROM reports WHERE accused = $1))",
               erased.player);
    db.execute("UPDATE reports SET accused = NULL WHERE accused = $1", erased.player);

    db.execute("DELETE FROM reported_chat WHERE speaker = $1", erased.player);
    db.execute("UPDATE reports SET reporter = NULL, words = '' WHERE reporter = $1", erased.player);
}

void prune(Connection& db, Pruning& pruning) {
    constexpr Sql delete_old_reports = R"(
        DELETE FROM reports WHERE number IN
            (SELECT number FROM reports WHERE created_at < $1 LIMIT $2))";
    pruning.has_more =
        pruning.has_more || change_some(db, delete_old_reports, pruning.date - report_life);
}

}  // namespace sebaris::server::reports::sql
