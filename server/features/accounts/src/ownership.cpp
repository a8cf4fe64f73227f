#include "ownership.hpp"

#include <algorithm>

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/passwords.hpp"
#include "sebaris/accounts/quotas.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/blocks.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/tokens.hpp"
#include "sebaris/domain/text.hpp"

namespace sebaris::server::accounts {
namespace {

constexpr std::size_t label_characters = 60;

Answer<> confirm(Context& context, const Identity& owner, std::string password) {
    if (const auto refusal = unless_owner(owner)) co_return *refusal;

    const auto matches = co_await verify_password(context, password, owner.account.password_hash);
    if (!matches) co_return matches.error();
    if (!*matches) co_return refusal::wrong_password;
    co_return Done{};
}

}  // namespace

std::optional<Refusal> unless_owner(const Identity& identity) {
    if (identity.account.is_guest()) return refusal::account_required;
    if (identity.token.kind != TokenKind::login) return refusal::login_required;
    return std::nullopt;
}

Answer<> change_password(Context& context, Identity owner, std::string current,
                         std::string password) {
    const auto confirmed = co_await confirm(context, owner, current);
    if (!confirmed) co_return confirmed;

    const auto hash = co_await hash_password(context, password);
    if (!hash) co_return hash.error();

    const bool is_set =
        co_await context.database.write(sql::set_password, owner.account.id, *hash, owner.token.id);
    if (!is_set) co_return refusal::unauthorized;

    context.bus.publish(owner.account.id, notice::AccountChanged{});
    co_return Done{};
}

Answer<> become_bot(Context& context, Identity owner) {
    if (const auto refusal = unless_owner(owner)) co_return *refusal;

    co_await context.database.write(sql::mark_as_bot, owner.account.id);
    context.bus.publish(owner.account.id, notice::AccountChanged{});
    co_return Done{};
}

Answer<> delete_account(Context& context, Identity owner, std::string password) {
    const auto confirmed = co_await confirm(context, owner, password);
    if (!confirmed) co_return confirmed;

    Departing departing{owner.account.id};
    co_await context.tell(departing);
    co_await context.database.write(sql::delete_account, owner.account.id);

    context.bus.publish(owner.account.id, notice::AccountChanged{});
    context.bus.publish({}, notice::ListsChanged{});
    co_return Done{};
}

Answer<Login> add_token(Context& context, Identity owner, std::string label) {
    const auto existing = co_await tokens(context, owner);
    if (!existing) co_return existing.error();
    if (!domain::is_one_line(label, label_characters)) co_return refusal::invalid_label;
    if (std::ssize(*existing) >= context.limits.of(quota::personal_tokens))
        co_return refusal::too_many_tokens;

    const std::string token = context.secrets.new_token();
    const TokenRecord record{.id = context.secrets.new_id(),
                             .hash = context.secrets.hash_token(token),
                             .kind = TokenKind::personal,
                             .label = label,
                             .created_at = context.scheduler.wall_time()};

    const Account& account = owner.account;
    const bool added =
        co_await context.database.write(sql::add_token, account.id, account.password_hash, record);
    if (!added) co_return refusal::unauthorized;
    co_return Login{token, {account, record}};
}

Answer<std::vector<TokenRecord>> tokens(Context& context, Identity owner) {
    if (const auto refusal = unless_owner(owner)) co_return *refusal;
    co_return co_await context.database.read(sql::personal_tokens, owner.account.id);
}

Answer<> revoke_token(Context& context, Identity owner, std::string id) {
    if (const auto refusal = unless_owner(owner)) co_return *refusal;

    const bool removed = co_await context.database.write(sql::remove_token, owner.account.id, id);
    if (!removed) co_return refusal::no_such_token;

    context.bus.publish(owner.account.id, notice::AccountChanged{});
    co_return Done{};
}

Answer<> set_blocked(Context& context, PlayerId player, std::string name, bool blocked) {
    const auto other = co_await account_named(context, name);
    if (!other) co_return other.error();
    if (other->id == player) co_return refusal::oneself;

    const auto names = co_await context.database.read(sql::blocked_names, player);
    const bool adds_one = blocked && std::ranges::find(names, other->name) == names.end();
    if (adds_one && std::ssize(names) >= context.limits.of(quota::blocks))
        co_return refusal::too_many_blocks;

    co_await context.database.write(sql::set_blocked, player, other->id, blocked);
    co_return Done{};
}

}  // namespace sebaris::server::accounts
