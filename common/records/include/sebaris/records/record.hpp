// One game as a file tells it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sebaris/rules/game.hpp"

namespace sebaris::records {

enum class Verdict : std::uint8_t { black, white, draw };
Names names_of(Verdict);

constexpr Verdict win_for(Color color) {
    return color == Color::black ? Verdict::black : Verdict::white;
}

/// A move that a file records although it placed no stone.
struct Misplay {
    /// That of the pass which stands in for it, or the number of moves if it ended the game.
    std::size_t ply = 0;
    /// A point that was taken, or nothing for one off the board.
    std::optional<Point> point;

    friend bool operator==(const Misplay&, const Misplay&) = default;
};

/// Every stone is on the board and on a point of its own, but the game need not be legal: files
/// hold fouls, passes under any rule, and play after a five. Text is UTF-8, and empty if unknown.
struct Record {
    BoardSize size;
    std::optional<Rule> rule;
    Opening opening = Opening::free;

    /// The main line. Colours alternate from Black.
    std::vector<Move> moves;
    /// Those of a Renju opening, if the file tells them all. Swap2's are not kept.
    Decisions decisions;
    /// How many of the first moves only set up a position. Passes among them keep the colours.
    std::size_t setup_plies = 0;
    /// In order. Only a move string shows them.
    std::vector<Misplay> misplays;

    /// Who held each colour once the opening was over.
    std::string black;
    std::string white;
    std::string event;
    std::string date;
    std::optional<Verdict> verdict;

    friend bool operator==(const Record&, const Record&) = default;
};

/// All that the game itself knows, which is no names, event or date.
Record record_of(const Game& game);

enum class Format : std::uint8_t { moves, sgf, psq, rif, playok, renlib, pos, sav, c5 };
Names names_of(Format);

}  // namespace sebaris::records
