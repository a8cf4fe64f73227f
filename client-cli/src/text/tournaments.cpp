#include "sebaris/cli/text/tournaments.hpp"

#include <fmt/format.h>

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/reports.hpp"
#include "sebaris/cli/phrases/tournaments.hpp"
#include "sebaris/cli/text/wording.hpp"

namespace sebaris::cli {
namespace {

bool is_arena(const protocol::TournamentSummary& tournament) {
    return tournament.format == protocol::TournamentFormat::arena;
}

/// `2027-01-08 13:00 UTC`.
std::string minute_of(const std::string& timestamp) {
    const std::size_t time = timestamp.find('T');
    return timestamp.substr(0, time) + " " + timestamp.substr(time + 1, 5) + " UTC";
}

Row tiebreak_headings(const protocol::Tournament& tournament) {
    if (is_arena(tournament)) return {phrase::tiebreak_wins()};
    return {phrase::tiebreak_buchholz(), phrase::tiebreak_sonneborn_berger(),
            phrase::tiebreak_direct()};
}

std::string remark_on(const protocol::Entrant& entrant) {
    if (entrant.game) return phrase::entrant_at_play();
    if (entrant.state != protocol::EntrantState::active)
        return phrase::for_entrant_state(name_of(entrant.state));
    return entrant.streak ? phrase::entrant_on_streak() : "";
}

}  // namespace

std::string describe_format(const protocol::TournamentSummary& tournament) {
    return joined({phrase::for_tournament_format(name_of(tournament.format)),
                   tournament.rounds ? phrase::tournament_rounds(*tournament.rounds) : "",
                   tournament.minutes ? phrase::tournament_minutes(*tournament.minutes) : "",
                   tournament.double_ ? phrase::tournament_double() : "",
                   label(static_cast<const protocol::Terms&>(tournament)),
                   tournament.real_boards ? phrase::tournament_real_boards() : ""},
                  ", ");
}

std::string label(const protocol::TournamentSummary& tournament) {
    const bool is_to_come = tournament.status == protocol::Status::waiting && tournament.starts_at;
    return tournament.name + ": " +
           joined({is_to_come ? minute_of(*tournament.starts_at) : "",
                   phrase::tournament_players(tournament.players), describe_format(tournament)},
                  ", ");
}

std::string heading_for(protocol::Status status) {
    return phrase::for_tournament_status(name_of(status));
}

std::string describe_stage(const protocol::Tournament& tournament) {
    if (tournament.status == protocol::Status::ended) {
        const std::string reason = tournament.end_reason.value_or("finished");
        const std::string why = phrase::for_tournament_end(reason);
        return why == reason ? phrase::tournament_end_finished() : why;
    }
    if (tournament.paused) return phrase::tournament_paused();
    if (tournament.status == protocol::Status::waiting)
        return tournament.next_in_ms ? "" : phrase::tournament_awaits_start();
    if (is_arena(tournament)) return phrase::arena_in_play();

    const std::string round = phrase::tournament_round(
        {.round = tournament.round, .rounds = tournament.rounds.value_or(tournament.round)});
    if (tournament.open_boards > 0)
        return round + " " + phrase::boards_open(tournament.open_boards);
    return joined({round, tournament.next_in_ms ? "" : phrase::tournament_awaits_round()}, " ");
}

std::string describe_countdown(const protocol::Tournament& tournament,
                               std::chrono::milliseconds elapsed) {
    if (!tournament.next_in_ms || tournament.paused) return "";

    const std::string time =
        clock_face(std::chrono::milliseconds(*tournament.next_in_ms) - elapsed);
    if (tournament.status == protocol::Status::waiting) return phrase::tournament_starts_in(time);
    return is_arena(tournament) ? phrase::arena_ends_in(time) : phrase::next_round_in(time);
}

Line describe_entry(const protocol::Tournament& tournament) {
    const protocol::Entrant& me = tournament.me.value();
    const std::string place =
        phrase::own_place({.rank = me.rank, .score = fmt::to_string(me.score)});
    if (tournament.status == protocol::Status::ended) return {place, Tone::good};
    if (me.state != protocol::EntrantState::active)
        return {place + " " + phrase::for_own_state(name_of(me.state)), Tone::notice};
    return {joined({place, me.bye_next ? phrase::own_bye_next() : ""}, " "), Tone::good};
}

Lines describe_standings(const protocol::Tournament& tournament,
                         const protocol::TournamentStandings& standings) {
    if (standings.entries.empty()) return {{phrase::nobody_entered()}};

    const Row tiebreaks = tiebreak_headings(tournament);
    std::vector<Row> rows{{phrase::rank(), phrase::name(), phrase::standing_points()}};
    rows[0].insert(rows[0].end(), tiebreaks.begin(), tiebreaks.end());
    rows[0].emplace_back();

    for (const protocol::Entrant& entrant : standings.entries) {
        Row row{std::to_string(entrant.rank), entrant.name, fmt::to_string(entrant.score)};
        for (const double tiebreak : entrant.tiebreaks) {
            row.push_back(fmt::to_string(tiebreak));
        }
        row.resize(rows[0].size());
        row.back() = remark_on(entrant);
        rows.push_back(std::move(row));
    }

    Lines lines = tabulated(rows, "rlr" + std::string(tiebreaks.size(), 'r') + "l");
    for (std::size_t index = 0; index < standings.entries.size(); ++index) {
        if (tournament.me && standings.entries[index].number == tournament.me->number)
            lines.at(index + 1).tone = Tone::good;
    }
    return lines;
}

}  // namespace sebaris::cli
