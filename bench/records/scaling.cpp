// Shows how the time to read and write a file grows with its games, as a ratio within one run.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <random>

#include <malloc.h>

#include "sebaris/records/native.hpp"
#include "sebaris/records/write.hpp"
#include "sebaris/rules/board.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris::records {
namespace {

constexpr std::size_t few_games = 15'000;
constexpr std::size_t many_games = 10 * few_games;
constexpr std::size_t plies = 40;
constexpr std::size_t games_a_player = 20;
constexpr int repeats = 3;

std::vector<Record> random_games(std::size_t count) {
    std::mt19937 random(1);
    std::vector<Point> points = Board().free_points();
    const auto player = [&] { return "p" + std::to_string(random() % (count / games_a_player)); };

    std::vector<Record> games;
    while (games.size() < count) {
        std::ranges::shuffle(points, random);
        games.push_back({.rule = Rule::renju,
                         .moves = {points.begin(), points.begin() + plies},
                         .black = player(),
                         .white = player(),
                         .verdict = Verdict::draw});
    }
    return games;
}

std::string as_playok(std::span<const Record> games) {
    std::string text;
    for (const Record& game : games) {
        text += "[Black \"" + game.black + "\"]\n[White \"" + game.white + "\"]\n\n";
        text += to_string(game.moves, " ") + " 1/2-1/2\n\n";
    }
    return text;
}

/// The least processor time of a few runs, which other programs disturb less than the clock's.
double seconds_for(const auto& work) {
    std::vector<double> times;
    for (int run = 0; run < repeats; ++run) {
        const std::clock_t start = std::clock();
        work();
        times.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return std::ranges::min(times);
}

struct Cost {
    double megabytes = 0;
    double write_s = 0;
    double read_s = 0;
};

Cost cost_of(Format format, std::span<const Record> games) {
    const auto output = from_name<Output>(name_of(format));
    std::string file;

    Cost cost;
    cost.write_s = seconds_for([&] { file = output ? write(games, *output) : as_playok(games); });
    cost.megabytes = static_cast<double>(file.size()) / 1e6;
    cost.read_s = seconds_for([&] {
        const auto reading = read(file, native_platform());
        if (!reading || reading->games.size() != games.size()) std::abort();
    });
    return cost;
}

void report(std::optional<Format> only) {
    const auto few = random_games(few_games);
    const auto many = random_games(many_games);

    std::printf("%zu games of %zu moves, and the ratio to %zu\n", many_games, plies, few_games);
    std::printf("format      MB  read s  ratio  write s  ratio\n");
    for (const Format format :
         {Format::moves, Format::sgf, Format::psq, Format::rif, Format::playok}) {
        if (only && only != format) continue;

        const Cost small = cost_of(format, few);
        const Cost large = cost_of(format, many);

        std::printf("%-8s %5.1f %7.2f %6.1f", std::string(name_of(format)).c_str(), large.megabytes,
                    large.read_s, large.read_s / small.read_s);
        if (format != Format::playok) {
            std::printf(" %8.2f %6.1f", large.write_s, large.write_s / small.write_s);
        }
        std::printf("\n");
    }
}

}  // namespace
}  // namespace sebaris::records

/// An argument such as `rif` keeps it to that format.
int main(int argc, char** argv) {
    // Both sizes pay for fresh pages, as `convert` does. Left to itself, glibc would keep the small
    // file's memory from one repeat to the next, but not the large one's.
    constexpr int fresh_from_bytes = 128 << 10;
    mallopt(M_MMAP_THRESHOLD, fresh_from_bytes);

    using sebaris::records::Format;
    sebaris::records::report(argc > 1 ? sebaris::from_name<Format>(argv[1]) : std::nullopt);
}
