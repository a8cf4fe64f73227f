#include "computer.hpp"

#include "sebaris/accounts/presence.hpp"
#include "sebaris/core/tasks/keyed_mutex.hpp"

#include "pools.hpp"

namespace sebaris::server::games {
namespace {

struct EngineQueues final : Service {
    explicit EngineQueues(Context& context)
        : players(context.scheduler), addresses(context.scheduler) {}

    KeyedMutex players;
    KeyedMutex addresses;
};

std::optional<domain::Command> think_as_computer(const domain::Match& match,
                                                 const ai::ShouldStop& should_stop) {
    const auto& [level, seed, edition] = *match.computer;
    const ai::Computer computer{.level = level, .seed = seed, .edition = edition};
    return command_of(match, ai::next_action(computer, match.game, should_stop));
}

}  // namespace

Task<std::optional<domain::Command>> think_in_turn(Context& context, const domain::Match& match,
                                                   Thinker thinker) {
    const PlayerId player = *match.sides[opposite(*match.servers_seat())].player;
    const std::string address = context.service<accounts::Presence>().address_of(player);

    auto& queues = context.service<EngineQueues>();
    const auto players_turn = co_await queues.players.enter(text_of(player));
    const auto addresses_turn = co_await queues.addresses.enter(address);
    if (match.end || !match.awaits_computer()) co_return std::nullopt;

    std::optional<domain::Command> command;
    const auto job = [&, position = match] {
        command = thinker(position, [&] { return context.background.is_stopping(); });
    };
    co_await context.workers(engines).run(job);
    co_return command;
}

std::optional<domain::Command> command_of(const domain::Match& match,
                                          const Result<GameAction, ai::NoAction>& action) {
    if (!action) return std::nullopt;
    return domain::command_for(match, *action);
}

Task<bool> act_as_computer(Context& context, LiveGame& game) {
    const auto command = co_await think_in_turn(context, game.match(), think_as_computer);
    if (!command) co_return false;

    const domain::Actor computer{.player = PlayerId::computer};
    const auto played = co_await game.execute(computer, *command);
    co_return played.has_value();
}

}  // namespace sebaris::server::games
