#include "bbp.hpp"

#include <algorithm>
#include <fstream>
#include <functional>
#include <numeric>
#include <stdexcept>

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sebaris/pairing/trf.hpp"

namespace sebaris::pairing::bench {
namespace {

constexpr int no_valid_pairing = 1;

/// Runs a program, silenced, and gives its exit status.
int run_program(std::vector<std::string> words) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int error =
        posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);

    int status = 0;
    if (error != 0 || waitpid(child, &status, 0) != child || !WIFEXITED(status))
        throw std::runtime_error(fmt::format("{} did not run to its end", words[0]));
    return WEXITSTATUS(status);
}

/// The number of pairs, and then each as two starting numbers, White first. Opponent 0 is a bye.
Round read_pairs(const std::string& path, const History& history) {
    std::vector<Player> seeds(history.entrants.size());
    std::iota(seeds.begin(), seeds.end(), Player{0});
    std::ranges::stable_sort(seeds, std::greater{},
                             [&](Player player) { return history.entrants[player].rating; });

    std::ifstream file(path);
    std::size_t pairs = 0;
    file >> pairs;

    Round round;
    for (std::size_t white = 0, black = 0; file >> white >> black;) {
        if (black == 0) {
            round.byes.push_back({.player = seeds.at(white - 1)});
        } else {
            round.games.push_back({.first = seeds.at(white - 1), .second = seeds.at(black - 1)});
        }
    }
    return round;
}

}  // namespace

std::optional<Round> pair_by_bbp(const std::filesystem::path& program, const History& history,
                                 std::size_t planned_rounds) {
    const auto folder = std::filesystem::temp_directory_path();
    const std::string input = folder / fmt::format("sebaris-pairing-{}.trf", getpid());
    const std::string output = input + ".pairs";

    const TrfDetails details{.name = "Comparison",
                             .player_names = std::vector<std::string>(history.entrants.size(), "x"),
                             .planned_rounds = planned_rounds};
    std::ofstream(input, std::ios::binary) << write_trf(history, details);

    const int status = run_program({program, "--dutch", input, "-p", output});
    if (status > no_valid_pairing)
        throw std::runtime_error(fmt::format("bbpPairings failed on {} with {}", input, status));

    std::optional<Round> round;
    if (status == 0) round = read_pairs(output, history);
    std::filesystem::remove(input);
    std::filesystem::remove(output);
    return round;
}

}  // namespace sebaris::pairing::bench
