#include "indexer.hpp"

#include <algorithm>

#include "sebaris/explorer/sql.hpp"

namespace sebaris::server::explorer {
namespace {

// A batch ends at either, so that moves do not wait long behind its write.
constexpr int games_at_once = 16;
constexpr std::size_t visits_at_once = 400;

/// Each write is followed by a rest that is so many times as long, which leaves the rest of the
/// disk's time to moves.
constexpr int rest_for_work = 2;
/// A server that stops waits for the rest to end.
constexpr Millis longest_rest{250};

/// A damaged game is reported and passed over, so that it does not hold up the others.
Task<std::vector<Visit>> replay_if_sound(Context& context, std::int64_t game) {
    try {
        co_return co_await context.database.read(sql::replay, game);
    } catch (const DamagedData& failure) {
        context.background.report(failure.what());
    }
    co_return std::vector<Visit>();
}

}  // namespace

Task<> index_waiting_games(Context& context) {
    while (!context.background.is_stopping()) {
        const auto waiting = co_await context.database.read(sql::waiting_games, games_at_once);
        if (waiting.empty()) break;

        // Logs are played in reads, for which no move waits.
        std::vector<std::int64_t> batch;
        std::vector<Visit> visits;
        for (const std::int64_t game : waiting) {
            const auto more = co_await replay_if_sound(context, game);
            batch.push_back(game);
            visits.insert(visits.end(), more.begin(), more.end());
            if (visits.size() >= visits_at_once) break;
        }

        const auto began = context.scheduler.steady_time();
        co_await context.database.write(sql::add_games, batch, visits);
        const auto work = std::chrono::ceil<Millis>(context.scheduler.steady_time() - began);

        // A short batch was all that there was. Those that end meanwhile can share the next.
        if (batch.size() == waiting.size() && waiting.size() < games_at_once) break;
        co_await context.scheduler.sleep(std::min(rest_for_work * work, longest_rest));
    }
}

}  // namespace sebaris::server::explorer
