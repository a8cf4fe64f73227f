// How things are named and timed on the server.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>

#include "sebaris/rules/terms.hpp"

namespace sebaris::domain {

/// An account or a guest; the store counts them from 1 and never reuses one. `computer` is the
/// hosted computer, which has a seat but no account.
enum class PlayerId : std::int64_t { computer = 0 };  // NOLINT(performance-enum-size)

/// Stands in where a player is wanted and there is none, since no account has this id. It equals
/// `PlayerId::computer`, so do not look for it among a game's seats.
constexpr PlayerId nobody{};

/// A house bot is an account that the server plays itself. Its id is its rung of the ladder less
/// 100, so the id alone says how it plays.
constexpr bool is_house_bot(PlayerId player) {
    return player < PlayerId::computer;
}

constexpr int rung_of(PlayerId house_bot) {
    return static_cast<int>(house_bot) + 100;
}

using GameId = std::string;
using SeekId = std::string;
using ResultId = std::string;

/// An event's place in its game's log, from 1.
using Seq = std::int64_t;

using Millis = std::chrono::milliseconds;

/// The calendar's time. It may jump, so no game's clock depends on it.
using WallTime = std::chrono::sys_time<Millis>;

/// Game time, which the store keeps: it never goes back, and stands still while no server runs.
struct GameClock {};
using Instant = std::chrono::time_point<GameClock, Millis>;

constexpr std::array<Seat, 2> both_seats{Seat::first, Seat::second};

/// One value for each seat.
template <typename T>
struct BySeat {
    T first{};
    T second{};

    T& operator[](Seat seat) { return seat == Seat::first ? first : second; }
    const T& operator[](Seat seat) const { return seat == Seat::first ? first : second; }

    friend bool operator==(const BySeat&, const BySeat&) = default;
};

}  // namespace sebaris::domain
