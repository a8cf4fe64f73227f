// Hunts for a line that can be learnt by heart: a fixed list of moves that beats a level on many
// seeds, when it is turned to fit the level's replies.
#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <map>
#include <numeric>

#include "sebaris/ai/engine.hpp"
#include "sebaris/rules/notation.hpp"

#include "commands.hpp"
#include "opponents/players.hpp"

namespace sebaris::ai::bench {
namespace {

constexpr int symmetry_count = 8;
constexpr std::size_t lines_followed = 10;
constexpr int moves_tried = 4;
constexpr std::uint64_t hunter_nodes = 6000;
constexpr std::size_t longest_line = 45;

/// The hunt judges replies by a few seeds. The lines that it finds are tried on others.
constexpr std::uint32_t hunting_seeds = 40;
constexpr std::uint32_t trial_seeds = 400;
constexpr std::size_t lines_tried = 6;

Point turned(Point point, int symmetry) {
    const int last = BoardSize().lines() - 1;
    const int column = (symmetry & 1) != 0 ? last - point.column() : point.column();
    const int row = (symmetry & 2) != 0 ? last - point.row() : point.row();
    return *((symmetry & 4) != 0 ? Point::at(row, column) : Point::at(column, row));
}

/// The least of the points that are the same as `point`, on a board that looks alike from their
/// side.
Point plainest(Point point, const Game& game) {
    Point least = point;
    for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
        const bool looks_alike = std::ranges::all_of(game.moves(), [&](Move move) {
            return game.board().at(turned(*move.point(), symmetry)) ==
                   game.board().at(*move.point());
        });
        if (looks_alike) least = std::min(least, turned(point, symmetry));
    }
    return least;
}

struct Trail {
    Game game = Game();
    /// Of the seeds, those on which the level has made all of these replies.
    double share = 1;
    /// The hunter's chance of winning from here.
    double chance = 0.5;

    double promise() const { return share * chance * chance; }
};

/// A beam search for lines along which the level has little choice.
class Hunter {
public:
    Hunter(const Player& prey, Color color) : prey_(&prey), color_(color) {}

    /// The lines that won, the likeliest first.
    std::vector<Trail> hunt() {
        std::vector<Trail> trails;
        if (color_ == Color::black) {
            trails.emplace_back();
        } else {
            add_replies({}, trails);
        }

        while (!trails.empty() && trails.front().game.ply() < longest_line) {
            std::vector<Trail> longer;
            for (const Trail& trail : trails) {
                add_moves(trail, longer);
            }
            std::ranges::stable_sort(longer, std::greater(), &Trail::promise);
            longer.resize(std::min(longer.size(), lines_followed));
            trails = std::move(longer);
        }
        std::ranges::stable_sort(won_, std::greater(), &Trail::share);
        return won_;
    }

private:
    void add_moves(const Trail& trail, std::vector<Trail>& longer) {
        const Effort effort{.nodes = hunter_nodes, .candidates = moves_tried};
        std::vector<Point> tried;

        for (const Candidate& candidate :
             engine_.analyse(Setup::of(trail.game), effort).candidates) {
            const Point point = plainest(candidate.point, trail.game);
            if (std::ranges::count(tried, point) > 0) continue;
            tried.push_back(point);

            // A nearer five counts for more, or the hunt would dawdle in won positions.
            Trail next = trail;
            next.chance = 1 / (1 + std::exp(-candidate.score / 200.0));
            if (candidate.plies_to_five > 0) next.chance += 1.0 / *candidate.plies_to_five;

            if (!next.game.play(point)) continue;
            if (next.game.outcome()) return won_.push_back(next);
            add_replies(next, longer);
        }
    }

    void add_replies(const Trail& trail, std::vector<Trail>& longer) const {
        std::map<Point, int> counts;
        for (std::uint32_t seed = 0; seed < hunting_seeds; ++seed) {
            ++counts[plainest(*prey_->move(trail.game, seed).point(), trail.game)];
        }
        for (const auto& [point, count] : counts) {
            Trail next = trail;
            next.share *= static_cast<double>(count) / hunting_seeds;
            if (next.game.play(point) && !next.game.outcome()) longer.push_back(std::move(next));
        }
    }

    const Player* prey_;
    Color color_;
    Engine engine_{std::size_t{4} << 20};
    std::vector<Trail> won_;
};

/// Plays the line, turned to fit for as long as it can be. After that it plays on blindly.
bool wins_by_heart(const std::vector<Move>& line, Color color, const Player& prey,
                   std::uint32_t seed) {
    std::vector<int> fitting(symmetry_count);
    std::iota(fitting.begin(), fitting.end(), 0);
    Game game;

    for (const Move move : line) {
        const Point expected = *move.point();
        const Move played =
            game.next_stone() == color ? turned(expected, fitting.front()) : prey.move(game, seed);
        if (!game.play(played) || game.outcome()) break;

        const auto misfits = [&](int symmetry) { return turned(expected, symmetry) != played; };
        if (!std::ranges::all_of(fitting, misfits)) std::erase_if(fitting, misfits);
    }
    return game.outcome() && game.outcome()->winner == color;
}

void hunt_lines_against(const Player& prey, Color color) {
    std::vector<Trail> found = Hunter(prey, color).hunt();
    found.resize(std::min(found.size(), lines_tried));

    std::pair<int, std::string> best{0, "no line won"};
    for (const Trail& trail : found) {
        int wins = 0;
        for (std::uint32_t seed = hunting_seeds; seed < hunting_seeds + trial_seeds; ++seed) {
            wins += static_cast<int>(wins_by_heart(trail.game.moves(), color, prey, seed));
        }
        best = std::max(best, {wins, to_string(trail.game.moves())});
    }
    std::cout << name_of(color) << " beats " << prey.name << " on " << std::fixed
              << std::setprecision(1) << 100.0 * best.first / trial_seeds << "% of " << trial_seeds
              << " seeds: " << best.second << '\n'
              << std::flush;
}

}  // namespace

void hunt_lines(int edition) {
    for (const Level level : {Level::normal, Level::expert}) {
        for (const Color color : {Color::black, Color::white}) {
            hunt_lines_against(level_player(level, edition), color);
        }
    }
}

}  // namespace sebaris::ai::bench
