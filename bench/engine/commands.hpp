// The engine's benchmarks. Each prints to standard output, and throws when it cannot go on.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace sebaris::ai::bench {

struct TrainOptions {
    std::filesystem::path games_file;
    std::filesystem::path weights_file;
    /// Fewer rounds than all make a quick trial.
    std::size_t rounds = SIZE_MAX;
};
void train(const TrainOptions& options);

struct SelfPlayOptions {
    std::filesystem::path folder;
    /// Empty for the weights that are compiled in.
    std::filesystem::path weights_file;
    std::uint64_t nodes = 5000;
    std::uint64_t games = UINT64_MAX;
};
void play_for_training(const SelfPlayOptions& options);

/// A version of the engine: the compiled one, but for what is named here.
struct Version {
    std::filesystem::path weights_file;
    /// Each is `name=value`, for a field of `Tuning` or for `nodes`.
    std::vector<std::string> settings;
};

struct MatchOptions {
    Version challenger;
    Version champion;
    std::uint64_t nodes = 10'000;
    int pairs = 5000;
    double elo0 = 0;
    double elo1 = 15;
    std::uint64_t seed = 1;
};
void sprt(const MatchOptions& options);
/// Tunes the challenger against itself.
void tune(const MatchOptions& options);

void rate_levels(int games);

struct SuiteOptions {
    std::filesystem::path file;
    int time_ms = 500;
};
void solve_tactics(const SuiteOptions& options);
void find_defences(const SuiteOptions& options);
void measure_threads(int threads);

}  // namespace sebaris::ai::bench
