// Replays the recorded games of every edition, and fails if a level acts otherwise than it did.
// The server replays wins, so a released edition must play the same for ever, on every platform.
// client-web/tests/play/editions.spec.js replays the same games in WebAssembly.
#include <array>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>

#include "sebaris/ai/computer.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris::ai {
namespace {

/// A recording with fewer has been cut short. Expert's freestyle moves earn the most points.
constexpr int fewest_expert_freestyle_moves = 5000;

/// The start of a line. The actions follow it.
struct Heading {
    Variant variant;
    std::uint32_t seed = 0;
    /// The level in each seat, or none for a person.
    std::array<std::optional<Level>, 2> levels;
    /// The moves that were set up before any level acted.
    std::size_t given_moves = 0;
};

struct Counts {
    int actions = 0;
    int expert_freestyle_moves = 0;
    int failed_games = 0;
};

template <typename Value>
Value read(std::istream& words) {
    Value value{};
    if (!(words >> value)) throw std::runtime_error("the line's heading is not whole");
    return value;
}

std::optional<Level> read_level(std::istream& words) {
    const auto name = read<std::string>(words);
    const auto level = from_name<Level>(name);
    if (!level && name != "person") throw std::runtime_error(name + " is not a level");
    return level;
}

Heading read_heading(std::istream& words) {
    return {.variant = {.rule = from_name<Rule>(read<std::string>(words)).value(),
                        .opening = from_name<Opening>(read<std::string>(words)).value(),
                        .size = BoardSize::of(read<int>(words)).value()},
            .seed = read<std::uint32_t>(words),
            .levels = {read_level(words), read_level(words)},
            .given_moves = read<std::size_t>(words)};
}

std::string name_of_action(const Computer& computer, const Game& game) {
    const auto action = act(computer, game);
    if (!action) return "nothing";

    const auto* const choice = std::get_if<Choice>(&*action);
    return choice != nullptr ? std::string(name_of(*choice)) : to_string(std::get<Move>(*action));
}

bool perform(Game& game, const std::string& action) {
    if (const auto choice = from_name<Choice>(action)) return game.choose(*choice).has_value();

    const auto move = parse_move(action);
    return move && game.play(*move);
}

/// Throws at the first difference.
void replay_game(int edition, const std::string& line, Counts& counts) {
    std::istringstream words(line);
    const Heading heading = read_heading(words);
    Game game(heading.variant);

    for (std::string recorded; words >> recorded;) {
        const auto level = heading.levels.at(static_cast<std::size_t>(game.seat_to_act()));
        if (level && game.ply() >= heading.given_moves) {
            const std::string actual =
                name_of_action({.level = *level, .seed = heading.seed, .edition = edition}, game);
            if (actual != recorded) {
                std::ostringstream difference;
                difference << name_of(*level) << " plays " << actual << " instead of " << recorded
                           << " after " << to_string(game.moves());
                throw std::runtime_error(difference.str());
            }

            ++counts.actions;
            if (level == Level::expert && heading.variant == Variant()) {
                ++counts.expert_freestyle_moves;
            }
        }
        if (!perform(game, recorded)) throw std::runtime_error(recorded + " is not legal");
    }
}

bool plays_as_recorded(int edition, const std::string& folder) {
    const std::string file = folder + "/" + std::to_string(edition) + ".txt";
    std::ifstream lines(file);
    Counts counts;

    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        try {
            if (!line.starts_with('#')) replay_game(edition, line, counts);
        } catch (const std::exception& failure) {
            std::cout << file << ':' << number << ": " << failure.what() << '\n';
            ++counts.failed_games;
        }
    }

    std::cout << file << ": " << counts.failed_games << " games differ; " << counts.actions
              << " actions agree, " << counts.expert_freestyle_moves
              << " of them Expert's in freestyle, where " << fewest_expert_freestyle_moves
              << " are needed\n";
    return counts.failed_games == 0 &&
           counts.expert_freestyle_moves >= fewest_expert_freestyle_moves;
}

}  // namespace
}  // namespace sebaris::ai

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: replay_editions FOLDER\n";
        return 2;
    }

    bool all_agree = true;
    for (const int edition : sebaris::ai::editions()) {
        all_agree = sebaris::ai::plays_as_recorded(edition, argv[1]) && all_agree;
    }
    return all_agree ? 0 : 1;
}
