#include "sebaris/accounts/sight.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/players.hpp"

namespace sebaris::server::accounts {
namespace {

std::optional<Account> find_account_seen(Connection& db, const Viewer& viewer,
                                         const std::string& name) {
    auto account = sql::find_account_named(db, name);
    if (account && account->pupil && !sql::is_seen_by(db, account->id, viewer)) account.reset();
    return account;
}

}  // namespace

Task<Viewer> viewer_of(Call& call) {
    if (!call.identity && call.request.header("Authorization"))
        std::ignore = co_await identify(call);
    co_return Viewer::of(call.identity);
}

Answer<Account> account_seen(Context& context, Viewer viewer, std::string name) {
    auto account = co_await context.database.read(find_account_seen, viewer, std::move(name));
    if (!account) co_return refusal::no_such_player;
    co_return std::move(*account);
}

Task<> announce_regrouping(Context& context, PlayerId player) {
    context.bus.publish(player, notice::AccountChanged{});
    context.bus.publish({}, notice::ListsChanged{});

    Regrouped regrouped{player};
    co_await context.tell(regrouped);
}

}  // namespace sebaris::server::accounts
