#include "game_write.hpp"

#include "sebaris/app/table.hpp"

namespace sebaris::app {
namespace {

using domain::Status;

/// Adds what the game's end pays: ratings, or points for beating the computer.
void settle(const Context& context, const domain::Match& match, GameWrite& write) {
    const domain::WallTime now = context.scheduler.wall_time();
    if (match.terms.rated && match.under_way)
        write.rated = {.winner = match.end->winner, .at = now};

    if (auto win = domain::win_in(match)) {
        write.win = {.id = context.secrets.new_id(),
                     .player = *match.sides[*match.end->winner].player,
                     .win = std::move(*win),
                     .arrived_at = now};
    }
}

}  // namespace

GameWrite write_of(const Context& context, const GameId& game, const domain::Match& before,
                   domain::Events events) {
    domain::Match after = before;
    if (!domain::apply(after, events)) throw DamagedGame(game);

    GameWrite write{.game = game,
                    .expected = before.seq,
                    .events = std::move(events),
                    .status = after.status,
                    .rule = after.terms.rule,
                    .players = {after.sides.first.player, after.sides.second.player},
                    .invited = after.invited,
                    .deadline = domain::next_deadline(after, context.moment())};

    if (before.seq > 0) write.status_before = before.status;
    if (after.end && !before.end) settle(context, after, write);
    return write;
}

GameWrite write_of_new(const Context& context, const GameId& game, const domain::Created& created) {
    return write_of(context, game, domain::Match(), {{context.store.game_time(), created}});
}

void announce(Bus& bus, const GameWrite& write) {
    if (write.status == write.status_before) return;

    if (write.status == Status::playing) {
        const notice::GameStarted started{write.game, write.expected + std::ssize(write.events)};
        for (const Seat seat : domain::both_seats) {
            bus.publish(*write.players[seat], started);
        }
    }
    if (write.invited && write.status_before != Status::playing) {
        bus.publish(*write.invited, notice::ChallengeChanged{write.game});
    }
    if (write.status == Status::playing || write.status_before == Status::playing) {
        bus.publish(LobbyTopic{}, notice::LobbyChanged{});
    }
}

}  // namespace sebaris::app
