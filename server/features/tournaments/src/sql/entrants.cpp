#include "entrants.hpp"

#include "sebaris/domain/text.hpp"

#include "limits.hpp"
#include "refusals.hpp"
#include "rights.hpp"
#include "tournaments.hpp"

namespace sebaris::server::tournaments::sql {
namespace {

bool may_get_bye(Connection& db, const Tournament& tournament, const Entrant& entrant) {
    constexpr Sql byes = R"(SELECT 1 FROM pairings
                            WHERE tournament = $1 AND first_entrant = $2 AND result = 'bye')";
    return tournament.format == Format::swiss && tournament.has_rounds_left() &&
           !db.query(byes, tournament.number, entrant.number).exists();
}

struct HeldEntrant {
    Tournament tournament;
    Entrant entrant;
    bool is_own = false;
};

/// One's own entry takes no right, unless it is for `organisers_only`.
Result<HeldEntrant, Refusal> hold_entrant(Connection& db, const Asker& asker,
                                          const std::string& name, bool organisers_only) {
    auto tournament = hold_for(db, asker, Right::watcher);
    if (!tournament) return tournament.error();

    const auto entrant = find_entrant(db, *tournament, name);
    const bool is_own =
        entrant ? entrant->player == asker.player()
                : domain::folded(name) == domain::folded(asker.identity.value().account.name);
    if (!is_own || organisers_only) tournament = hold_for(db, asker, Right::organiser);

    if (!tournament) return tournament.error();
    if (!entrant) return refusal::no_such_entrant;
    if (tournament->status == Status::ended) return refusal::tournament_over;
    return HeldEntrant{*std::move(tournament), *entrant, is_own};
}

}  // namespace

std::optional<Entrant> entrant_of(Connection& db, const Tournament& tournament, PlayerId player) {
    return db.query({select_entrant, "AND player = $2"}, tournament.number, player).one(entrant_in);
}

std::optional<Entrant> find_entrant(Connection& db, const Tournament& tournament,
                                    std::string_view name) {
    if (!name.starts_with('~')) {
        constexpr Sql named(select_entrant, "AND lower(name) = $2");
        return db.query(named, tournament.number, domain::folded(name)).one(entrant_in);
    }

    const std::int64_t number = number_in(name.substr(1)).value_or(0);
    if (number < 1 || number > limit::entries) return std::nullopt;
    return db.query({select_entrant, "AND number = $2"}, tournament.number, number).one(entrant_in);
}

bool is_outdated(Connection& db, const Tournament& tournament, PlayerId player) {
    constexpr Sql sql = R"(SELECT protocol FROM presence WHERE player = $1 AND away_since IS NULL
                           ORDER BY protocol DESC LIMIT 1)";
    if (tournament.next_on_real_boards) return false;

    const auto newest = db.query(sql, player).one<int>();
    return newest && *newest < tournament.protocol;
}

void take_out(Connection& db, const Tournament& tournament, Entrant& entrant, EntrantState state) {
    if (entrant.state != EntrantState::removed) entrant.state = state;
    if (tournament.status == Status::waiting) entrant.counted = false;
    entrant.bye_next = false;
    save(db, tournament, entrant);
}

std::optional<Tournament> pause_outdated(Connection& db, const std::string& id, Instant now) {
    constexpr Sql active(select_entrant, "AND state = 'active' AND player IS NOT NULL");

    auto tournament = hold_tournament(db, id);
    if (!tournament || !tournament->is_due(now)) return tournament;

    auto outdated = db.query(active, tournament->number).all(entrant_in);
    std::erase_if(outdated, [&](const Entrant& each) {
        return !is_outdated(db, *tournament, each.player.value());
    });
    // With no two players left the tournament would end, which is worse than a forfeit.
    if (outdated.empty() || count_active(db, *tournament) - std::ssize(outdated) < 2) {
        return tournament;
    }

    for (Entrant& entrant : outdated) {
        entrant.state = EntrantState::absent;
        save(db, *tournament, entrant);
    }
    save(db, *tournament);
    return tournament;
}

Objection change_entrant(Connection& db, const Asker& asker, const std::string& name,
                         const protocol::EntrantChange& change) {
    auto held = hold_entrant(db, asker, name, change.bye.has_value());
    if (!held) return held.error();

    auto& [tournament, entrant, is_own] = *held;
    if (entrant.is_out()) return refusal::not_entered;
    if (change.bye == true && !may_get_bye(db, tournament, entrant)) return refusal::no_bye;

    const bool changes_bye = change.bye == !entrant.bye_next;
    const bool changes_pause = change.paused == (entrant.state == EntrantState::active);
    if (!changes_bye && !changes_pause) return std::nullopt;

    if (changes_bye) {
        entrant.bye_next = !entrant.bye_next;
        add_to_log(db, tournament, asker, {entrant.bye_next ? "bye" : "no_bye", entrant.number});
    }
    if (changes_pause) {
        const bool pauses = entrant.state == EntrantState::active;
        entrant.state = pauses ? EntrantState::paused : EntrantState::active;
        const char* verb = pauses ? "pause_player" : "resume_player";
        if (!is_own) add_to_log(db, tournament, asker, {verb, entrant.number});
    }

    save(db, tournament, entrant);
    save(db, tournament);
    return std::nullopt;
}

Objection withdraw(Connection& db, const Asker& asker, const std::string& name) {
    auto held = hold_entrant(db, asker, name, false);
    if (!held) return held.error();

    auto& [tournament, entrant, is_own] = *held;
    if (is_own ? entrant.is_out() : entrant.state == EntrantState::removed) return std::nullopt;

    take_out(db, tournament, entrant, is_own ? EntrantState::withdrawn : EntrantState::removed);
    if (!is_own) add_to_log(db, tournament, asker, {"remove", entrant.number});
    save(db, tournament);
    return std::nullopt;
}

}  // namespace sebaris::server::tournaments::sql
