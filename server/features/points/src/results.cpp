#include "sebaris/points/results.hpp"

#include <algorithm>

#include "sebaris/ai/computer.hpp"
#include "sebaris/core/tasks/busy_flag.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/points/refusals.hpp"
#include "sebaris/points/sql/results.hpp"

namespace sebaris::server::points {
namespace {

/// Longer than the longest replay on a slow machine.
constexpr Millis lease = std::chrono::minutes(3);

/// Whether the computer makes every one of its moves in the game. None if that cannot be told: the
/// server began to stop, or the edition is a later server's.
std::optional<bool> replays(const domain::Win& win, const Background& background) {
    const ai::Computer computer{.level = win.level, .seed = win.seed, .edition = win.edition};

    Game game;
    for (const Move move : win.moves) {
        if (game.next_stone() != win.color) {
            const auto action = ai::act(computer, game, [&] { return background.is_stopping(); });
            if (!action) return std::nullopt;
            if (*action != ai::Action(move)) return false;
        }
        if (!game.play(move)) return false;
    }
    return true;
}

}  // namespace

Answer<Receipt> Results::submit(PlayerId player, domain::Win win) {
    if (std::ranges::count(ai::editions(), win.edition) == 0) co_return refusal::unknown_edition;
    if (win.level == Level::master) co_return refusal::level_not_hosted;
    if (const auto objection = domain::objection_to(win)) co_return worded(*objection);

    const ClaimedWin claim{.id = context_.secrets.new_id(),
                           .player = player,
                           .win = win,
                           .arrived_at = context_.scheduler.wall_time()};
    const auto verdict = co_await context_.database.write(sql::add_claim, claim,
                                                          context_.limits.of(pending_results));
    if (!verdict) co_return refusal::too_many_results;

    context_.background.start(replay_pending());
    co_return Receipt{.verdict = *verdict, .is_new = verdict->id == claim.id};
}

Task<> Results::replay_pending() {
    if (replaying_) co_return;
    const BusyFlag replaying(replaying_);

    while (!context_.background.is_stopping()) {
        const Instant now = context_.database.game_time();
        const auto claim = co_await context_.database.write(
            sql::lease_claim, context_.database.node(), now, now + lease);
        if (!claim) break;
        co_await replay(*claim);
    }
}

Task<> Results::replay(ClaimedWin claim) {
    std::optional<bool> replayed;
    const auto job = [&] { replayed = replays(claim.win, context_.background); };
    co_await context_.replayers.run(job);
    if (!replayed) co_return;

    // No later claim is judged before this one.
    const auto settle = [&] {
        return context_.database.write(sql::settle_claim, claim.id, *replayed);
    };
    co_await context_.background.retry(settle);
}

}  // namespace sebaris::server::points
