#include "sebaris/accounts/erasure.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/roles.hpp"

namespace sebaris::server::accounts {
namespace {

std::optional<Refusal> objection_to_erasure(Connection& db, const Erasure& erasure) {
    if (erasure.objection) {
        if (const auto refusal = erasure.objection(db)) return refusal;
    }
    return sql::objection_to_losing(db, erasure.player);
}

std::optional<Refusal> commit_erasure(Connection& db, const Erasure& erasure) {
    if (const auto refusal = objection_to_erasure(db, erasure)) return refusal;

    if (erasure.record) erasure.record(db);
    sql::delete_account(db, erasure.player);
    return std::nullopt;
}

}  // namespace

Answer<> erase_account(Context& context, Erasure erasure) {
    auto objection = co_await context.database.write(objection_to_erasure, erasure);
    if (objection) co_return *objection;

    Departing departing{erasure.player};
    co_await context.tell(departing);
    objection = co_await context.database.write(commit_erasure, erasure);
    if (objection) co_return *objection;

    context.bus.publish(erasure.player, notice::AccountChanged{});
    context.bus.publish({}, notice::ListsChanged{});

    // A game may have begun meanwhile. None can from now on.
    co_await context.tell(departing);
    co_return Done{};
}

}  // namespace sebaris::server::accounts
