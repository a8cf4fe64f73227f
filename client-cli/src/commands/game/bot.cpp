#include "sebaris/cli/bot/bot.hpp"

#include <algorithm>
#include <atomic>
#include <csignal>

#include "sebaris/cli/environment.hpp"
#include "sebaris/cli/phrases/bot.hpp"

#include "commands/command.hpp"

namespace sebaris::cli {
namespace {

std::atomic<bool>& is_told_to_stop() {
    static constinit std::atomic<bool> told = false;
    return told;
}

Attempt<> put_online(Client& client, const Arguments& arguments) {
    const std::string token(trimmed(environment("SEBARIS_TOKEN").value_or("")));
    const auto is_visible = [](char byte) { return byte > ' ' && byte <= '~'; };
    if (token.empty() || !std::ranges::all_of(token, is_visible))
        return Failure{.message = phrase::needs_token(), .is_usage = true};

    BotOptions options{.engine = *arguments.text("--engine"),
                       .log = [](const Line& line) { print(line); }};
    if (const auto time = arguments.number("--time-ms")) options.turn = limits::milliseconds(*time);
    if (const auto games = arguments.number("--games")) options.games = static_cast<int>(*games);

    // The engines have sessions of their own, so the bot must live to end them.
    std::signal(SIGPIPE, SIG_IGN);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(number, [](int) { is_told_to_stop() = true; }) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
    return run_bot(client.server(), token, options, [] { return is_told_to_stop().load(); });
}

}  // namespace

Command bot_command() {
    return {
        .name = "bot",
        .summary = phrase::bot_command(),
        .options = {required(
                        {.name = "--engine", .help = phrase::engine_option(), .value = "COMMAND"}),
                    number_option("--time-ms",
                                  phrase::turn_option(limits::default_engine_turn.count()), 1,
                                  limits::longest_engine_turn.count()),
                    number_option("--games", phrase::games_option(limits::default_bot_games), 1,
                                  limits::most_bot_games)},
        .run = put_online};
}

}  // namespace sebaris::cli
