// What the threads that search one position share, besides the transposition table.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/claims.hpp"
#include "search/root.hpp"

namespace sebaris::ai {

/// What the threads have found at one depth. The first to finish it writes its moves and result.
/// The others take those over, so that all go on to the next depth together.
struct SharedDepth {
    struct alignas(std::int32_t) Upset {
        std::int16_t move;
        std::int16_t score;
    };

    /// The last move that displaced the best, in case no thread finishes.
    std::atomic<Upset> upset{Upset{.move = no_cell, .score = 0}};

    std::atomic<bool> has_writer = false;
    /// Set once the rest may be read, which then never changes.
    std::atomic<bool> is_written = false;
    std::vector<RootMove> moves;
    RootResult result;

    void report_upset(const RootResult& best) {
        upset = {.move = static_cast<std::int16_t>(best.move),
                 .score = static_cast<std::int16_t>(best.score)};
    }
};

struct Team {
    Claims::Table claims{};
    /// By plies.
    std::array<SharedDepth, most_plies_deep + 1> depths;
    /// The positions that all threads have searched under each move of the root.
    std::array<std::atomic<std::uint64_t>, grid_area> nodes{};

    /// The best that any member knew when all had stopped. None if no depth was finished.
    std::optional<RootResult> verdict() const;
};

}  // namespace sebaris::ai
