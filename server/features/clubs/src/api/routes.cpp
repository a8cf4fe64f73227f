#include "routes.hpp"

#include <algorithm>

#include "sebaris/accounts/erasure.hpp"
#include "sebaris/accounts/sight.hpp"
#include "sebaris/clubs/quotas.hpp"

namespace sebaris::server::clubs {

Asker asker_of(const Call& call, Right right) {
    const Limits& limits = call.context.limits;
    const auto id = std::ranges::find(call.parameters, "id", &net::Field::name);

    return {.identity = *call.identity,
            .club = id == call.parameters.end() ? "" : id->value,
            .right = right,
            .now = call.context.scheduler.wall_time(),
            .room = {.clubs = limits.of(quota::clubs),
                     .members = limits.of(quota::club_members),
                     .owners = limits.of(quota::club_owners),
                     .pupils = limits.of(quota::class_pupils)}};
}

Answer<> announce(Context& context, Touched touched) {
    if (!touched) co_return touched.error();

    for (const PlayerId player : *touched) {
        co_await accounts::announce_regrouping(context, player);
    }
    co_return Done{};
}

Answer<> erase_pupil(Context& context, Asker asker, Pupil pupil) {
    const accounts::Erasure erasure{
        .player = pupil.id,
        .objection =
            [=](Connection& db) { return sql::objection_to_deleting(db, asker, pupil.id); },
        .record = [=](Connection& db) { sql::log_deletion(db, asker, pupil); }};
    co_return co_await accounts::erase_account(context, erasure);
}

}  // namespace sebaris::server::clubs
