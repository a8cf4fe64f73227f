// Finds the games that reached a position, in any orientation and by any order of moves.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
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

/// Most games fail at their second or third stone, so a collection needs no index: a look at each
/// game is quick enough.
class PositionSearch {
public:
    PositionSearch(const Board& board, Color mover);

    /// Counts the game if it reached the position, and says whether it did. Its board must be of
    /// the position's size.
    bool visit(std::span<const Move> moves, std::optional<Verdict> verdict);
    /// Each line of a tree counts as a game, and only the main line has the result.
    void visit(const Record& record);

    const Tally& total() const { return total_; }
    /// The most played first. Points that the position's symmetry makes alike are one reply.
    std::vector<Reply> replies() const;

private:
    /// A bit for each of `orientations`.
    using Ways = std::uint8_t;
    using WaysByPoint = std::array<std::array<Ways, BoardSize::largest>, BoardSize::largest>;

    void count_reply(Move move, Ways ways, std::optional<Verdict> verdict);

    BoardSize size_;
    int stones_;
    Color mover_;
    /// For a game's stone, by colour, column and row: the ways to turn it onto its like.
    std::array<WaysByPoint, 2> ways_{};

    Tally total_;
    /// By the least of the points that are alike, and a pass by nothing.
    std::map<std::optional<Point>, Reply> replies_;
};

/// `{games, replies: [{at, games, black, white, draws}]}`.
std::string to_json(const PositionSearch& search);

}  // namespace sebaris::records
