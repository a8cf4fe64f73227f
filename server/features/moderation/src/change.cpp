#include "sebaris/moderation/change.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/domain/text.hpp"

namespace sebaris::server::moderation {
namespace {

Effect commit(Connection& db, const Actor& actor, Role needed, const Deed& deed, WallTime now) {
    if (const auto refusal = accounts::sql::objection_to_actor(db, actor, needed)) return *refusal;

    Effect effect = deed(db, now);
    if (effect && *effect) {
        (*effect)->at = now;
        accounts::sql::log_action(db, actor, **effect);
    }
    return effect;
}

}  // namespace

Effect did(std::string verb, std::string text, std::string subject, std::string detail) {
    return std::optional(Action{.text = std::move(text),
                                .verb = std::move(verb),
                                .subject = std::move(subject),
                                .detail = std::move(detail)});
}

Change act(Context& context, Actor actor, Role needed, Deed deed) {
    return context.database.write(commit, std::move(actor), needed, std::move(deed),
                                  context.scheduler.wall_time());
}

Change act_on(Context& context, Actor actor, Role needed, std::string name, DeedToPlayer deed) {
    const auto found = co_await context.database.read(accounts::sql::find_account_named, name);
    if (!found) co_return refusal::no_such_player;
    const PlayerId player = found->id;

    const Deed checked = [=](Connection& db, WallTime now) -> Effect {
        const auto objection = accounts::sql::objection_to_acting_on(db, actor, needed, player);
        if (objection) return *objection;
        return deed(db, accounts::sql::find_account(db, player).value(), now);
    };
    auto effect = co_await act(context, actor, needed, checked);

    // Also if it was so already, so that a change that was cut short is finished by repeating it.
    if (effect) {
        context.bus.publish(player, notice::AccountChanged{});
        context.bus.publish({}, notice::ListsChanged{});
    }
    co_return effect;
}

std::optional<Refusal> objection_to_reason(const std::string& reason) {
    constexpr std::size_t most_characters = 300;
    if (reason.empty() || domain::is_one_line(reason, most_characters)) return std::nullopt;
    return Refusal{422, "invalid_text", "A reason is one line of at most 300 characters."};
}

}  // namespace sebaris::server::moderation
