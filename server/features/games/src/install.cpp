#include "sebaris/games/install.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sight.hpp"
#include "sebaris/core/upkeep.hpp"
#include "sebaris/games/game_session.hpp"
#include "sebaris/games/sql/lists.hpp"
#include "sebaris/games/sql/pruning.hpp"
#include "sebaris/games/sql/summaries.hpp"

#include "api/api.hpp"
#include "chat.hpp"
#include "pools.hpp"
#include "referee.hpp"

namespace sebaris::server::games {
namespace {

Task<> poll_for_lost_notices(Context& context) {
    if (context.database.is_shared()) context.service<LiveGames>().poll_some();
    co_return;
}

Task<> summarise_old_games(Context& context) {
    while (!context.background.is_stopping()) {
        const bool has_some = co_await context.database.read(sql::has_unsummarised_games);
        if (!has_some) break;
        co_await context.database.write(sql::summarise_some_games);
    }
}

Task<> listen_for_games(Context& /*context*/, const accounts::Greeting& greeting) {
    greeting.session.part<GameSession>();
    co_return;
}

Task<> welcome(Context& /*context*/, const accounts::Greeted& greeted) {
    greeted.answer.games = co_await greeted.session.part<GameSession>().welcome();
}

Task<> unseat(Context& context, const accounts::Departing& departing) {
    return leave_games(context, departing.player);
}

Task<> end_challenges(Context& context, const accounts::Blocked& blocked) {
    return end_challenges_between(context, blocked.player, blocked.other);
}

Task<> regroup(Context& context, const accounts::Regrouped& regrouped) {
    return end_stranded_challenges(context, regrouped.player);
}

Task<> correct_clocks(Context& context, const TimeResumed& /*resumed*/) {
    context.service<LiveGames>().correct_clocks();
    co_return;
}

Task<> measure(Context& context, const Measuring& measuring) {
    measuring.page.gauge("sebaris_games_loaded", "Games in this server's memory.",
                         std::ssize(context.service<LiveGames>()));
    measuring.page.gauge("sebaris_queued_computer_moves", "Moves that the hosted computer owes.",
                         static_cast<std::int64_t>(context.workers(engines).unfinished()));
    co_return;
}

void count(Connection& db, Counting& counting) {
    counting.page.gauge("sebaris_games_in_play", "Games between people.",
                        sql::count_games_in_play(db));
}

}  // namespace

void install(Registry& registry) {
    using namespace std::chrono_literals;

    install_commands(registry);
    install_routes(registry);
    install_record_route(registry);
    install_chat(registry);

    registry.job(200ms,
                 [](Context& context) { return context.service<Referee>().wake_due_games(); });
    registry.job(2s, poll_for_lost_notices);
    registry.job(10min, summarise_old_games);

    registry.listeners.add(listen_for_games);
    registry.listeners.add(welcome);
    registry.listeners.add(unseat);
    registry.listeners.add(end_challenges);
    registry.listeners.add(regroup);
    registry.listeners.add(correct_clocks);
    registry.listeners.add(measure);

    registry.hooks.add(count);
    registry.hooks.add(sql::prune);
    registry.pools.push_back(engines);
}

}  // namespace sebaris::server::games
