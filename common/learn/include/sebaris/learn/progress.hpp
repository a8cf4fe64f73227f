// What a player has done alone, and what follows from it: a puzzle rating, a streak, who is next.
//
// Progress is a set of entries, each one line of printable ASCII. Entries are only ever added, so
// two devices merge by taking the union, in any order. Keep an entry that this version cannot read.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sebaris/ai/ladder.hpp"
#include "sebaris/learn/lessons.hpp"
#include "sebaris/learn/puzzle_bank.hpp"

namespace sebaris::learn {

/// The epoch stands for a time that is not known, as in what release 0.1.0 stored.
using Moment = std::chrono::sys_seconds;

/// A rung of the ladder by its number, or a level.
using Rival = std::variant<int, Level>;

/// `7`, or `expert`.
std::string to_string(Rival rival);
std::optional<Rival> parse_rival(std::string_view text);
int rating_of(Rival rival);
/// The rungs and the levels together, the weakest first.
std::vector<Rival> all_rivals();

/// How a game ended for the player.
enum class Fortune : std::uint8_t { win, loss, draw };
Names names_of(Fortune);

/// A finished game against the computer.
struct PlayedGame {
    Moment at{};
    /// Its id on the device that played it: letters, digits and punctuation, but no space.
    std::string id;
    Rival rival = 1;
    /// 0 for a rung.
    int edition = 0;
    std::uint32_t seed = 0;
    /// The player's.
    Seat seat = Seat::first;
    /// Whether the player took a move back or had a hint. Such a game says nothing of their
    /// strength.
    bool was_aided = false;
    /// If it has no outcome, the player resigned.
    Game game;

    Fortune fortune() const;
};

/// `lesson centre 1798588800`
std::string lesson_entry(Tip tip, Moment at);
/// `solved 3c0c154f 1798588800 1250`, for a puzzle solved at the first try and with no hint. The
/// last number is the puzzle's rating, or 0.
std::string solved_entry(std::string_view puzzle_id, int rating, Moment at);
/// `failed 1798588800 1250 win 2 renju 15 …`, at a wrong move or a hint. It holds the whole puzzle,
/// which can so come back on any device.
std::string failed_entry(const RatedPuzzle& rated, Moment at);
/// `missed win 2 renju 15 …`, for a win that a review found.
std::string missed_entry(const Puzzle& puzzle);
/// `game ID 1798588800 expert 2 SEED first unaided freestyle swap2 15 place_two,white h8i9…`, with
/// `-` for no choices or no moves.
std::string game_entry(const PlayedGame& played);
std::optional<PlayedGame> parse_game_entry(std::string_view entry);

struct PuzzleRating {
    int rating = 0;
    /// Whether it rests on only a few puzzles.
    bool is_provisional = true;
};

/// Unaided games against one rival.
struct Tally {
    int wins = 0;
    int losses = 0;
    int draws = 0;
};

class Progress {
public:
    /// The entries may come in any order, and more than once. It skips those that it cannot read.
    explicit Progress(std::span<const std::string> entries);

    const std::set<Tip>& lessons() const { return lessons_; }
    /// The ids of the puzzles that were ever solved.
    std::set<std::string> solved() const;
    /// The player's missed wins, in the order of their entries.
    const std::vector<Puzzle>& missed() const { return missed_; }

    /// The oldest first. Of a game that was taken back and ended again, only the last ending.
    const std::vector<PlayedGame>& games() const { return games_; }
    Tally tally_against(Rival rival) const;
    /// Follows the unaided games, the latest most. The ladder's ratings are on the same scale.
    int strength() const;
    /// The rung to play next: above the last rival after a win, and not above it after a loss.
    int next_rung() const;

    /// Only the first try at a rated puzzle counts.
    PuzzleRating puzzle_rating() const;
    /// A failed puzzle whose time has come: a day after the failure, and a week after it was then
    /// solved. One that has waited longest comes first.
    std::optional<RatedPuzzle> due_puzzle(Moment now) const;
    /// The parts to look in with `new_puzzle`, the best suited first.
    std::vector<int> parts_to_try() const;
    /// The untried puzzle of a part that is nearest to the player's rating.
    std::optional<RatedPuzzle> new_puzzle(std::string_view part_text) const;

    /// The days in a row with a game, a lesson or a puzzle, up to today or yesterday. Days are the
    /// player's own: `utc_offset` is what their clock is ahead of UTC.
    int streak(Moment now, std::chrono::minutes utc_offset) const;

private:
    struct Try {
        Moment at{};
        bool is_solved = false;
        int rating = 0;

        friend auto operator<=>(const Try&, const Try&) = default;
    };

    void read(std::string_view entry);

    std::set<Tip> lessons_;
    std::vector<Puzzle> missed_;
    std::vector<PlayedGame> games_;
    /// Both by the puzzle's id.
    std::map<std::string, std::set<Try>> tries_;
    std::map<std::string, RatedPuzzle> failed_;
    std::vector<Moment> moments_;
};

}  // namespace sebaris::learn
