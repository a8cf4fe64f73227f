// sebaris-engine-bench: measures, trains and tunes the engine.
#include <exception>
#include <iostream>

#include <CLI/CLI.hpp>

#include "commands.hpp"

namespace sebaris::ai::bench {
namespace {

struct Arguments {
    TrainOptions training;
    SelfPlayOptions self_play;
    MatchOptions match;
    SuiteOptions suite;
    int level_games = 400;
    int threads = 2;
};

template <typename Number>
void add_count(CLI::App& command, const std::string& name, Number& value, const std::string& help) {
    command.add_option(name, value, help)
        ->check(CLI::Range(1, 1'000'000'000))
        ->capture_default_str();
}

void add_training(CLI::App& app, TrainOptions& options) {
    CLI::App& command = *app.add_subcommand("train", "Train the networks by self-play");
    command.add_option("games-file", options.games_file, "Keeps the games; a run resumes from it")
        ->required();
    command.add_option("weights-file", options.weights_file, "Written after each round")
        ->required();
    command.add_option("--rounds", options.rounds, "Stop after so many rounds")
        ->check(CLI::Range(1, 100));
    command.callback([&options] { train(options); });
}

void add_self_play(CLI::App& app, SelfPlayOptions& options) {
    CLI::App& command = *app.add_subcommand("self-play", "Play games to train on, until stopped");
    command.add_option("folder", options.folder, "Each run adds files of its own")->required();
    command.add_option("--weights", options.weights_file, "The players' weights");
    add_count(command, "--nodes", options.nodes, "Nodes a move");
    command.add_option("--games", options.games, "Stop after so many games")
        ->check(CLI::Range(1, 1'000'000'000));
    command.callback([&options] { play_for_training(options); });
}

CLI::App& add_match(CLI::App& command, MatchOptions& options) {
    command.add_option("--weights", options.challenger.weights_file, "The challenger's weights");
    command.add_option("--set", options.challenger.settings,
                       "The challenger's name=value settings");
    add_count(command, "--nodes", options.nodes, "Nodes a move");
    add_count(command, "--pairs", options.pairs,
              "The most openings, each played with both colours");
    add_count(command, "--seed", options.seed, "Chooses the openings");
    return command;
}

void add_matches(CLI::App& app, MatchOptions& options) {
    CLI::App& test = add_match(*app.add_subcommand("sprt", "Test whether a change gains"), options);
    test.add_option("--base-weights", options.champion.weights_file, "The champion's weights");
    test.add_option("--base-set", options.champion.settings, "The champion's settings");
    test.add_option("--elo0", options.elo0, "A gain that is to be rejected")
        ->check(CLI::Range(-1000, 1000))
        ->capture_default_str();
    test.add_option("--elo1", options.elo1, "A gain that is to be accepted")
        ->check(CLI::Range(-1000, 1000))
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
    CLI::App app("Measures, trains and tunes the Sebaris engine");
    app.require_subcommand(1);

    CLI::App& levels = *app.add_subcommand("levels", "Play the levels against each other");
    add_count(levels, "--games", arguments.level_games, "Games in each match");
    levels.callback([&] { rate_levels(arguments.level_games); });

    CLI::App& threads = *app.add_subcommand("threads", "Compare several threads with one");
    threads.add_option("count", arguments.threads)->check(CLI::Range(2, 64))->capture_default_str();
    threads.callback([&] { measure_threads(arguments.threads); });

    add_suite(*app.add_subcommand("tactics", "Prove the wins in column `moves`"), arguments.suite)
        .callback([&] { solve_tactics(arguments.suite); });
    add_suite(*app.add_subcommand("defence", "Find one of `safe_moves`"), arguments.suite)
        .callback([&] { find_defences(arguments.suite); });
    add_training(app, arguments.training);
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
