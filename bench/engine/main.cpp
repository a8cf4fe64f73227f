// sebaris-engine-bench: measures and tunes the engine, and plays games to train it on.
#include <exception>
#include <iostream>

#include <CLI/CLI.hpp>

#include "sebaris/ai/computer.hpp"

#include "commands.hpp"

namespace sebaris::ai::bench {
namespace {

struct Arguments {
    SelfPlayOptions self_play;
    MatchOptions match;
    SuiteOptions suite;
    std::filesystem::path games_folder;
    int level_games = 400;
    Rule rule = Rule::freestyle;
    int edition = current_edition;
    int threads = 2;
};

template <typename Number>
void add_count(CLI::App& command, const std::string& name, Number& value, const std::string& help) {
    command.add_option(name, value, help)
        ->check(CLI::Range(1, 1'000'000'000))
        ->capture_default_str();
}

void add_version(CLI::App& command, Version& version, const std::string& prefix = "--") {
    command.add_option(prefix + "weights", version.weights_file, "A network's file, or `small`");
    command.add_option(prefix + "set", version.settings, "Settings of the search, as name=value");
}

void add_rule(CLI::App& command, Rule& rule) {
    const auto read = [&rule](const std::string& name) {
        const auto named = from_name<Rule>(name);
        if (!named) throw CLI::ValidationError("--rule", "is one of " + listed(names_of(Rule{})));
        rule = *named;
    };
    command.add_option_function<std::string>("--rule", read, "freestyle by default");
}

void add_opponents(CLI::App& app, Arguments& arguments) {
    CLI::App& levels = *app.add_subcommand("levels", "Play the levels against each other");
    add_count(levels, "--games", arguments.level_games, "Games in each match");
    levels.callback([&] { rate_levels(arguments.level_games); });

    CLI::App& ladder = *app.add_subcommand("ladder", "Play each rung against the one below");
    add_count(ladder, "--games", arguments.level_games, "Games in each match");
    add_rule(ladder, arguments.rule);
    ladder.callback([&] { rate_ladder(arguments.level_games, arguments.rule); });

    CLI::App& openings = *app.add_subcommand("openings", "Play sound openings against random ones");
    add_count(openings, "--games", arguments.level_games, "Games in each match");
    openings.callback([&] { rate_openings(arguments.level_games); });

    CLI::App& hunt = *app.add_subcommand("hunt", "Hunt for fixed lines that beat the levels");
    hunt.add_option("--edition", arguments.edition)->check(CLI::Range(1, current_edition));
    hunt.callback([&] { hunt_lines(arguments.edition); });
}

void add_self_play(CLI::App& app, SelfPlayOptions& options) {
    CLI::App& command = *app.add_subcommand("self-play", "Play games to train on, until stopped");
    command.add_option("folder", options.folder, "Each run adds files of its own")->required();
    add_version(command, options.player);
    add_count(command, "--nodes", options.nodes, "Nodes a move");
    command.add_option("--games", options.games, "Stop after so many games")
        ->check(CLI::Range(1, 1'000'000'000));
    command.callback([&options] { play_for_training(options); });
}

CLI::App& add_match(CLI::App& command, MatchOptions& options) {
    add_version(command, options.challenger);
    command.add_option("--time-ms", options.time_ms, "Processor time a move")
        ->check(CLI::Range(0.1, 60'000.0))
        ->capture_default_str();
    command.add_option("--nodes", options.nodes, "Nodes a move, in place of the time")
        ->check(CLI::Range(1, 1'000'000'000));
    command.add_option("--keep", options.games_folder, "A folder for the games, to train on");
    add_rule(command, options.rule);
    add_count(command, "--pairs", options.pairs,
              "The most openings, each played with both colours");
    add_count(command, "--seed", options.seed, "Chooses the openings");
    return command;
}

void add_matches(CLI::App& app, MatchOptions& options) {
    CLI::App& test = add_match(*app.add_subcommand("sprt", "Test whether a change gains"), options);
    add_version(test, options.champion, "--base-");
    test.add_option("--pace", options.challenger.pace, "Share the time out, scaled by this")
        ->check(CLI::Range(0.0, 10.0));
    test.add_option("--base-pace", options.champion.pace)->check(CLI::Range(0.0, 10.0));
    test.add_option("--elo0", options.elo0, "A gain that is to be rejected")
        ->check(CLI::Range(-1000.0, 1000.0))
        ->capture_default_str();
    test.add_option("--elo1", options.elo1, "A gain that is to be accepted")
        ->check(CLI::Range(-1000.0, 1000.0))
        ->capture_default_str();
    test.callback([&options] { sprt(options); });

    add_match(*app.add_subcommand("tune", "Tune the search by SPSA"), options).callback([&options] {
        tune(options);
    });
}

CLI::App& add_suite(CLI::App& command, SuiteOptions& options) {
    command.add_option("file", options.file, "Tab-separated, with named columns")->required();
    add_count(command, "--time-ms", options.time_ms, "Processor time for each position");
    return command;
}

int run(int argc, char** argv) {
    Arguments arguments;
    CLI::App app("Measures and tunes the Sebaris engine");
    app.require_subcommand(1);

    add_opponents(app, arguments);

    CLI::App& threads = *app.add_subcommand("threads", "Compare several threads with one");
    threads.add_option("count", arguments.threads)->check(CLI::Range(2, 64))->capture_default_str();
    threads.callback([&] { measure_threads(arguments.threads); });

    CLI::App& chances = *app.add_subcommand("chances", "Compare the chances given with results");
    chances.add_option("folder", arguments.games_folder, "Games that a match has kept")
        ->required()
        ->check(CLI::ExistingDirectory);
    chances.callback([&] { check_chances(arguments.games_folder); });

    CLI::App& tactics = *app.add_subcommand("tactics", "Prove the wins in column `moves`");
    add_version(add_suite(tactics, arguments.suite), arguments.suite.version);
    tactics.callback([&] { solve_tactics(arguments.suite); });

    add_suite(*app.add_subcommand("defence", "Find one of `safe_moves`"), arguments.suite)
        .callback([&] { find_defences(arguments.suite); });
    add_self_play(app, arguments.self_play);
    add_matches(app, arguments.match);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return 0;
}

}  // namespace
}  // namespace sebaris::ai::bench

int main(int argc, char** argv) {
    try {
        return sebaris::ai::bench::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "sebaris-engine-bench: " << error.what() << '\n';
        return 1;
    }
}
