// The measurements. Each prints `name=value` figures, and throws at the first wrong answer.
#pragma once

#include <string>
#include <vector>

#include "patience.hpp"

namespace sebaris::load {

struct Setup {
    std::string server;
    /// Where the temporary databases go.
    std::string folder = "/var/tmp";
};

struct Cluster {
    int nodes = 1;
    /// A PostgreSQL URL, or nothing for a temporary SQLite file.
    std::string database;
    /// The postmaster, or 0.
    int postgres_pid = 0;
};

struct Play {
    int games = 0;
    Duration warm_up{};
    Duration window{};
    /// Between a game's moves, where they are timed.
    Duration interval = std::chrono::seconds(2);
};

struct ThroughputOptions {
    Play play{.games = 100, .warm_up = std::chrono::seconds(4), .window = std::chrono::seconds(10)};
    Cluster cluster;
    std::string peer;
};
void throughput(const Setup& setup, const ThroughputOptions& options);

struct MemoryOptions {
    int games = 500;
    std::string peer;
};
void memory(const Setup& setup, const MemoryOptions& options);

struct SoakOptions {
    Play play{
        .games = 5000, .warm_up = std::chrono::seconds(4), .window = std::chrono::minutes(10)};
    Cluster cluster;
    Duration report_every = std::chrono::minutes(1);
};
void soak(const Setup& setup, const SoakOptions& options);

struct ContentionOptions {
    Play play{
        .games = 5000, .warm_up = std::chrono::seconds(20), .window = std::chrono::minutes(1)};
    int logins = 4;
    int wins = 40;
    int spectators = 1000;
};
void contention(const Setup& setup, const ContentionOptions& options);

struct TournamentOptions {
    Play play{.games = 500,
              .warm_up = std::chrono::seconds(1),
              .window = std::chrono::seconds(50),
              .interval = std::chrono::seconds(1)};
    /// As in `Cluster`.
    std::string database;
};
void tournament(const Setup& setup, const TournamentOptions& options);

struct FairnessOptions {
    /// None means all.
    std::vector<std::string> loads;
    int percent = 100;
    Duration window = std::chrono::seconds(10);
};
void fairness(const Setup& setup, const FairnessOptions& options);
std::vector<std::string> fairness_loads();
std::string methods_of_fairness_loads();

struct Sizes {
    int small = 100'000;
    int large = 1'000'000;
};

struct BoardsOptions {
    Sizes players;
    int requests = 300;
};
void boards(const Setup& setup, const BoardsOptions& options);

struct StartupOptions {
    Sizes games;
    int starts = 9;
    Duration idle = std::chrono::seconds(1);
};
void startup(const Setup& setup, const StartupOptions& options);

struct ExplorerOptions {
    Sizes games;
    int requests = 300;
    int backlog = 3000;
    Play play{
        .games = 5000, .warm_up = std::chrono::seconds(4), .window = std::chrono::seconds(20)};
};
void explorer(const Setup& setup, const ExplorerOptions& options);

}  // namespace sebaris::load
