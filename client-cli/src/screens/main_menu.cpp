#include "screens/main_menu.hpp"

#include <algorithm>
#include <ctime>

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/phrases/moderation.hpp"
#include "sebaris/cli/phrases/progress.hpp"
#include "sebaris/cli/phrases/reports.hpp"
#include "sebaris/cli/text/help.hpp"
#include "sebaris/cli/text/ladder.hpp"
#include "sebaris/cli/text/reports.hpp"

#include "screens/account/account_menu.hpp"
#include "screens/dialogs.hpp"
#include "screens/game/ladder_screen.hpp"
#include "screens/game/local_game_screen.hpp"
#include "screens/game/setup_forms.hpp"
#include "screens/history.hpp"
#include "screens/learning/lesson_screen.hpp"
#include "screens/learning/puzzle_screen.hpp"
#include "screens/online/lobby_screen.hpp"
#include "screens/online/lookout.hpp"
#include "screens/players/leaderboard_screen.hpp"
#include "screens/players/profile_screen.hpp"

namespace sebaris::cli {
namespace {

Attempt<> play_if_set_up(Client& client, const std::optional<LocalGame>& local) {
    return local ? play_local(client, *local) : Done{};
}

Attempt<> show_history(Client& client) {
    client.refresh_progress();
    read_page(client.console(), phrase::page_history(), describe_all_games(client));
    return Done{};
}

Attempt<> find_player(Client& client) {
    const auto name = ask(client.console(), {phrase::player_name()});
    return name ? browse_profile(client, *name) : Done{};
}

Attempt<> run_help_menu(Console& console) {
    run_menu(console, [&] {
        Menu menu{.page = {.title = phrase::help()}};
        for (const Topic topic : values_of<Topic>()) {
            menu.entries.push_back({title_of(topic), [&console, topic]() -> Attempt<> {
                                        read_page(console, title_of(topic), help_on(topic));
                                        return Done{};
                                    }});
        }
        return menu;
    });
    return Done{};
}

/// The menu offers the languages in turn.
Language next_language() {
    for (const Language each : values_of<Language>()) {
        if (each > language() && can_be_shown(each)) return each;
    }
    return Language::english;
}

Attempt<> switch_language(const Home& home) {
    set_language(next_language());
    return home.change_settings([](Settings& settings) { settings.language = language(); });
}

/// The points won on this device by whoever is at the keyboard.
std::string standing_of(const Client& client) {
    const auto login = client.account();
    int points = 0;
    for (const LocalGame& local : client.archive().finished()) {
        if (login ? is_owner(*login, local.owner) : !local.owner) points += local.points();
    }
    return phrase::standing(
        {.name = login ? login->name : phrase::player_guest(), .points = points});
}

std::chrono::minutes utc_offset() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    ::localtime_r(&now, &local);
    return std::chrono::floor<std::chrono::minutes>(std::chrono::seconds(local.tm_gmtoff));
}

/// The account's points and rank on its server, the streak, and the games that wait for a move.
std::string summary_of(const learn::Progress& progress, const Overview& overview) {
    std::vector<std::string> parts;
    if (const auto& me = overview.me; me && me->rank)
        parts.push_back(phrase::points_and_rank({.points = me->points, .rank = *me->rank}));
    if (const int days = progress.streak(this_moment(), utc_offset()); days > 0)
        parts.push_back(phrase::streak(days));

    const auto turns = std::ranges::count_if(
        overview.games, [&](const auto& game) { return overview.is_own_turn(game); });
    if (turns > 0) parts.push_back(phrase::turns_waiting(turns));
    return joined(parts, ". ");
}

Menu main_menu(Client& client, const Lookout& lookout) {
    Console& console = client.console();
    const learn::Progress progress = client.progress();
    Menu menu{.page = {.title = "Sebaris",
                       .subtitle = standing_of(client),
                       .body = {{phrase::tagline()}},
                       .verbs = {Verb::quit}}};
    menu.entries = {
        {phrase::against_computer(),
         [&] { return play_if_set_up(client, set_up_computer_game(console)); }},
        {phrase::page_two_players(),
         [&] { return play_if_set_up(client, set_up_two_players(console)); }},
        {phrase::home_lobby(), [&] { return visit_lobby(client); }},
        {phrase::lesson_all(), [&] { return run_lesson_menu(client); }},
        {phrase::page_puzzles(), [&] { return run_puzzle_menu(client); }},
        {phrase::page_leaderboard(), [&] { return browse_leaderboards(client); }},
        {phrase::find_player(), [&] { return find_player(client); }},
        {phrase::page_history(), [&] { return show_history(client); }},
        {client.account() ? phrase::page_account() : phrase::log_in_or_register(),
         [&] { return run_account_menu(client); }},
        {phrase::help(), [&] { return run_help_menu(console); }},
        {own_name_of(next_language()), [&] { return switch_language(client.home()); }},
        {phrase::ladder_entry(describe_next_opponent(progress)),
         [&] { return run_ladder_menu(client); }},
        {describe_daily_puzzle(progress), [&] { return solve_daily_puzzle(client); }},
    };
    std::ranges::move(lookout.entries(), std::back_inserter(menu.entries));

    // It takes the tagline's place, so that a challenge is still in sight on 24 lines.
    const std::string summary = summary_of(progress, lookout.overview());
    if (!summary.empty()) menu.page.body = {{summary, Tone::good}};
    if (const std::string& text = lookout.overview().announcement; !text.empty())
        menu.page.body.push_back({phrase::announcement(text), Tone::notice});

    const bool is_logged_in = client.account().has_value();
    for (const LocalGame& local : resumable_games(client)) {
        const bool is_guests = is_logged_in && !local.owner && !local.is_untouched();
        const std::string game =
            joined({is_guests ? phrase::player_guest() : "", label(local)}, ": ");
        menu.entries.push_back({phrase::saved_game({.game = game, .number = local.game.ply() + 1}),
                                [&client, local] { return play_local(client, local); },
                                phrase::resume()});
    }
    return menu;
}

}  // namespace

Attempt<> run_main_menu(Client& client) {
    client.open_screens();
    client.start_sending_wins();
    client.start_sharing_progress();

    Console& console = client.console();
    Lookout lookout(client, Lookout::Answered::in_main_menu);

    bool has_news = false;
    const auto build = [&] {
        // Without news, it is built because the player is back from something.
        if (!std::exchange(has_news, false)) lookout.hurry();
        return main_menu(client, lookout);
    };
    run_menu(console, build, [&] {
        const Lines verdicts = client.collect_verdicts();
        console.tell_all(verdicts);
        if (!verdicts.empty()) lookout.hurry();

        has_news = lookout.has_news() || client.await_progress();
        return has_news;
    });
    return Done{};
}

}  // namespace sebaris::cli
