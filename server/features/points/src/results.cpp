#include "sebaris/points/results.hpp"

#include <algorithm>

#include "sebaris/ai/computer.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/points/refusals.hpp"
#include "sebaris/points/sql/results.hpp"

#include "pools.hpp"

namespace sebaris::server::points {
namespace {

/// Longer than the longest replay on a slow machine.
constexpr Millis lease = std::chrono::minutes(3);

// Of claims that fail their replay, which no honest client sends.
constexpr Rate false_claim_rate{"false wins", 20, std::chrono::minutes(3)};
constexpr Rate false_claim_rate_of_address{"false wins from your address", 100,
                                           std::chrono::seconds(10)};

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

Answer<Receipt> Results::submit(PlayerId player, domain::Win win, std::string address) {
    if (std::ranges::count(ai::editions(), win.edition) == 0) co_return refusal::unknown_edition;
    if (win.level == Level::master) co_return refusal::level_not_hosted;
    if (const auto objection = domain::objection_to(win)) co_return worded(*objection);

    auto distrusted = context_.rates.overdrawn(false_claim_rate, text_of(player));
    if (!distrusted) distrusted = context_.rates.overdrawn(false_claim_rate_of_address, address);
    if (distrusted) co_return *distrusted;

    const ClaimedWin claim{.id = context_.secrets.new_id(),
                           .player = player,
                           .win = win,
                           .arrived_at = context_.scheduler.wall_time()};
    const Limits& limits = context_.limits;
    const bool has_room = addresses_.length(address) < limits.of(pending_results_of_address);
    const int most_pending = has_room ? limits.of(pending_results) : 0;

    const auto verdict = co_await context_.database.write(sql::add_claim, claim, most_pending);
    if (!verdict) co_return refusal::too_many_results;

    const bool is_new = verdict->id == claim.id;
    if (is_new) context_.background.start(replay_in_turn(claim.id, player, std::move(address)));
    co_return Receipt{.verdict = *verdict, .is_new = is_new};
}

Task<> Results::replay_in_turn(domain::ResultId id, PlayerId player, std::string address) {
    const auto turn = co_await addresses_.enter(address);
    co_await lease_and_replay(id);

    const auto verdict = co_await context_.database.read(sql::find_verdict, id);
    if (!verdict || verdict->reason != domain::Rejection::replay_mismatch) co_return;
    context_.rates.charge(false_claim_rate, text_of(player), 1);
    context_.rates.charge(false_claim_rate_of_address, address, 1);
}

Task<> Results::replay_pending() {
    for (bool found_one = true; found_one;) {
        found_one = co_await lease_and_replay(std::nullopt);
    }
}

Task<bool> Results::lease_and_replay(std::optional<domain::ResultId> id) {
    const auto turn = co_await replayer_.lock();
    if (context_.background.is_stopping()) co_return false;

    Database& database = context_.database;
    const Instant now = database.game_time();
    const auto claim =
        co_await database.write(sql::lease_claim, id, database.node(), now, now + lease);
    if (claim) co_await replay(*claim);
    co_return claim.has_value();
}

Task<> Results::replay(ClaimedWin claim) {
    std::optional<bool> replayed;
    const auto job = [&] { replayed = replays(claim.win, context_.background); };
    co_await context_.workers(replayers).run(job);
    if (!replayed) co_return;

    // Retry until stored, so that claims are settled in order.
    const auto settle = [&] {
        return context_.database.write(sql::settle_claim, claim.id, *replayed);
    };
    co_await context_.background.retry(settle);
}

}  // namespace sebaris::server::points
