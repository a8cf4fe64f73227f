#include "sebaris/app/accounts.hpp"

#include <algorithm>

#include "sebaris/domain/text.hpp"

#include "passwords.hpp"

namespace sebaris::app {
namespace {

domain::Command way_out(const domain::Match& match, PlayerId player) {
    if (!match.seat_of(player)) return domain::DeclineChallenge{};
    if (match.under_way) return domain::Resign{};
    return domain::Abort{};
}

}  // namespace

std::optional<Refusal> unless_owner(const Identity& identity) {
    if (identity.account.is_guest()) return Refusal::account_required;
    if (identity.token.kind != TokenKind::login) return Refusal::login_required;
    return std::nullopt;
}

Answer<> Accounts::confirm(const Identity& owner, std::string password) {
    if (const auto refusal = unless_owner(owner)) co_return *refusal;

    const auto matches = co_await verify_password(context_, password, owner.account.password_hash);
    if (!matches) co_return matches.error();
    if (!*matches) co_return Refusal::wrong_password;
    co_return Done{};
}

Answer<> Accounts::change_password(Identity owner, std::string current, std::string password) {
    const auto confirmed = co_await confirm(owner, current);
    if (!confirmed) co_return confirmed;

    const auto hash = co_await hash_password(context_, password);
    if (!hash) co_return hash.error();

    const bool is_set =
        co_await context_.store.accounts().set_password(owner.account.id, *hash, owner.token.id);
    if (!is_set) co_return Refusal::unauthorized;

    context_.bus.publish(owner.account.id, notice::AccountChanged{});
    co_return Done{};
}

Answer<> Accounts::become_bot(Identity owner) {
    if (const auto refusal = unless_owner(owner)) co_return *refusal;

    co_await context_.store.accounts().mark_as_bot(owner.account.id);
    context_.bus.publish(owner.account.id, notice::AccountChanged{});
    co_return Done{};
}

Answer<> Accounts::delete_account(Identity owner, std::string password) {
    const auto confirmed = co_await confirm(owner, password);
    if (!confirmed) co_return confirmed;

    co_await leave_games(owner.account.id);
    co_await context_.store.accounts().delete_account(owner.account.id);

    context_.bus.publish(owner.account.id, notice::AccountChanged{});
    context_.bus.publish(LobbyTopic{}, notice::LobbyChanged{});
    co_return Done{};
}

Task<> Accounts::leave_games(PlayerId player) {
    auto games = co_await context_.store.games().unfinished_games(player);
    games.seated.insert(games.seated.end(), games.invited.begin(), games.invited.end());

    const domain::Actor actor{.player = player};
    for (const GameId& game : games.seated) {
        try {
            const auto table = co_await tables_.open_fresh(game);
            if (!table) continue;
            std::ignore = co_await table->execute(actor, way_out(table->match(), player));
        } catch (const DamagedData& damage) {
            context_.background.report(damage.what());
        }
    }
}

Answer<Login> Accounts::add_token(Identity owner, std::string label) {
    const auto existing = co_await tokens(owner);
    if (!existing) co_return existing.error();
    if (!domain::is_one_line(label, Limits::label_characters)) co_return Refusal::invalid_label;
    if (std::ssize(*existing) >= context_.limits.personal_tokens)
        co_return Refusal::too_many_tokens;

    const std::string token = context_.secrets.new_token();
    const TokenRecord record{.id = context_.secrets.new_id(),
                             .hash = context_.secrets.hash_token(token),
                             .kind = TokenKind::personal,
                             .label = label,
                             .created_at = context_.scheduler.wall_time()};

    const Account& account = owner.account;
    const bool added =
        co_await context_.store.accounts().add_token(account.id, account.password_hash, record);
    if (!added) co_return Refusal::unauthorized;
    co_return Login{token, {account, record}};
}

Answer<std::vector<TokenRecord>> Accounts::tokens(Identity owner) {
    if (const auto refusal = unless_owner(owner)) co_return *refusal;
    co_return co_await context_.store.accounts().personal_tokens(owner.account.id);
}

Answer<> Accounts::revoke_token(Identity owner, std::string id) {
    if (const auto refusal = unless_owner(owner)) co_return *refusal;

    const bool removed = co_await context_.store.accounts().remove_token(owner.account.id, id);
    if (!removed) co_return Refusal::no_such_token;

    context_.bus.publish(owner.account.id, notice::AccountChanged{});
    co_return Done{};
}

Answer<> Accounts::set_blocked(PlayerId player, std::string name, bool blocked) {
    const auto other = co_await context_.store.accounts().find_account_named(name);
    if (!other) co_return Refusal::no_such_player;
    if (other->id == player) co_return Refusal::oneself;

    const auto names = co_await blocked_names(player);
    const bool adds_one = blocked && std::ranges::find(names, other->name) == names.end();
    if (adds_one && std::ssize(names) >= context_.limits.blocks) co_return Refusal::too_many_blocks;

    co_await context_.store.accounts().set_blocked(player, other->id, blocked);
    co_return Done{};
}

Task<std::vector<std::string>> Accounts::blocked_names(PlayerId player) {
    return context_.store.accounts().blocked_names(player);
}

}  // namespace sebaris::app
