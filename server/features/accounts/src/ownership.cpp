#include "ownership.hpp"

#include "sebaris/accounts/erasure.hpp"
#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/passwords.hpp"
#include "sebaris/accounts/quotas.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sight.hpp"
#include "sebaris/accounts/sql/blocks.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/roles.hpp"
#include "sebaris/accounts/sql/tokens.hpp"
#include "sebaris/domain/text.hpp"

namespace sebaris::server::accounts {
namespace {

constexpr std::size_t label_characters = 60;

/// A token that was being made while its maker's login was revoked must not outlive that login.
std::optional<Refusal> keep_token(Connection& db, const Identity& owner, const TokenRecord& token,
                                  int most) {
    if (const auto refusal = sql::objection_to_actor(db, owner, Role::player)) return refusal;
    return sql::add_personal_token(db, owner.account, token, most);
}

}  // namespace

std::optional<Refusal> unless_owner(const Identity& identity) {
    if (identity.account.is_guest()) return refusal::account_required;
    if (identity.token.kind != TokenKind::login) return refusal::login_required;
    return std::nullopt;
}

Answer<> change_password(Context& context, Identity owner, std::string password) {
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
    if (owner.account.pupil) co_return refusal::managed_by_teacher;

    co_await context.database.write(sql::mark_as_bot, owner.account.id);
    context.bus.publish(owner.account.id, notice::AccountChanged{});
    co_return Done{};
}

Answer<> delete_account(Context& context, Identity owner) {
    if (owner.account.pupil) co_return refusal::managed_by_teacher;

    const Erasure erasure{.player = owner.account.id};
    co_return co_await erase_account(context, erasure);
}

Answer<Login> add_token(Context& context, Identity owner, std::string label, bool with_role) {
    if (const auto refusal = unless_owner(owner)) co_return *refusal;
    if (!domain::is_one_line(label, label_characters)) co_return refusal::invalid_label;

    const std::string token = context.secrets.new_token();
    const TokenRecord record{.id = context.secrets.new_id(),
                             .hash = context.secrets.hash_token(token),
                             .kind = TokenKind::personal,
                             .label = label,
                             .created_at = context.scheduler.wall_time(),
                             .role = with_role ? owner.role() : Role::player,
                             .by_card = owner.token.by_card};

    const int most = context.limits.of(quota::personal_tokens);
    const auto refusal = co_await context.database.write(keep_token, owner, record, most);
    if (refusal) co_return *refusal;
    co_return Login{token, {owner.account, record}};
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

Answer<> set_blocked(Context& context, Viewer viewer, std::string name, bool blocked) {
    const PlayerId player = viewer.player;
    const auto other = co_await account_seen(context, viewer, name);
    if (!other) co_return other.error();
    if (other->id == player) co_return refusal::oneself;

    if (!blocked) {
        co_await context.database.write(sql::unblock, player, other->id);
        co_return Done{};
    }

    const int most = context.limits.of(quota::blocks);
    const bool has_room = co_await context.database.write(sql::block, player, other->id, most);
    if (!has_room) co_return refusal::too_many_blocks;

    Blocked parting{player, other->id};
    co_await context.tell(parting);
    co_return Done{};
}

}  // namespace sebaris::server::accounts
