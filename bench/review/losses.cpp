// Reviews losses to Expert, and checks with the solver what each review says.
#include <algorithm>
#include <cstdio>
#include <set>
#include <string>

#include <CLI/CLI.hpp>

#include "sebaris/learn/review.hpp"
#include "sebaris/rules/notation.hpp"

#include "processor_time.hpp"

namespace sebaris::learn {
namespace {

using ai::bench::Milliseconds;
using ai::bench::processor_time;

constexpr std::chrono::seconds solving_time{1};
constexpr std::chrono::seconds longest_review{10};

Color challenger_of(std::uint32_t seed) {
    return seed % 2 == 0 ? Color::black : Color::white;
}

/// Easy and Normal take each colour in turn against Expert.
Game game_of(std::uint32_t seed, Rule rule) {
    const Level challenger = seed / 2 % 2 == 0 ? Level::normal : Level::easy;
    Game game({.rule = rule});
    while (!game.outcome()) {
        const Level level = game.next_stone() == challenger_of(seed) ? challenger : Level::expert;
        (void)game.play(std::get<Move>(*ai::act({.level = level, .seed = seed}, game)));
    }
    return game;
}

Game cut_at(Game game, std::size_t ply) {
    while (game.ply() > ply) {
        game.undo();
    }
    return game;
}

/// As `sebaris solve --time-ms 1000` says on an idle machine.
bool mover_wins(const Game& game) {
    // This clock is a system call, which would slow the solver if it were read at every poll.
    constexpr int polls_a_reading = 32;
    const auto deadline = processor_time() + solving_time;
    int polls = 0;
    bool is_late = false;

    const auto should_stop = [&] {
        if (++polls % polls_a_reading == 0) is_late = processor_time() >= deadline;
        return is_late;
    };
    return ai::solve(game, ai::unlimited_nodes, should_stop).verdict == ai::Verdict::win;
}

/// Whether a move of the loser's is marked before the first position that the solver calls won.
bool is_explained(const Game& game, const Review& review, Color loser) {
    const auto first = std::ranges::find(review.turning_points, loser, &TurningPoint::color);
    if (first == review.turning_points.end()) return false;

    for (std::size_t ply = loser == Color::black ? 1 : 0; ply < first->ply; ply += 2) {
        if (mover_wins(cut_at(game, ply))) return false;
    }
    return true;
}

struct Tally {
    int offered = 0;
    int refuted = 0;
    int unexplained = 0;
    std::vector<Milliseconds> times;
};

void check(const Game& game, Color loser, Tally& tally) {
    const auto start = processor_time();
    const Review review = review_of(game);
    tally.times.push_back(processor_time() - start);
    std::printf("%s %s  %.0f ms\n", std::string(name_of(game.variant().rule)).c_str(),
                to_string(game.moves()).c_str(), tally.times.back().count());

    for (const TurningPoint& turn : review.turning_points) {
        // A missed win is proven, and a block that comes too late is not called a defence.
        if (turn.lapse == Lapse::missed_win || turn.is_lost_already) continue;

        Game defended = cut_at(game, turn.ply);
        const bool is_refuted = !defended.play(turn.better) || mover_wins(defended);
        ++tally.offered;
        tally.refuted += is_refuted ? 1 : 0;
        std::printf("  move %zu, %s: %s%s\n", turn.ply + 1,
                    std::string(name_of(turn.lapse)).c_str(), to_string(turn.better).c_str(),
                    is_refuted ? " is REFUTED" : "");
    }

    if (!is_explained(game, review, loser)) {
        ++tally.unexplained;
        std::puts("  LOST before any turning point");
    }
    std::fflush(stdout);
}

int run(std::uint32_t first_seed, std::size_t losses, Rule rule) {
    Tally tally;
    std::set<std::string> seen;
    for (std::uint32_t seed = first_seed; seen.size() < losses; ++seed) {
        const Game game = game_of(seed, rule);
        const Color loser = challenger_of(seed);
        if (game.outcome()->winner != opposite(loser)) continue;
        if (seen.insert(to_string(game.moves())).second) check(game, loser, tally);
    }

    std::ranges::sort(tally.times);
    std::printf("\nrefuted: %d of the %d better moves offered\n", tally.refuted, tally.offered);
    std::printf("lost before any turning point: %d of %zu games\n", tally.unexplained, losses);
    std::printf("processor time of a review: median %.0f ms, longest %.0f ms\n",
                tally.times[losses / 2].count(), tally.times.back().count());
    return tally.refuted + tally.unexplained == 0 && tally.times.back() < longest_review ? 0 : 1;
}

}  // namespace
}  // namespace sebaris::learn

int main(int argc, char** argv) {
    std::uint32_t first_seed = 1;
    std::size_t losses = 24;
    std::string rule = "freestyle";

    CLI::App app("Reviews losses to Expert, and checks with the solver what each review says");
    app.option_defaults()->always_capture_default();
    app.add_option("--seed", first_seed, "The seed of the first game");
    app.add_option("--losses", losses, "How many different losses")->check(CLI::Range(1, 1000));
    app.add_option("--rule", rule)->check(CLI::IsMember({"freestyle", "standard", "renju"}));
    CLI11_PARSE(app, argc, argv);

    return sebaris::learn::run(first_seed, losses, *sebaris::from_name<sebaris::Rule>(rule));
}
