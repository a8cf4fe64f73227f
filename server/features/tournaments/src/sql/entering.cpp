#include "entering.hpp"

#include <set>

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/ties.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/points/sql/ratings.hpp"

#include "limits.hpp"
#include "refusals.hpp"
#include "rights.hpp"
#include "tournaments.hpp"

namespace sebaris::server::tournaments::sql {
namespace {

int capacity_of(const Plan& plan) {
    return plan.format == Format::round_robin ? limit::round_robin_entrants : limit::entrants;
}

/// Why this many new entrants cannot be added.
Objection objection_to_newcomers(Connection& db, const Tournament& tournament,
                                 std::int64_t newcomers) {
    constexpr Sql counts = R"(SELECT count(*), count(CASE WHEN counted = 1 THEN 1 END)
                              FROM entrants WHERE tournament = $1)";
    if (newcomers == 0) return std::nullopt;

    const bool is_table_drawn =
        tournament.format == Format::round_robin && tournament.status != Status::waiting;
    if (is_table_drawn || !tournament.has_rounds_left()) return refusal::entry_closed;

    std::int64_t entries = 0;
    std::int64_t counted = 0;
    db.query(counts, tournament.number).each([&](Row& row) { row.read(entries, counted); });
    if (counted + newcomers > capacity_of(tournament) || entries + newcomers > limit::entries) {
        return refusal::tournament_full;
    }
    return std::nullopt;
}

/// Why the account cannot be an entrant, whoever enters it.
Objection objection_to_entrant(Connection& db, const Tournament& tournament, const Account& account,
                               const std::optional<Entrant>& entrant) {
    if (account.pupil && !tournament.is_for_class()) return refusal::pupil_as_entrant;
    if (account.is_guest() && (tournament.terms.rated || tournament.club)) {
        return refusal::account_required;
    }
    if (tournament.club && !clubs::sql::is_member(db, *tournament.club, account.id)) {
        return refusal::outside_the_club;
    }
    if (tournament.status == Status::ended) return refusal::tournament_over;
    return objection_to_newcomers(db, tournament, entrant && entrant->counted ? 0 : 1);
}

void add_entrant(Connection& db, const Tournament& tournament, const Entrant& entrant, Now now) {
    constexpr Sql sql = R"(
        INSERT INTO entrants
            (tournament, number, player, label, rating, state, counted, rested, joined_at)
        VALUES ($1, (SELECT coalesce(max(number), 0) + 1 FROM entrants WHERE tournament = $1),
                $2, $3, $4, 'active', 1, $5, $6))";

    const auto label = entrant.has_no_device ? std::optional(entrant.name) : std::nullopt;
    db.execute(sql, tournament.number, entrant.player, label, entrant.rating, now.instant,
               now.date);
}

Entrant newcomer(Connection& db, const Tournament& tournament, PlayerId player, bool is_guest) {
    Entrant entrant{.player = player};
    if (!is_guest) {
        entrant.rating = points::sql::read_rating(db, player, tournament.terms.rule).rounded();
    }
    return entrant;
}

void bring_back(Connection& db, const Tournament& tournament, Entrant entrant) {
    entrant.state = EntrantState::active;
    entrant.counted = true;
    save(db, tournament, entrant);
}

Objection join(Connection& db, const Tournament& tournament, const Account& account, Now now) {
    if (const auto refusal = objection_to_joining(db, tournament, account)) return refusal;

    if (const auto entrant = entrant_of(db, tournament, account.id)) {
        bring_back(db, tournament, *entrant);
    } else {
        add_entrant(db, tournament, newcomer(db, tournament, account.id, account.is_guest()), now);
    }
    return std::nullopt;
}

Objection readmit(Connection& db, const Tournament& tournament, const Asker& asker,
                  const Entrant& entrant) {
    if (!entrant.is_out()) return std::nullopt;

    Objection objection = objection_to_newcomers(db, tournament, entrant.counted ? 0 : 1);
    if (!entrant.has_no_device) {
        const auto account = accounts::sql::find_account(db, entrant.player.value_or(nobody));
        if (!account || account->banned) return refusal::no_such_player;
        if (entrant.state == EntrantState::withdrawn && !account->pupil) {
            return refusal::joins_unaided;
        }
        objection = objection_to_entrant(db, tournament, *account, entrant);
    }
    if (objection) return objection;

    bring_back(db, tournament, entrant);
    add_to_log(db, tournament, asker, {.verb = "readmit", .entrant = entrant.number});
    return std::nullopt;
}

Objection enter_named(Connection& db, const Tournament& tournament, const Asker& asker,
                      const std::string& name) {
    if (const auto entrant = find_entrant(db, tournament, name)) {
        return readmit(db, tournament, asker, *entrant);
    }

    const auto account = accounts::sql::find_account_named(db, name);
    const bool exists =
        account && !account->banned &&
        accounts::sql::is_seen_by(db, account->id, accounts::Viewer::of(asker.identity));
    if (!exists) return refusal::no_such_player;
    if (!account->pupil) return refusal::joins_unaided;
    return join(db, tournament, *account, asker.now);
}

Objection enter_without_device(Connection& db, const Tournament& tournament,
                               std::vector<std::string> labels, Now now) {
    constexpr Sql sql = "SELECT label FROM entrants WHERE tournament = $1 AND label IS NOT NULL";
    if (tournament.is_arena()) return refusal::arena_is_online;

    std::set<std::string> known;
    db.query(sql, tournament.number).each([&](Row& row) { known.insert(row.next<std::string>()); });
    std::vector<std::string> fresh;
    for (std::string& label : labels) {
        if (known.insert(label).second) fresh.push_back(std::move(label));
    }
    if (const auto refusal = objection_to_newcomers(db, tournament, std::ssize(fresh))) {
        return refusal;
    }

    for (const std::string& label : fresh) {
        add_entrant(db, tournament, {.name = label, .has_no_device = true}, now);
    }
    return std::nullopt;
}

Objection enter_others(Connection& db, const Tournament& tournament, const Asker& asker,
                       const protocol::TournamentEntry& entry) {
    if (tournament.status == Status::ended) return refusal::tournament_over;
    if (entry.name) return enter_named(db, tournament, asker, *entry.name);
    if (entry.without_device) {
        if (const auto refusal = objection_to_naming(db, asker)) return refusal;
        return enter_without_device(db, tournament, *entry.without_device, asker.now);
    }
    if (!tournament.is_for_class()) return refusal::not_for_a_class;
    return enter_class(db, tournament, asker.now);
}

}  // namespace

Objection objection_to_joining(Connection& db, const Tournament& tournament,
                               const Account& account) {
    const auto entrant = entrant_of(db, tournament, account.id);
    if (entrant && entrant->state == EntrantState::removed) return refusal::was_removed;
    return objection_to_entrant(db, tournament, account, entrant);
}

bool overflows(Connection& db, const Plan& plan) {
    return plan.whole_class && plan.club &&
           std::ssize(clubs::sql::unbanned_pupils_of(db, *plan.club)) > capacity_of(plan);
}

Objection enter_class(Connection& db, const Tournament& tournament, Now now) {
    if (!tournament.club) return std::nullopt;

    auto pupils = clubs::sql::unbanned_pupils_of(db, *tournament.club);
    std::erase_if(pupils,
                  [&](PlayerId pupil) { return entrant_of(db, tournament, pupil).has_value(); });
    if (const auto refusal = objection_to_newcomers(db, tournament, std::ssize(pupils))) {
        return refusal;
    }

    for (const PlayerId pupil : pupils) {
        add_entrant(db, tournament, newcomer(db, tournament, pupil, false), now);
    }
    return std::nullopt;
}

Objection enter(Connection& db, const Asker& asker, const protocol::TournamentEntry& entry) {
    const Account& account = asker.identity.value().account;
    const bool is_own = entry.name ? domain::folded(*entry.name) == domain::folded(account.name)
                                   : !entry.without_device && !entry.whole_class.value_or(false);

    auto tournament = hold_for(db, asker, is_own ? Right::watcher : Right::organiser);
    if (!tournament) return tournament.error();

    if (is_own && asker.protocol < tournament->protocol &&
        is_outdated(db, *tournament, account.id)) {
        return objection_to_joining(db, *tournament, account).value_or(refusal::outdated_entrant);
    }

    const auto refusal = is_own ? join(db, *tournament, account, asker.now)
                                : enter_others(db, *tournament, asker, entry);
    if (!refusal) save(db, *tournament);
    return refusal;
}

}  // namespace sebaris::server::tournaments::sql
