// Training by self-play: play a round, fit to the latest games, and play on with the result.
#include <algorithm>
#include <array>
#include <iostream>
#include <iterator>
#include <stdexcept>

#include "commands.hpp"
#include "files.hpp"
#include "fit.hpp"

namespace sebaris::ai::bench {
namespace {

struct Round {
    std::size_t games;
    /// For each move. The first round has no weights to search with, and plays by rules of thumb.
    std::uint64_t nodes;
    /// How many of the latest games the next weights are fitted to, and in how many passes.
    std::size_t lessons;
    int epochs;
};

/// Above every seed that a match accepts, so that no match is played from a training opening.
constexpr std::uint64_t first_seed = std::uint64_t{1} << 32;

/// The early games only teach the players of the later ones, so they are played cheaply.
constexpr auto recipe = std::to_array<Round>({
    {.games = 1000, .nodes = 0, .lessons = 1000, .epochs = 10},
    {.games = 2000, .nodes = 200, .lessons = 2000, .epochs = 10},
    {.games = 3000, .nodes = 300, .lessons = 3000, .epochs = 10},
    {.games = 5000, .nodes = 400, .lessons = 6000, .epochs = 10},
    {.games = 6000, .nodes = 600, .lessons = 10'000, .epochs = 10},
    {.games = 7000, .nodes = 800, .lessons = 13'000, .epochs = 10},
    {.games = 9000, .nodes = 1000, .lessons = 22'000, .epochs = 16},
    {.games = 11'000, .nodes = 1200, .lessons = 33'000, .epochs = 16},
});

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

/// A game depends on its number and the weights alone, so a resumed run equals an unbroken one.
PlayedGame play_game(std::size_t number, const Weights* weights, std::uint64_t nodes) {
    Arena arena(first_seed + number);
    if (weights == nullptr) return arena.play_by_rules_of_thumb();

    const Contestant player{.parameters = {.weights = weights}, .nodes = nodes};
    return arena.play(arena.balanced_opening(player), {{player, player}}, Purpose::training);
}

}  // namespace

void train(const TrainOptions& options) {
    std::vector<PlayedGame> games = read_games(options.games_file);
    std::ofstream log(options.games_file, std::ios::app);
    const auto rounds = std::span(recipe).first(std::min(options.rounds, recipe.size()));
    std::unique_ptr<Weights> weights;
    std::size_t end = 0;

    for (auto round = rounds.begin(); round != rounds.end(); ++round) {
        for (end += round->games; games.size() < end;) {
            games.push_back(play_game(games.size(), weights.get(), round->nodes));
            if (!(log << games.back() << std::flush)) {
                throw std::runtime_error("cannot write " + options.games_file.string());
            }
        }

        const auto next = std::next(round);
        const bool has_no_game_to_play = next != rounds.end() && games.size() >= end + next->games;
        if (has_no_game_to_play) continue;

        Fit result = fit(std::span(games).first(end).last(round->lessons), round->epochs);
        weights = std::move(result.weights);
        write_weights(options.weights_file, *weights);
        std::cout << end << " games: value loss " << result.value_loss << ", policy loss "
                  << result.policy_loss << '\n'
                  << std::flush;
    }
}

}  // namespace sebaris::ai::bench
