// The games that self-play writes and training reads. docs/network.md gives their columns.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sebaris/rules/game.hpp"

#include "position/grid.hpp"
#include "position/score.hpp"

namespace sebaris::ai::bench {

struct Step {
    Cell played = no_cell;
    /// What the search chose, and its score. `no_cell` when there was nothing to think about.
    Cell best = no_cell;
    Score score = 0;
};

/// From the empty board. The opening's stones are steps with no `best`.
struct PlayedGame {
    Variant variant;
    std::vector<Step> steps;
    std::optional<Color> winner;
};

/// Adds files of its own to a folder. No two get the same number, and so no two games the same
/// seed.
class GameWriter {
public:
    explicit GameWriter(std::filesystem::path folder);

    /// For the game that will be written next. Far above the seeds of matches.
    std::uint64_t next_seed() const { return (number_ * games_in_a_file) + written_; }
    /// `nodes` is 0 for a game of a match, which its seed does not give again.
    void write(const PlayedGame& game, std::uint64_t nodes);

private:
    static constexpr std::uint64_t games_in_a_file = 10'000;

    void start_file();
    void append(const std::string& line);
    [[noreturn]] void fail() const;

    std::filesystem::path folder_;
    std::uint64_t number_ = 0;
    std::uint64_t written_ = 0;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

/// The games of each `.tsv` file in a folder, the oldest first. Throws at a line that is no game.
std::vector<PlayedGame> read_games(const std::filesystem::path& folder);

}  // namespace sebaris::ai::bench
