// The engine's benchmarks. Each prints to standard output, and throws when it cannot go on.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "sebaris/rules/terms.hpp"

namespace sebaris::ai::bench {

/// A version of the engine: the compiled one, but for what is named here.
struct Version {
    /// Or `small`, for the small network.
    std::filesystem::path weights_file;
    /// Each is `name=value`, for a field of `Tuning`.
    std::vector<std::string> settings;
    /// If not 0, a match's time is only that of a usual move, times this, and hard moves get more.
    double pace = 0;
};

struct SelfPlayOptions {
    std::filesystem::path folder;
    Version player;
    std::uint64_t nodes = 5000;
    std::uint64_t games = UINT64_MAX;
};
void play_for_training(const SelfPlayOptions& options);

struct MatchOptions {
    Version challenger;
    Version champion;
    /// For each move: so many positions if that is set, and otherwise so much processor time.
    std::uint64_t nodes = 0;
    double time_ms = 10;
    Rule rule = Rule::freestyle;
    /// Where the games are kept for training, if anywhere.
    std::filesystem::path games_folder;
    int pairs = 5000;
    double elo0 = 0;
    double elo1 = 15;
    std::uint64_t seed = 1;
};
void sprt(const MatchOptions& options);
/// Tunes the challenger against itself.
void tune(const MatchOptions& options);

/// Compares the scores in a folder of games with how the games ended.
void check_chances(const std::filesystem::path& folder);

void rate_levels(int games);
void rate_ladder(int games, Rule rule);
/// Plays each level against a copy of itself that opens at random, in each Renju opening.
void rate_openings(int games);
/// Hunts for fixed lines that beat Normal and Expert on many seeds.
void hunt_lines(int edition);

struct SuiteOptions {
    std::filesystem::path file;
    /// For proofs.
    Version version;
    int time_ms = 500;
};
void solve_tactics(const SuiteOptions& options);
void find_defences(const SuiteOptions& options);
void measure_threads(int threads);

}  // namespace sebaris::ai::bench
