#include "screens/main_menu.hpp"

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/text/help.hpp"
#include "sebaris/cli/text/reports.hpp"

#include "screens/account/account_menu.hpp"
#include "screens/dialogs.hpp"
#include "screens/game/local_game_screen.hpp"
#include "screens/game/setup_forms.hpp"
#include "screens/learning/lesson_screen.hpp"
#include "screens/learning/puzzle_screen.hpp"
#include "screens/online/lobby_screen.hpp"
#include "screens/standings.hpp"

namespace sebaris::cli {
namespace {

Attempt<> play_if_set_up(Client& client, const std::optional<LocalGame>& local) {
    return local ? play_local(client, *local) : Done{};
}

Attempt<> show_history(Client& client) {
    read_page(client.console(), phrase::page_history(),
              describe_history(client.archive().finished()));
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
    const auto all = values_of<Language>();
    return all.at((static_cast<std::size_t>(language()) + 1) % all.size());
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

Menu main_menu(Client& client) {
    Console& console = client.console();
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
    };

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

    Console& console = client.console();
    run_menu(
        console, [&] { return main_menu(client); },
        [&] { console.tell_all(client.collect_verdicts()); });
    return Done{};
}

}  // namespace sebaris::cli
