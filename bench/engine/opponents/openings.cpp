// Whether the computer's choices in Renju's openings are sound.
#include <cmath>
#include <iostream>
#include <stdexcept>
#include <vector>

#include "sebaris/rules/symmetry.hpp"

#include "commands.hpp"
#include "openings/appraiser.hpp"
#include "random.hpp"

namespace sebaris::ai::bench {
namespace {

/// A stone that may go anywhere stays this near the centre, or chance would be too easy to beat.
constexpr int random_reach = 3;
/// Master's effort for an action, as a number of times that it asks whether to stop.
constexpr int master_polls = 20;
constexpr std::size_t drawn_at_stones = 120;

Point take_any(std::vector<Point>& points, Random& random) {
    const auto chosen = points.begin() + random.below(static_cast<int>(points.size()));
    const Point point = *chosen;
    points.erase(chosen);
    return point;
}

GameAction random_action(const Game& game, Random& random) {
    const Due& due = game.due();
    if (due.most_declared > 0) return Declaration{random.between(1, due.most_declared)};
    if (due.is_choice() && (due.proposals == 0 || random.below(3) > 0)) {
        return due.choices[random.below(static_cast<int>(due.choices.size()))];
    }

    std::vector<Point> points =
        due.proposals > 0 ? Symmetry(game.board()).distinct_points() : legal_points(game);
    if (!due.reach && !due.is_pick()) {
        const Cell centre = cell_of(Point::centre(game.variant().size));
        std::erase_if(points,
                      [&](Point each) { return distance(cell_of(each), centre) > random_reach; });
    }
    if (due.proposals == 0) return take_any(points, random);

    Proposal proposal;
    while (std::ssize(proposal.points) < due.proposals) {
        proposal.points.push_back(take_any(points, random));
    }
    return proposal;
}

/// The sound player's score. Once the opening is over, both play alike.
double play_opened_game(Level level, Opening opening, Seat sound, std::uint32_t seed) {
    Random random(seed);
    Game game({.rule = Rule::renju, .opening = opening});
    while (!game.outcome() && game.ply() < drawn_at_stones) {
        int polls = 0;
        const auto has_thought = [&] { return level == Level::master && ++polls > master_polls; };
        const bool is_random = game.due().in_opening() && game.seat_to_act() != sound;
        const GameAction action =
            is_random ? random_action(game, random)
                      : *next_action({.level = level, .seed = seed}, game, has_thought);
        if (!game.act(action)) throw std::runtime_error("illegal: " + to_string(action));
    }

    const auto winner = game.outcome() ? game.outcome()->winner : std::nullopt;
    if (!winner) return 0.5;
    return winner == game.color_of(sound) ? 1 : 0;
}

}  // namespace

void rate_openings(int games) {
    for (const Opening opening : {Opening::taraguchi10, Opening::soosyrv8}) {
        for (const Level level : values_of<Level>()) {
            double sum = 0;
            double squares = 0;
            for (int seed = 0; seed < games; ++seed) {
                const Seat sound = seed % 2 == 0 ? Seat::first : Seat::second;
                const double score = play_opened_game(level, opening, sound, seed);
                sum += score;
                squares += score * score;
            }

            const double mean = sum / games;
            const double margin = 1.96 * std::sqrt(((squares / games) - (mean * mean)) / games);
            std::cout << name_of(opening) << ", " << name_of(level) << ": "
                      << std::lround(100 * mean) << "% ± " << std::lround(100 * margin) << " of "
                      << games << " games\n"
                      << std::flush;
        }
    }
}

}  // namespace sebaris::ai::bench
