// Training by self-play: play a round, fit to the latest games, and play on with the result.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <stdexcept>

#include "commands.hpp"
#include "files.hpp"
#include "fit.hpp"

namespace sebaris::ai::bench {
namespace {

constexpr std::size_t smallest_round = 1000;
constexpr std::size_t largest_round = 15'000;

std::vector<PlayedGame> read_games(const std::filesystem::path& file) {
    if (!std::filesystem::exists(file)) return {};

    std::ifstream in = open_to_read(file);
    std::vector<PlayedGame> games;
    while (!(in >> std::ws).eof()) {
        if (!(in >> games.emplace_back())) {
            throw std::runtime_error(file.string() + ": line " + std::to_string(games.size()) +
                                     " is not a game");
        }
    }
    return games;
}

/// The earliest games are the worst played, so they are left behind.
std::unique_ptr<Weights> fit_to_latest(std::span<const PlayedGame> games,
                                       const TrainOptions& options) {
    if (games.empty()) return nullptr;

    const std::size_t left_behind = std::min(games.size() / 2, largest_round + (games.size() / 10));
    Fit result = fit(games.subspan(left_behind), options.epochs);
    write_weights(options.weights_file, *result.weights);

    std::cout << games.size() << " games: value loss " << result.value_loss << ", policy loss "
              << result.policy_loss << '\n'
              << std::flush;
    return std::move(result.weights);
}

}  // namespace

void train(const TrainOptions& options) {
    std::vector<PlayedGame> games = read_games(options.games_file);
    std::ofstream log(options.games_file, std::ios::app);
    std::unique_ptr<Weights> weights = fit_to_latest(games, options);

    while (games.size() < options.games) {
        const std::size_t round = std::clamp(games.size() / 2, smallest_round, largest_round);
        const std::size_t end = std::min(games.size() + round, options.games);
        const Contestant player{.brain = {.weights = weights.get()}, .nodes = options.nodes};

        for (Arena arena(games.size()); games.size() < end;) {
            games.push_back(weights ? arena.play(arena.balanced_opening(player), {{player, player}},
                                                 Purpose::training)
                                    : arena.play_by_rules_of_thumb());
            if (!(log << games.back() << std::flush)) {
                throw std::runtime_error("cannot write " + options.games_file.string());
            }
        }
        weights = fit_to_latest(games, options);
    }
}

}  // namespace sebaris::ai::bench
