// Measurements on fixed positions: proofs, defences and threads.
#include <algorithm>
#include <iostream>
#include <stdexcept>
#include <thread>

#include "sebaris/ai/engine.hpp"
#include "sebaris/ai/solver.hpp"
#include "sebaris/rules/notation.hpp"

#include "commands.hpp"
#include "entrant.hpp"
#include "files.hpp"
#include "open_positions.hpp"
#include "processor_time.hpp"
#include "proof/solver.hpp"

namespace sebaris::ai::bench {
namespace {

/// The moves in one named column, row by row.
std::vector<std::vector<Move>> read_column(const std::filesystem::path& file,
                                           const std::string& name) {
    std::ifstream in = open_to_read(file);
    std::string line;
    std::getline(in, line);

    const std::vector<std::string> names = columns_of(line);
    const std::size_t column = std::ranges::find(names, name) - names.begin();
    if (column == names.size()) throw std::runtime_error(file.string() + " has no column " + name);

    std::vector<std::vector<Move>> rows;
    for (int number = 2; std::getline(in, line); ++number) {
        if (line.find_first_not_of(" \t\r") == std::string::npos) continue;

        const std::vector<std::string> cells = columns_of(line);
        const auto moves = parse_moves(column < cells.size() ? cells[column] : "");
        if (!moves || moves->empty()) {
            throw std::runtime_error(file.string() + ": line " + std::to_string(number) +
                                     " has no readable " + name);
        }
        rows.push_back(*moves);
    }

    if (rows.empty()) throw std::runtime_error(file.string() + " has no lines after its header");
    return rows;
}

Game game_after(const std::vector<Move>& moves) {
    const auto game = Game::replay({}, moves);
    if (!game || game->outcome())
        throw std::runtime_error("not a game in play: " + to_string(moves));
    return *game;
}

/// Half a second on each position, by the wall clock.
void think_on(int threads) {
    using Clock = std::chrono::steady_clock;
    const auto run_on_threads = [threads](const std::function<void(int)>& work) {
        std::vector<std::jthread> others(threads - 1);
        std::ranges::generate(others,
                              [&, last = 0]() mutable { return std::jthread(work, ++last); });
        work(0);
    };

    std::uint64_t nodes = 0;
    double depths = 0;
    for (const char* moves : open_positions) {
        Engine engine(std::size_t{32} << 20);
        const auto end = Clock::now() + std::chrono::milliseconds(500);
        const Analysis analysis =
            engine.analyse(Setup::of(game_after(*parse_moves(moves))),
                           {.should_stop = [end] { return Clock::now() >= end; },
                            .run_on_threads = run_on_threads});

        nodes += analysis.nodes;
        depths += analysis.candidates.front().depth;
    }
    std::cout << "threads " << threads << ": " << nodes << " nodes, mean depth "
              << depths / open_positions.size() << '\n';
}

}  // namespace

void solve_tactics(const SuiteOptions& options) {
    const auto positions = read_column(options.file, "moves");
    const Entrant entrant(options.version, Aim::proof);
    const Milliseconds start = processor_time();
    int proven = 0;

    for (const std::vector<Move>& moves : positions) {
        const Solution solution =
            solve_with(entrant.parameters(), game_after(moves), unlimited_nodes,
                       stop_after(Milliseconds(options.time_ms)));
        if (solution.verdict == Verdict::win) {
            ++proven;
        } else {
            std::cout << name_of(solution.verdict) << ": " << to_string(moves) << '\n';
        }
    }
    std::cout << "proved " << proven << " of " << positions.size() << " in "
              << (processor_time() - start).count() << " ms\n";
}

void find_defences(const SuiteOptions& options) {
    const auto positions = read_column(options.file, "moves");
    const auto safe_moves = read_column(options.file, "safe_moves");
    int found = 0;

    for (std::size_t row = 0; row < positions.size(); ++row) {
        const Game game = game_after(positions[row]);
        const Move move = std::get<Move>(
            *act({.level = Level::master}, game, stop_after(Milliseconds(options.time_ms))));
        if (std::ranges::find(safe_moves[row], move) != safe_moves[row].end()) {
            ++found;
        } else {
            std::cout << "played " << to_string(move) << ": " << to_string(positions[row]) << '\n';
        }
    }
    std::cout << "defended " << found << " of " << positions.size() << '\n';
}

void measure_threads(int threads) {
    think_on(1);
    think_on(threads);
}

}  // namespace sebaris::ai::bench
