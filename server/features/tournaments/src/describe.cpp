#include "describe.hpp"

#include <algorithm>
#include <span>

#include "sebaris/games/describe.hpp"

namespace sebaris::server::tournaments {
namespace {

constexpr std::size_t arena_games_shown = 20;

std::optional<std::string> text_if_any(std::optional<WallTime> time) {
    return time ? std::optional(text_of(*time)) : std::nullopt;
}

std::optional<Millis> time_to_next(const Tournament& tournament, Now now) {
    if (tournament.status == Status::waiting && tournament.starts_at) {
        return *tournament.starts_at - now.date;
    }
    if (tournament.due) return *tournament.due - tournament.paused.value_or(now.instant);
    return std::nullopt;
}

protocol::EntrantGame as_played_by(int entrant, const Pairing& pairing, const Snapshot& snapshot) {
    protocol::EntrantGame game{.round = pairing.round,
                               .board = pairing.board,
                               .first = pairing.first == entrant,
                               .game = pairing.game,
                               .result = pairing.result,
                               .forfeit = pairing.forfeit};
    if (pairing.second) {
        const int opponent = game.first ? *pairing.second : pairing.first;
        game.opponent = snapshot.entrant(opponent).name;
        game.opponent_place = snapshot.place_of(opponent);
    }
    return game;
}

}  // namespace

protocol::TournamentSummary summary_of(const Tournament& tournament) {
    protocol::TournamentSummary shown{games::describe(tournament.terms)};
    shown.id = tournament.id;
    shown.name = tournament.name;
    shown.organiser = tournament.organiser_name;
    shown.club = tournament.shown_club;
    shown.listed = tournament.listed;
    shown.weekly = tournament.weekly;

    shown.format = tournament.format;
    shown.rounds = tournament.rounds;
    shown.double_ = tournament.is_double;
    shown.minutes = tournament.minutes;
    shown.round_break_s = tournament.round_break_s;
    shown.real_boards = tournament.real_boards;

    shown.status = tournament.status;
    shown.round = tournament.round;
    shown.starts_at = text_if_any(tournament.starts_at);
    shown.ended_at = text_if_any(tournament.ended_at);
    return shown;
}

protocol::Tournament describe(const Tournament& tournament, const Snapshot& snapshot, Now now) {
    protocol::Tournament shown{summary_of(tournament)};
    shown.version = tournament.version;
    shown.paused = tournament.paused.has_value();
    shown.next_week = tournament.next_week;
    if (tournament.end_reason) shown.end_reason = name_of(*tournament.end_reason);
    if (const auto wait = time_to_next(tournament, now)) {
        shown.next_in_ms = std::max(*wait, Millis()).count();
    }

    shown.open_boards = snapshot.open_boards();
    shown.players = static_cast<int>(snapshot.entrants.size());
    return shown;
}

protocol::Entrant describe_place(const Snapshot& snapshot, int place, bool with_games) {
    const pairing::Standing& standing = snapshot.standings.at(place - 1);
    const Entrant& entrant = snapshot.entrants.at(standing.player);

    protocol::Entrant shown{
        .rank = static_cast<int>(standing.rank),
        .place = place,
        .number = entrant.number,
        .name = entrant.name,
        .account = entrant.player.has_value(),
        .rating = entrant.rating,
        .score = standing.score,
        .tiebreaks = {standing.buchholz, standing.sonneborn_berger, standing.direct},
        .played = standing.games,
        .streak = standing.is_on_streak,
        .state = entrant.state,
        .bye_next = entrant.bye_next};

    std::span<const std::size_t> own = snapshot.pairings_of.at(standing.player);
    if (snapshot.tournament.is_arena()) {
        shown.tiebreaks = {static_cast<double>(standing.wins)};
        own = own.last(std::min(own.size(), arena_games_shown));
    }

    if (with_games) shown.games.emplace();
    for (const std::size_t index : own) {
        const Pairing& pairing = snapshot.pairings[index];
        if (pairing.is_in_play() && !shown.game) shown.game = pairing.game;
        if (shown.games) shown.games->push_back(as_played_by(entrant.number, pairing, snapshot));
    }
    return shown;
}

protocol::Pairing describe(const Pairing& pairing, const Snapshot& snapshot) {
    protocol::Pairing shown{.board = pairing.board,
                            .first = snapshot.entrant(pairing.first).name,
                            .game = pairing.game,
                            .result = pairing.result,
                            .forfeit = pairing.forfeit,
                            .real_board = pairing.real_board,
                            .by_organiser = pairing.by_organiser};
    if (pairing.second) shown.second = snapshot.entrant(*pairing.second).name;
    return shown;
}

}  // namespace sebaris::server::tournaments
