// A tournament so far: who has entered, who was paired, and how each game ended.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace sebaris::pairing {

/// The weights of a matching are scaled for tournaments up to these limits.
inline constexpr std::size_t max_players_paired = 1000;
inline constexpr std::size_t max_swiss_rounds = 100;

enum class Format : std::uint8_t { swiss, round_robin, arena };

/// An index into `History::entrants`.
using Player = std::size_t;

struct Entrant {
    /// The higher rating is the better seed, and of equal ratings the earlier entrant.
    int rating = 0;
    /// False for one who is paused, withdrawn or removed. They keep their results.
    bool is_active = true;
};

/// Who won. `neither` is a loss for both.
enum class Outcome : std::uint8_t { first, second, draw, neither };

struct Game {
    /// The player who places the first stone.
    Player first = 0;
    Player second = 0;
    /// Empty while the game goes on.
    std::optional<Outcome> outcome;
    /// Somebody did not show up. `neither` is a forfeit whatever this says.
    bool is_forfeit = false;

    bool is_unplayed() const { return is_forfeit || outcome == Outcome::neither; }

    friend bool operator==(const Game&, const Game&) = default;
};

/// A round without an opponent. It is listed once and scores 1, in a double round too.
struct Bye {
    Player player = 0;
    /// By the organiser, and not because the number of players was odd.
    bool is_given = false;

    friend bool operator==(const Bye&, const Bye&) = default;
};

/// A player who is in none of its games or byes has missed the round, and scores nothing.
struct Round {
    /// The top board first. A double Swiss round has each pair's two games side by side.
    std::vector<Game> games;
    std::vector<Bye> byes;

    friend bool operator==(const Round&, const Round&) = default;
};

struct History {
    Format format = Format::swiss;
    /// Two games for each pair: in one round of a Swiss, or in two cycles of a round robin.
    bool is_double = false;
    /// Everyone who is to be in the standings, with late entrants at the end.
    std::vector<Entrant> entrants;
    /// An arena's games may be split into rounds in any way, in the order in which they began.
    std::vector<Round> rounds;
};

}  // namespace sebaris::pairing
