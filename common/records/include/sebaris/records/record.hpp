// One game as a file tells it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sebaris/records/tree.hpp"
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

/// What RenjuNet says of an opening, in its own words.
struct RifOpening {
    /// 1 to 13 for the indirect openings, and 14 to 26 for the direct ones.
    std::string number;
    /// The proposed fifth stones that were not picked, with commas between them.
    std::string alt;
    /// A letter for each chance to swap: `R` if the colours were reversed, and `-` if not.
    std::string swap;

    friend bool operator==(const RifOpening&, const RifOpening&) = default;
};

/// Every stone is on the board and on a point of its own, but the game need not be legal: files
/// hold fouls, passes under any rule, and play after a five. Text is UTF-8, and empty if unknown.
struct Record {
    BoardSize size;
    std::optional<Rule> rule;
    Opening opening = Opening::free;
    /// The file's own name for those two, such as `Yamaguchi`, unless it is Sebaris's.
    std::string rule_name;

    /// The main line. Colours alternate from Black.
    std::vector<Move> moves;
    /// Those of a Renju opening, if the file tells them all. Swap2's are not kept.
    Decisions decisions;
    /// Only where `decisions` do not say the same, as under a rule that Sebaris does not play.
    RifOpening stated_opening;
    /// How many of the first moves only set up a position. Passes among them keep the colours.
    std::size_t setup_plies = 0;
    /// In order. Only a move string shows them.
    std::vector<Misplay> misplays;
    /// The whole record, if there is more to it than `moves`. Use `tree_of` and `set_tree`.
    std::optional<Tree> tree;

    /// Who held each colour once the opening was over.
    std::string black;
    std::string white;
    /// How much of each name is the given name, where the file tells that from the surname.
    std::size_t black_given_bytes = 0;
    std::size_t white_given_bytes = 0;
    std::string event;
    std::string round;
    std::string date;
    std::optional<Verdict> verdict;
    /// What follows the `+` in SGF's result, such as `Resign`.
    std::string won_by;

    friend bool operator==(const Record&, const Record&) = default;
};

/// All that the game itself knows, which is no names, event or date.
Record record_of(const Game& game);
/// Gives the record these decisions if its opening and its first moves bear them out.
void keep_decisions(Record& record, const Decisions& decisions);

/// Every record is a tree, though most are kept as the one line that they have.
Tree tree_of(const Record& record);
/// Also makes the tree's main line the record's `moves`.
void set_tree(Record& record, Tree tree);
std::size_t count_lines(const Record& record);

enum class Format : std::uint8_t { moves, sgf, psq, rif, playok, renlib, pos, sav, c5 };
Names names_of(Format);

}  // namespace sebaris::records
