// Games between two versions of the engine.
#pragma once

#include <cstdint>
#include <vector>

#include "game_files.hpp"
#include "processor_time.hpp"
#include "random.hpp"
#include "search/root.hpp"

namespace sebaris::ai::bench {

struct Contestant {
    Parameters parameters;
    /// For each move. The time is the processor's, and 0 is no limit.
    std::uint64_t nodes = UINT64_MAX;
    Milliseconds time{};
    /// Whether `time` is only that of a usual move.
    bool is_paced = false;
};

enum class Purpose : std::uint8_t {
    match,
    training,  ///< Has a few poorer moves, so that what follows them is learned too.
};

class Arena {
public:
    /// The variant has the free opening, and a board of at least `smallest_size`.
    explicit Arena(std::uint64_t seed, Variant variant = {});

    static constexpr int smallest_size = 9;

    /// A few random stones, close together anywhere on the board.
    std::vector<Cell> random_opening();
    /// A random opening that `judge` finds about even.
    std::vector<Cell> balanced_opening(const Contestant& judge);

    /// Ends when the mover sees a five within five plies: a longer win may not be there.
    PlayedGame play(const std::vector<Cell>& opening, const ByColor<Contestant>& players,
                    Purpose purpose);

    /// The processor time that each colour took in the last game.
    const ByColor<Milliseconds>& times() const { return times_; }

private:
    RootResult think(Search& search, const Contestant& player, RootRequest request);
    Position position_after(const std::vector<Cell>& cells) const;
    Cell plausible_move(Search& search);

    Variant variant_;
    Random random_;
    ByColor<TranspositionTable> tables_;
    ByColor<Milliseconds> times_;
};

}  // namespace sebaris::ai::bench
