// Finds the games that reached a position, in any orientation and by any order of moves.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sebaris/records/record.hpp"

namespace sebaris::records {

/// Some games, and how those of them ended whose result is known.
struct Tally {
    std::size_t games = 0;
    std::size_t black = 0;
    std::size_t white = 0;
    std::size_t draws = 0;

    void count(std::optional<Verdict> verdict);

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct Reply : Tally {
    /// In the asker's orientation.
    Move at = Move::pass();
};

/// Where a game reached a position.
struct Arrival {
    /// How many of its moves had been played.
    std::size_t ply = 0;
    /// Which of `orientations` turns the game as the asker has it. The first, if that will do.
    std::size_t way = 0;
    /// As the game has it. Nothing if it ended there.
    std::optional<Move> reply;
};

/// Most games fail at their second or third stone, so a collection needs no index: a look at each
/// game is quick enough.
class PositionSearch {
public:
    PositionSearch(const Board& board, Color mover);

    /// `moves` has a `size()`, and gives a `Move` on the position's board by `[]`. No more of them
    /// are asked for than it takes to tell.
    std::optional<Arrival> find_in(const auto& moves) const {
        Ways ways = all_ways;
        std::size_t ply = 0;
        for (int stones = 0; stones < stones_ || ply % 2 != movers_ply_; ++ply) {
            if (ply == moves.size()) return std::nullopt;
            const auto point = moves[ply].point();
            if (!point) continue;

            ways &= ways_[ply % 2][point->column()][point->row()];
            if (ways == 0) return std::nullopt;
            ++stones;
        }

        Arrival arrival{.ply = ply, .way = static_cast<std::size_t>(std::countr_zero(ways))};
        if (ply < moves.size()) arrival.reply = moves[ply];
        return arrival;
    }

    void count(const Arrival& arrival, std::optional<Verdict> verdict);
    /// Counts the lines that reached the position, each as a game. Only the main line has the
    /// result.
    void visit(const Record& record);

    /// A move of the game that arrived so, in the asker's orientation.
    Move as_asked(Move move, const Arrival& arrival) const;

    const Tally& total() const { return total_; }
    /// The most played first. Points that the position's symmetry makes alike are one reply.
    std::vector<Reply> replies() const;

private:
    /// A bit for each of `orientations`.
    using Ways = std::uint8_t;
    static constexpr Ways all_ways = 0xFF;

    template <typename Value>
    using ByPoint = std::array<std::array<Value, BoardSize::largest>, BoardSize::largest>;

    BoardSize size_;
    int stones_;
    /// 0 if Black is to move, and 1 if White is.
    std::size_t movers_ply_;
    /// For a game's stone, by colour, column and row: the ways to turn it onto its like.
    std::array<ByPoint<Ways>, 2> ways_{};
    /// Where in `replies_` a point is counted. Points that are alike share a place.
    ByPoint<std::uint16_t> places_{};

    Tally total_;
    /// The pass, and then each set of points that are alike, in the order of their least.
    std::vector<Reply> replies_{Reply{}};
};

/// `{games, replies: [{at, games, black, white, draws}]}`.
std::string to_json(const PositionSearch& search);

}  // namespace sebaris::records
