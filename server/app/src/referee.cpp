#include "sebaris/app/referee.hpp"

namespace sebaris::app {
namespace {

constexpr int games_per_round = 500;

}  // namespace

Task<> Referee::keep_time() {
    try {
        co_await context_.store.heartbeat();
    } catch (const StoreUnavailable&) {
        keeping_time_ = false;
        throw;
    }
    keeping_time_ = true;

    // Clients counted down through an outage that the game's clocks did not.
    const auto resumptions = context_.store.resumptions();
    if (!resumptions.empty() && resumptions.back() != last_resumption_) {
        last_resumption_ = resumptions.back();
        tables_.correct_clocks();
    }
}

Task<> Referee::wake_due_games() {
    const domain::Instant now = context_.store.game_time();
    const auto due = co_await context_.store.games().due_games(now, games_per_round);

    // Side by side, so that their writes share a transaction.
    for (const GameId& game : due) {
        if (waking_.insert(game).second) context_.background.start(wake(game));
    }
}

Task<> Referee::wake(GameId game) {
    Background& background = context_.background;
    try {
        const auto table = co_await tables_.open(game);
        if (table) co_await table->wake();
    } catch (const DamagedData& damage) {
        background.report("cannot referee game " + game + ": " + damage.what());
        background.start(context_.store.games().set_deadline(game, std::nullopt, std::nullopt));
    } catch (const std::exception& failure) {
        // The game is still due, so the next round tries again.
        background.report(failure.what());
    }
    waking_.erase(game);
}

}  // namespace sebaris::app
