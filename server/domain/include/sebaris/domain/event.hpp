// What can happen in a game. A game is the log of these.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "sebaris/domain/ids.hpp"
#include "sebaris/domain/origin.hpp"
#include "sebaris/domain/terms.hpp"
#include "sebaris/rules/names.hpp"
#include "sebaris/rules/point.hpp"

namespace sebaris::domain {

/// How `PlayerId::computer` plays in one game.
struct HostedComputer {
    Level level = Level::easy;
    std::uint32_t seed = 0;
    int edition = 0;

    friend bool operator==(const HostedComputer&, const HostedComputer&) = default;
};

enum class OfferKind : std::uint8_t { draw, takeback, rematch };
Names names_of(OfferKind);

/// How an offer ended without being accepted.
enum class OfferEnd : std::uint8_t { declined, withdrawn, lapsed };
Names names_of(OfferEnd);

/// Whether a player is at a game that has yet to get under way. One who is `elsewhere` has a
/// connection, but has said that they are not looking.
enum class Attendance : std::uint8_t { present, offline, elsewhere };
Names names_of(Attendance);

/// A game keeps the regulations under which it was made, so its log always reads the same. Since
/// version 2, a draw offer outlives its maker's move, a takeback takes back increments, passes do
/// not get a game under way, and a game by invitation waits for both players.
constexpr int current_regulations = 2;

enum class EndReason : std::uint8_t {
    five,
    full_board,
    passes,
    resign,
    timeout,
    abandoned,
    agreed,
    aborted,
    /// A forfeit, where the origin is binding.
    no_show,
};
Names names_of(EndReason);

/// Always the first event. With both seats taken, the game begins at once.
struct Created {
    Terms terms;
    BySeat<std::optional<PlayerId>> players;
    /// The only player who may take the empty seat.
    std::optional<PlayerId> invited;
    std::optional<HostedComputer> computer;
    WallTime created_at;
    int regulations = 1;
    /// Decides the moves of a house bot, if one is seated. No client is ever told it.
    std::uint32_t house_seed = 0;
    Origin origin;

    friend bool operator==(const Created&, const Created&) = default;
};

struct Joined {
    PlayerId player{};

    friend bool operator==(const Joined&, const Joined&) = default;
};

// `spent` is what an event takes off the running clock. It is recorded rather than derived, so a
// log reads the same whatever the server's settings and outages were.

struct Placed {
    Move move = Move::pass();
    Millis spent{};
    /// The mover's network lag, which was not charged.
    Millis lag{};

    friend bool operator==(const Placed&, const Placed&) = default;
};

struct Chose {
    Choice choice = Choice::black;
    Millis spent{};
    Millis lag{};

    friend bool operator==(const Chose&, const Chose&) = default;
};

struct Declared {
    int count = 1;
    Millis spent{};
    Millis lag{};

    friend bool operator==(const Declared&, const Declared&) = default;
};

struct Proposed {
    std::vector<Point> points;
    Millis spent{};
    Millis lag{};

    friend bool operator==(const Proposed&, const Proposed&) = default;
};

struct Offered {
    Seat by = Seat::first;
    OfferKind kind = OfferKind::draw;

    friend bool operator==(const Offered&, const Offered&) = default;
};

struct Declined {
    Seat offered_by = Seat::first;
    OfferKind kind = OfferKind::draw;
    OfferEnd how = OfferEnd::declined;

    friend bool operator==(const Declined&, const Declined&) = default;
};

struct TookBack {
    Seat asked_by = Seat::first;
    int plies = 0;
    Millis spent{};

    friend bool operator==(const TookBack&, const TookBack&) = default;
};

struct Ended {
    EndReason reason = EndReason::aborted;
    std::optional<Seat> winner;
    Millis spent{};

    friend bool operator==(const Ended&, const Ended&) = default;
};

struct Rematched {
    GameId next_game;

    friend bool operator==(const Rematched&, const Rematched&) = default;
};

struct Attended {
    Seat seat = Seat::first;
    Attendance attendance = Attendance::present;

    friend bool operator==(const Attended&, const Attended&) = default;
};

using Change = std::variant<Created, Joined, Placed, Chose, Offered, Declined, TookBack, Ended,
                            Rematched, Attended, Declared, Proposed>;

struct Event {
    Instant at;
    Change change;

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

}  // namespace sebaris::domain
