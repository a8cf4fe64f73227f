#include "sebaris/app/results.hpp"

#include <algorithm>

#include "sebaris/ai/computer.hpp"

#include "busy_flag.hpp"
#include "computer.hpp"

namespace sebaris::app {
namespace {

/// Longer than the longest replay on a slow machine.
constexpr domain::Millis lease = std::chrono::minutes(3);

}  // namespace

Editions editions() {
    const auto all = ai::editions();
    return {.current = ai::current_edition, .replayable = {all.begin(), all.end()}};
}

Answer<Receipt> Results::submit(PlayerId player, domain::Win win) {
    if (std::ranges::count(ai::editions(), win.edition) == 0) co_return Refusal::unknown_edition;
    if (win.level == Level::master) co_return Refusal::level_not_hosted;
    if (const auto objection = domain::objection_to(win)) co_return *objection;

    const ClaimedWin claim{.id = context_.secrets.new_id(),
                           .player = player,
                           .win = win,
                           .arrived_at = context_.scheduler.wall_time()};
    const auto verdict =
        co_await context_.store.points().add_claim(claim, context_.limits.pending_results);
    if (!verdict) co_return Refusal::too_many_results;

    context_.background.start(replay_pending());
    co_return Receipt{.verdict = *verdict, .is_new = verdict->id == claim.id};
}

Answer<Verdict> Results::find(domain::ResultId id) {
    const auto verdict = co_await context_.store.points().find_verdict(id);
    if (!verdict) co_return Refusal::no_such_result;
    co_return *verdict;
}

Task<> Results::replay_pending() {
    if (replaying_) co_return;
    const BusyFlag replaying(replaying_);

    while (!context_.background.is_stopping()) {
        const domain::Instant until = context_.store.game_time() + lease;
        const auto claim = co_await context_.store.points().lease_claim(until);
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
    const auto settle = [&] { return context_.store.points().settle_claim(claim.id, *replayed); };
    co_await context_.background.retry(settle);
}

}  // namespace sebaris::app
