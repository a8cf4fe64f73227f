// sebaris: the terminal client.
#include <algorithm>
#include <clocale>
#include <exception>
#include <iostream>
#include <new>

#include "sebaris/cli/environment.hpp"
#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/usage.hpp"

#include "commands/command_line.hpp"
#include "screens/main_menu.hpp"

namespace sebaris::cli {
namespace {

constexpr const char* default_server = "http://127.0.0.1:8080";

enum class Exit : std::uint8_t { done = 0, failed = 1, wrong_usage = 2 };

/// It also takes a code with a region or a script, such as `zh-CN`.
Option language_option() {
    Option option =
        choice_option("--lang", phrase::lang_option(list_languages()), names_of(Language{}));
    option.accepts = [](const std::string& code) { return language_for(code).has_value(); };
    return option;
}

Command program() {
    return {.name = "sebaris",
            .summary = phrase::program(),
            .options = {{.name = "--server", .help = phrase::server_option(), .value = "URL"},
                        language_option(),
                        {.name = "--plain", .help = phrase::plain_option()},
                        {.name = "--no-board", .help = phrase::no_board_option()}},
            .run = [](Client& client, const Arguments&) { return run_main_menu(client); },
            .subcommands = {
                play_command(),        ladder_command(),     online_command(),  watch_command(),
                history_command(),     review_command(),     puzzle_command(),  lesson_command(),
                leaderboard_command(), profile_command(),    games_command(),   register_command(),
                login_command(),       logout_command(),     sync_command(),    account_command(),
                token_command(),       block_command(),      unblock_command(), report_command(),
                club_command(),        tournament_command(), move_command(),    judge_command(),
                solve_command(),       analyse_command(),    search_command(),  convert_command(),
                bot_command(),         help_command(),
            }};
}

/// A locale such as `ms_MY.UTF-8` is often asked for and not installed. Its terminal is UTF-8.
void adopt_character_set() {
    const bool is_installed = std::setlocale(LC_CTYPE, "") != nullptr;
    if (!is_installed && lowered(locale_for("LC_CTYPE")).find("utf") != std::string::npos) {
        std::setlocale(LC_CTYPE, "C.UTF-8");
    }
}

Attempt<> run_on_device(const Invocation& invocation, const Home& home, const Settings& settings) {
    const Arguments& arguments = invocation.arguments;
    const auto named =
        arguments.has("--server") ? arguments.text("--server") : environment("SEBARIS_SERVER");
    const auto server = ServerUrl::parse(named.value_or(settings.server.value_or(default_server)));
    if (!server) {
        Failure failure = server.error();
        if (named && !arguments.has("--server")) failure.message.insert(0, "SEBARIS_SERVER: ");
        return failure;
    }

    const LineOptions lines{.prints_boards = !arguments.has("--no-board"),
                            .is_unattended = arguments.has("--password-stdin")};
    Client client(home, *server,
                  {.is_plain = arguments.has("--plain") || !lines.prints_boards, .lines = lines});

    // A mistyped address must not displace a login, or the next win would be a guest's.
    const bool must_prove_itself =
        settings.server && home.account_on(*settings.server) && !client.account();
    if (named && !must_prove_itself) client.choose_server(*server);

    const auto& options = invocation.command->options;
    const bool needs_password = std::ranges::count(options, "--password-stdin", &Option::name) > 0;
    if (needs_password && !lines.is_unattended && !client.console().is_interactive()) {
        return Failure{.message = phrase::needs_password_stdin(), .is_usage = true};
    }

    auto outcome = invocation.command->run(client, arguments);
    client.await_progress(limits::progress_patience);
    if (named && must_prove_itself && outcome) client.choose_server(client.server());
    return outcome;
}

Attempt<> run(std::span<char*> words) {
    adopt_character_set();
    const auto asked = language_in(words);
    set_language(asked.value_or(language_of_locale()));

    auto home = Home::locate();
    if (home) home->warn = [](const std::string& warning) { print({warning, Tone::error}); };

    const Settings settings = home ? home->settings() : Settings{};
    if (!asked && settings.language) set_language(*settings.language);
    // Whoever chose such a language has a terminal that shows it, whatever the locale says.
    if (!can_be_shown(language())) std::setlocale(LC_CTYPE, "C.UTF-8");

    const Command commands = program();
    const auto invocation = read_command_line(commands, words);
    if (!invocation) return invocation.error();
    if (invocation->command == nullptr) return Done{};
    if (invocation->command->compute) return invocation->command->compute(invocation->arguments);

    if (!home) return home.error();
    return run_on_device(*invocation, *home, settings);
}

Exit conclude(std::span<char*> words) {
    Failure failure;
    try {
        const auto outcome = run(words);
        if (outcome && std::cout.flush()) return Exit::done;
        failure = outcome ? Failure{phrase::output_lost()} : outcome.error();
    } catch (const std::bad_alloc&) {
        failure = {phrase::out_of_memory()};
    } catch (const std::exception& error) {
        failure = {phrase::internal_error(error.what())};
    }

    print({"sebaris: " + failure.message, Tone::error});
    return failure.is_usage ? Exit::wrong_usage : Exit::failed;
}

}  // namespace
}  // namespace sebaris::cli

int main(int argc, char** argv) {
    return static_cast<int>(sebaris::cli::conclude({argv, static_cast<std::size_t>(argc)}));
}
