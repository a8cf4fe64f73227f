#include "referee.hpp"

#include "sebaris/games/live_games.hpp"
#include "sebaris/games/sql/lists.hpp"
#include "sebaris/games/sql/logs.hpp"
#include "sebaris/games/sql/one_at_a_time.hpp"

namespace sebaris::server::games {
namespace {

constexpr int games_per_round = 500;

Task<> end_if_superseded(Context& context, LiveGame& game) {
    if (game.match().status != domain::Status::waiting) co_return;

    const auto challenger = co_await context.database.read(sql::superseded_challenger, game.id());
    if (!challenger) co_return;

    const domain::Actor actor{.player = *challenger};
    const domain::Command abort = domain::Abort{};
    std::ignore = co_await game.execute(actor, abort);
}

}  // namespace

Task<> Referee::wake_due_games() {
    const Instant now = context_.database.game_time();
    const auto due = co_await context_.database.read(sql::due_games, now, games_per_round);

    // Side by side, so that their writes share a transaction.
    for (const GameId& game : due) {
        if (waking_.insert(game).second) context_.background.start(wake(game));
    }
}

Task<> Referee::wake(GameId game) {
    Background& background = context_.background;
    try {
        const auto live = co_await context_.service<LiveGames>().open(game);
        if (live) {
            co_await end_if_superseded(context_, *live);
            co_await live->wake();
        }
    } catch (const DamagedData& damage) {
        background.report("cannot referee game " + game + ": " + damage.what());
        background.start(
            context_.database.write(sql::set_deadline, game, std::nullopt, std::nullopt));
    } catch (const std::exception& failure) {
        // The game is still due, so the next round tries again.
        background.report(failure.what());
    }
    waking_.erase(game);
}

}  // namespace sebaris::server::games
