// sebaris-mine-puzzles: mines the rated puzzles and those of the day from games between rungs.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <stdexcept>

#include "sebaris/ai/ladder.hpp"
#include "sebaris/ai/network.hpp"
#include "sebaris/learn/puzzle_bank.hpp"

#include "miner.hpp"

namespace sebaris::learn {
namespace {

struct Order {
    Rule rule;
    Quotas quotas;
};

constexpr auto rated_orders = std::to_array<Order>({
    {Rule::freestyle, {{{80, 200, 430, 520, 430}, {40, 80, 100, 100, 70}}}},
    {Rule::standard, {{{15, 30, 70, 90, 70}, {5, 10, 15, 15, 10}}}},
    {Rule::renju, {{{25, 70, 160, 200, 110}, {15, 30, 30, 30, 10}}}},
});

/// A year's worth, hard enough to be worth a minute and no harder.
constexpr Order daily_order{Rule::freestyle, {{{0, 0, 120, 246, 0}, {}}}};

constexpr int most_games_an_order = 20'000;
constexpr std::size_t opening_stones = 3;
constexpr std::size_t most_stones = 60;

/// A few stones at random near the centre, and then two of the upper rungs.
Game play_game(Rule rule, std::mt19937& random) {
    const auto near_centre = [&] { return 5 + static_cast<int>(random() % 5); };
    const auto upper_rung = [&] { return 7 + static_cast<int>(random() % 5); };

    Game game({.rule = rule});
    while (game.ply() < opening_stones) {
        const int column = near_centre();
        (void)game.play(*Point::at(column, near_centre()));
    }

    const std::array rungs{upper_rung(), upper_rung()};
    const auto seed = static_cast<std::uint32_t>(random());
    while (!game.outcome() && game.ply() < most_stones) {
        (void)game.play(std::get<Move>(*ai::act_on_rung(rungs[game.ply() % 2], seed, game)));
    }
    return game;
}

std::vector<Puzzle> fill(const Order& order, std::mt19937& random) {
    Miner miner(order.quotas);
    for (int games = 0; !miner.is_done(); ++games) {
        if (games == most_games_an_order)
            throw std::runtime_error("the games hold too few puzzles");
        miner.mine(play_game(order.rule, random));
    }
    std::cerr << miner.found().size() << " puzzles under " << name_of(order.rule) << '\n';
    return miner.found();
}

/// Orders puzzles by their grade and length, by how many rungs miss the first move, and by how full
/// the board is.
int difficulty_of(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    const Game game = *Game::replay({.rule = position.rule}, position.history);

    int misses = 0;
    for (int rung = 1; rung <= ai::rung_count; ++rung) {
        const Move move = std::get<Move>(*ai::act_on_rung(rung, rung, game));
        misses += static_cast<int>(move != puzzle.solution.front());
    }
    return (100 * puzzle.grade) + (6 * static_cast<int>(puzzle.solution.size())) + (6 * misses) +
           position.board.stone_count();
}

/// Spreads the bank evenly over the ratings of the parts.
class Scale {
public:
    explicit Scale(const std::vector<Puzzle>& bank) {
        std::ranges::transform(bank, std::back_inserter(difficulties_), difficulty_of);
        std::ranges::sort(difficulties_);
    }

    RatedPuzzle rate(const Puzzle& puzzle) const {
        const auto easier =
            std::ranges::lower_bound(difficulties_, difficulty_of(puzzle)) - difficulties_.begin();
        const auto above =
            easier * puzzle_part_count * puzzle_part_width / std::ssize(difficulties_);
        return {.rating = lowest_puzzle_rating + static_cast<int>(above), .puzzle = puzzle};
    }

private:
    std::vector<int> difficulties_;
};

void write(const std::filesystem::path& file, const std::vector<RatedPuzzle>& puzzles) {
    std::ofstream out(file);
    for (const RatedPuzzle& rated : puzzles) {
        out << to_string(rated) << '\n';
    }
    if (!out.flush()) throw std::runtime_error("cannot write " + file.string());
}

void mine_into(const std::filesystem::path& folder) {
    if (!is_directory(folder)) throw std::runtime_error(folder.string() + " is not a folder");

    // A browser may have only the small network to judge an answer with.
    ai::allow_strong_network(false);
    std::mt19937 random(1);

    std::vector<Puzzle> bank;
    for (const Order& order : rated_orders) {
        std::ranges::copy(fill(order, random), std::back_inserter(bank));
    }
    std::ranges::shuffle(bank, random);
    const Scale scale(bank);

    std::array<std::vector<RatedPuzzle>, puzzle_part_count> parts;
    for (const Puzzle& puzzle : bank) {
        const RatedPuzzle rated = scale.rate(puzzle);
        parts[part_for(rated.rating)].push_back(rated);
    }
    for (int part = 0; part < puzzle_part_count; ++part) {
        write(folder / (std::to_string(part) + ".txt"), parts[part]);
    }

    std::vector<RatedPuzzle> daily;
    for (const Puzzle& puzzle : fill(daily_order, random)) {
        daily.push_back(scale.rate(puzzle));
    }
    std::ranges::shuffle(daily, random);
    write(folder / "daily.txt", daily);
}

}  // namespace
}  // namespace sebaris::learn

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: sebaris-mine-puzzles common/learn/puzzles\n";
        return 2;
    }
    try {
        sebaris::learn::mine_into(argv[1]);
    } catch (const std::exception& error) {
        std::cerr << "sebaris-mine-puzzles: " << error.what() << '\n';
        return 1;
    }
}
