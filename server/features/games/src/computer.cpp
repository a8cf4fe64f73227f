#include "computer.hpp"

#include "sebaris/accounts/presence.hpp"
#include "sebaris/ai/computer.hpp"
#include "sebaris/core/api/address_queues.hpp"

namespace sebaris::server::games {
namespace {

struct EngineQueues final : Service {
    explicit EngineQueues(Context& context)
        : players(context.scheduler), addresses(context.scheduler) {}

    AddressQueues players;
    AddressQueues addresses;
};

std::optional<domain::Command> think(const domain::Match& match, const Background& background) {
    const auto& [level, seed, edition] = *match.computer;
    const ai::Computer computer{.level = level, .seed = seed, .edition = edition};
    const auto action = ai::act(computer, match.game, [&] { return background.is_stopping(); });
    if (!action) return std::nullopt;

    if (const auto* choice = std::get_if<Choice>(&*action)) return domain::Choose{*choice};
    return domain::Place{.ply = match.game.ply(), .move = std::get<Move>(*action)};
}

}  // namespace

Task<std::optional<domain::Command>> computer_command(Context& context,
                                                      const domain::Match& match) {
    const PlayerId player = *match.sides[opposite(*match.seat_of(PlayerId::computer))].player;
    const std::string address = context.service<accounts::Presence>().address_of(player);

    auto& queues = context.service<EngineQueues>();
    const auto players_turn = co_await queues.players.enter(text_of(player));
    const auto addresses_turn = co_await queues.addresses.enter(address);
    if (!match.awaits_computer()) co_return std::nullopt;

    std::optional<domain::Command> command;
    const auto job = [&, position = match] { command = think(position, context.background); };
    co_await context.engines.run(job);
    co_return command;
}

}  // namespace sebaris::server::games
