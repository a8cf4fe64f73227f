#include "controls.hpp"

#include "limits.hpp"
#include "refusals.hpp"
#include "rights.hpp"
#include "tournaments.hpp"

namespace sebaris::server::tournaments::sql {

void set_paused(Connection& db, Tournament& tournament, const Asker& asker, bool paused) {
    if (paused == tournament.paused.has_value()) return;

    const Instant now = asker.now.instant;
    if (tournament.paused && tournament.due) *tournament.due += now - *tournament.paused;
    tournament.paused = paused ? std::optional(now) : std::nullopt;
    add_to_log(db, tournament, asker, {paused ? "pause" : "resume"});
}

std::optional<Refusal> change_tournament(Connection& db, const Asker& asker,
                                         const protocol::TournamentChange& change) {
    auto held = hold_for(db, asker, Right::moderator);
    if (!held) return held.error();

    Tournament& tournament = *held;
    if (change.paused && tournament.status == Status::ended) return refusal::tournament_over;
    if (change.weekly && tournament.status != Status::waiting) return refusal::tournament_started;
    if (change.weekly == true && !tournament.starts_at) return refusal::weekly_without_hour;
    if (change.paused == true && log_length(db, tournament) >= limit::logged_actions) {
        return refusal::log_full;
    }

    const bool is_renamed = change.name && *change.name != tournament.name;
    const bool is_changed = is_renamed || change.weekly == !tournament.weekly ||
                            change.paused == !tournament.paused.has_value();
    if (!is_changed) return std::nullopt;
    if (is_renamed) {
        if (const auto refusal = objection_to_naming(db, asker)) return refusal;
    }

    log_oversight(db, tournament, asker, "change_tournament", "changed");
    tournament.name = change.name.value_or(tournament.name);
    tournament.weekly = change.weekly.value_or(tournament.weekly);
    if (change.paused) set_paused(db, tournament, asker, *change.paused);
    save(db, tournament);
    return std::nullopt;
}

std::optional<Refusal> end_early(Connection& db, const Asker& asker) {
    auto tournament = hold_for(db, asker, Right::moderator);
    if (!tournament) return tournament.error();
    if (tournament->status == Status::ended) return std::nullopt;

    add_to_log(db, *tournament, asker, {"end"});
    log_oversight(db, *tournament, asker, "end_tournament", "ended");
    finish(db, *tournament, EndReason::organiser, asker.now.date);
    return std::nullopt;
}

std::optional<Refusal> delete_tournament(Connection& db, const Asker& asker) {
    const auto tournament = hold_for(db, asker, Right::moderator);
    if (!tournament) return tournament.error();
    if (tournament->status == Status::playing || tournament->round > 0) {
        return refusal::tournament_started;
    }

    log_oversight(db, *tournament, asker, "delete_tournament", "called off");
    erase(db, *tournament);
    return std::nullopt;
}

Result<Pairing, Refusal> set_result(Connection& db, const Asker& asker, int round, int board,
                                    const protocol::BoardResult& entered) {
    auto tournament = hold_for(db, asker, Right::organiser);
    if (!tournament) return tournament.error();

    constexpr Sql at_board(select_pairing, "AND round = $2 AND board = $3");
    auto pairing = db.query(at_board, tournament->number, round, board).one(pairing_in);
    if (!pairing) return refusal::no_such_board;
    if (!pairing->second || entered.result == PairingResult::bye) return refusal::bye_has_no_result;

    const bool forfeit = entered.forfeit.value_or(entered.result == PairingResult::neither);
    if (pairing->result == entered.result && pairing->forfeit == forfeit) return *pairing;

    const auto was = std::exchange(pairing->result, entered.result);
    pairing->forfeit = forfeit;
    pairing->by_organiser = true;
    save(db, *tournament, *pairing);
    add_to_log(db, *tournament, asker, {"result", pairing->first, pairing, was});
    settle(db, *tournament, asker.now);
    return *pairing;
}

}  // namespace sebaris::server::tournaments::sql
