#include "house_bot.hpp"

#include <algorithm>

#include "sebaris/ai/ladder.hpp"
#include "sebaris/ai/solver.hpp"
#include "sebaris/games/live_games.hpp"
#include "sebaris/games/seating.hpp"

#include "computer.hpp"

namespace sebaris::server::games {
namespace {

using domain::OfferKind;

constexpr Millis shortest_thought{500};
constexpr Millis longest_thought{1'800};
/// With a clock, a bot hurries so as to have time for this many more moves.
constexpr int moves_in_hand = 25;

/// A draw on a board with fewer stones would be a cheap way to a rating.
constexpr int stones_before_draw = 60;
constexpr std::uint64_t nodes_to_judge_draw = 20'000;

domain::Actor house_bot_in(const domain::Match& match) {
    return {.player = *match.sides[*match.servers_seat()].player};
}

Millis moment_of_thought(const domain::Match& match, Secrets& secrets) {
    const Millis spread = longest_thought - shortest_thought;
    const Millis unhurried = shortest_thought + (Millis(secrets.random_number()) % spread);
    if (!match.terms.clock) return unhurried;
    return std::min(unhurried, match.sides[*match.servers_seat()].time_left / moves_in_hand);
}

/// Once the game is long, unless the bot can prove that it wins.
bool takes_draw(const domain::Match& match, const ai::ShouldStop& should_stop) {
    if (match.game.board().stone_count() < stones_before_draw) return false;

    const ai::Verdict won = match.is_house_bot_to_act() ? ai::Verdict::win : ai::Verdict::loss;
    return ai::solve(match.game, nodes_to_judge_draw, should_stop).verdict != won;
}

std::optional<domain::Command> think_as_house_bot(const domain::Match& match,
                                                  const ai::ShouldStop& should_stop) {
    if (match.offers.empty()) {
        const int rung = rung_of(house_bot_in(match).player);
        return command_of(match, ai::act_on_rung(rung, match.house_seed, match.game, should_stop));
    }

    const domain::StandingOffer& offer = match.offers.front();
    const bool agrees =
        offer.kind == OfferKind::draw ? takes_draw(match, should_stop) : !match.terms.rated;
    if (agrees) return domain::Accept{offer.kind, offer.seq};
    return domain::Decline{offer.kind, offer.seq};
}

Task<bool> answer_rematch(Context& context, LiveGame& game) {
    const domain::Actor bot = house_bot_in(game.match());
    const domain::Seq offer = game.match().offers.front().seq;

    if (context.has_house_bots()) {
        const domain::Command accept =
            domain::Accept{OfferKind::rematch, offer, context.secrets.new_id()};
        const auto accepted = co_await ask_for_rematch(context, game, bot, "", accept);
        if (accepted && game.match().rematch) {
            const auto next = co_await context.service<LiveGames>().open(*game.match().rematch);
            if (next) next->prompt_computer();
            co_return true;
        }
    }

    const domain::Command decline = domain::Decline{OfferKind::rematch, offer};
    const auto declined = co_await game.execute(bot, decline);
    co_return declined.has_value();
}

}  // namespace

Task<bool> act_as_house_bot(Context& context, LiveGame& game) {
    const domain::Match& match = game.match();
    if (match.end) co_return co_await answer_rematch(context, game);

    const domain::Seq asked_at = match.seq;
    Scheduler& scheduler = context.scheduler;
    const auto due = scheduler.steady_time() + moment_of_thought(match, context.secrets);

    const auto command = co_await think_in_turn(context, match, think_as_house_bot);
    const auto pause = std::chrono::ceil<Millis>(due - scheduler.steady_time());
    if (command && pause > Millis()) co_await scheduler.sleep(pause);

    // A move would make an offer that has come meanwhile lapse unanswered.
    if (match.seq != asked_at) co_return true;
    if (!command) co_return false;

    const domain::Actor bot = house_bot_in(match);
    const auto done = co_await game.execute(bot, *command);
    co_return done || match.seq != asked_at;
}

}  // namespace sebaris::server::games
