#include "routes.hpp"

#include <algorithm>

#include "sebaris/accounts/sight.hpp"

#include "describe.hpp"
#include "director.hpp"
#include "limits.hpp"
#include "refusals.hpp"
#include "sql/entering.hpp"
#include "sql/rights.hpp"

namespace sebaris::server::tournaments {
namespace {

/// A tournament, and where one viewer stands in it.
struct Footing {
    Tournament tournament;
    bool may_organise = false;
    bool may_join = false;
    std::optional<Entrant> own;
};

Result<Footing, Refusal> footing_of(Connection& db, const Asker& asker) {
    const auto tournament = sql::tournament_seen(db, asker);
    if (!tournament) return tournament.error();

    Footing footing{*tournament};
    if (!asker.identity) return footing;

    footing.may_organise = sql::right_in(db, *tournament, asker) == sql::Right::organiser;
    footing.own = sql::entrant_of(db, *tournament, asker.player());
    const bool is_active = footing.own && footing.own->state == EntrantState::active;
    footing.may_join =
        !is_active && !sql::objection_to_joining(db, *tournament, asker.identity->account);
    return footing;
}

}  // namespace

Asker asker_of(const Call& call) {
    const auto id = std::ranges::find(call.parameters, "id", &net::Field::name);
    return {.identity = call.identity,
            .tournament = id == call.parameters.end() ? "" : id->value,
            .now = now_in(call.context),
            .most_unfinished = call.context.limits.of(limit::unfinished),
            .protocol = call.protocol};
}

Answer<SharedSnapshot> snapshot_for(Call& call) {
    co_await accounts::viewer_of(call);
    const Asker asker = asker_of(call);
    const auto seen = co_await call.context.database.read(sql::tournament_seen, asker);
    if (!seen) co_return seen.error();

    auto snapshot = co_await call.context.service<Snapshots>().of(seen->id, seen->version);
    if (!snapshot) co_return refusal::no_such_tournament;
    co_return snapshot;
}

Reply get_tournament(Call& call) {
    co_await accounts::viewer_of(call);
    const Asker asker = asker_of(call);
    const auto footing = co_await call.context.database.read(footing_of, asker);
    if (!footing) co_return footing.error();

    const Tournament& seen = footing->tournament;
    const auto snapshot = co_await call.context.service<Snapshots>().of(seen.id, seen.version);
    if (!snapshot) co_return refusal::no_such_tournament;

    // At the same version, the row just read has the later names of its organiser and its club.
    const bool is_overtaken = snapshot->tournament.version > seen.version;
    auto shown = describe(is_overtaken ? snapshot->tournament : seen, *snapshot, asker.now);
    shown.may_organise = footing->may_organise;
    shown.may_join = footing->may_join;
    if (const auto& own = footing->own; own && snapshot->indexes.contains(own->number)) {
        shown.me = describe_place(*snapshot, snapshot->place_of(own->number), true);
    }
    co_return answer(shown);
}

}  // namespace sebaris::server::tournaments
