// Positions as the index knows them: by a key that no turning or order of moves changes.
//
// Keys, sequels and replies are stored, so the way in which they are made never changes.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sebaris/protocol/explorer.hpp"
#include "sebaris/records/record.hpp"
#include "sebaris/rules/symmetry.hpp"

namespace sebaris::server::explorer {

/// That a game reached a position.
struct Visit {
    std::int64_t position = 0;
    /// The game's number.
    std::int64_t game = 0;
    /// A `Branch` of this one game, packed.
    std::int64_t sequel = 0;

    friend auto operator<=>(const Visit&, const Visit&) = default;
};

/// The games that went on from one position with one reply, or that ended there.
struct Branch {
    /// In the key's orientation.
    int reply = 0;
    std::int64_t games = 0;
    std::int64_t black = 0;
    std::int64_t white = 0;
    std::int64_t draws = 0;
    /// The oldest of them, and which of `orientations` turns it into the key's.
    std::int64_t first_game = 0;
    int way = 0;

    static Branch of(const Visit& visit);
};

/// Makes one of those that have the same reply.
std::vector<Branch> merged(std::vector<Branch> branches);

/// The stones on a board of 15×15, and the side to move.
class Position {
public:
    Position() = default;
    /// Each stone must be on a free point of the board.
    explicit Position(std::span<const Move> moves);
    void play(Move move);

    std::int64_t key(Rule rule) const;
    /// `reply` is none if the game ended here.
    Visit visit(Rule rule, std::int64_t game, std::optional<Move> reply,
                records::Verdict verdict) const;

    /// What `records::PositionSearch` says of the same games, if it is given the oldest first.
    protocol::ExploredPosition describe(std::vector<Branch> branches) const;

private:
    /// One for each of `orientations`.
    using Hashes = std::array<std::uint64_t, orientations.size()>;

    struct Stone {
        /// The square of its distance from the centre.
        int distance = 0;
        Hashes hashes{};
    };

    Hashes hashes() const;
    /// Those of `orientations` that turn this position into the key's.
    std::vector<int> ways() const;

    /// The nearest to the centre first.
    std::vector<Stone> stones_;
    Color mover_ = Color::black;
};

/// One for each position of the game, from the empty board to its last.
std::vector<Visit> visits_of(std::span<const Move> moves, Rule rule, std::int64_t game,
                             records::Verdict verdict);

}  // namespace sebaris::server::explorer
