#include "sebaris/games/writing.hpp"

#include "sebaris/games/live_game.hpp"
#include "sebaris/games/log_store.hpp"

namespace sebaris::server::games {

using domain::Status;

namespace {

bool is_spoilt(const domain::Match& ended) {
    const domain::EndReason reason = ended.end->reason;
    return ended.is_full() && !ended.under_way &&
           (reason == domain::EndReason::aborted || reason == domain::EndReason::resign);
}

}  // namespace

GameWrite write_of(Context& context, const GameId& game, const domain::Match& before,
                   domain::Events events, std::optional<Seat> blamed) {
    domain::Match after = before;
    if (!domain::apply(after, events)) throw DamagedGame(game);

    GameWrite write{.game = game,
                    .expected = before.seq,
                    .events = std::move(events),
                    .status = after.status,
                    .rule = after.terms.rule,
                    .timed = after.terms.clock.has_value(),
                    .slow = after.terms.is_slow(),
                    .rated = after.terms.rated,
                    .players = {after.sides.first.player, after.sides.second.player},
                    .invited = after.invited,
                    .deadline = domain::next_deadline(after, context.moment())};

    if (before.seq > 0) write.status_before = before.status;
    if (after.end && !before.end) {
        std::optional<Seat> spoiler;
        if (is_spoilt(after)) spoiler = blamed.value_or(before.game.seat_to_act());

        write.ending = std::make_shared<Ending>(Ending{.match = std::move(after),
                                                       .at = context.scheduler.wall_time(),
                                                       .award = context.secrets.new_id(),
                                                       .spoiler = spoiler});
    }
    return write;
}

GameWrite write_of_new(Context& context, const GameId& game, domain::Created created) {
    created.regulations = domain::current_regulations;
    for (const Seat seat : domain::both_seats) {
        const auto player = created.players[seat];
        if (player && is_house_bot(*player)) created.house_seed = context.secrets.random_number();
    }

    return write_of(context, game, domain::Match(), {{context.database.game_time(), created}});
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
        bus.publish({}, notice::ListsChanged{});
    }
}

Task<> open_games(Context& context, NewGames candidates, Opener opener) {
    const auto announce_each = [&](const NewGames& games) {
        for (const GameWrite* game : games) {
            announce(context.bus, *game);
        }
    };

    try {
        const NewGames opened = co_await context.service<LogStore>().create_games(opener);
        announce_each(opened);
    } catch (const StoreUnavailable&) {
        // They may have been stored all the same. If not, those who look for them find nothing.
        announce_each(candidates);
        throw;
    }
}

}  // namespace sebaris::server::games
