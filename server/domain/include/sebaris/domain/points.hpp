// Wins over the computer: which are real, which are new, and when they count.
#pragma once

#include <string>
#include <vector>

#include "sebaris/domain/match.hpp"
#include "sebaris/domain/refusal.hpp"

namespace sebaris::domain {

/// A freestyle game that a player says they won.
struct Win {
    int edition = 0;
    Level level = Level::easy;
    /// The player's.
    Color color = Color::black;
    std::uint32_t seed = 0;
    std::vector<Move> moves;

    int winners_stones() const { return static_cast<int>((moves.size() + 1) / 2); }

    friend bool operator==(const Win&, const Win&) = default;
};

/// Why the moves are not a win for the player under the rules, if they are not. Whether the
/// computer really made its moves is for a replay to say.
std::optional<Refusal> objection_to(const Win& win);

/// The win in an ended game against the hosted computer, if it earns points.
std::optional<Win> win_in(const Match& match);

/// A win pays only if none of its keys has paid before. They stand for the player's use of the
/// seed, the player's game in any of its eight orientations, and anyone's seed with these moves.
/// Keys are stored, so their spelling must never change.
std::vector<std::string> keys_of(PlayerId player, const Win& win);

enum class ResultStatus : std::uint8_t { pending, accepted, rejected, voided };
Names names_of(ResultStatus);

enum class Rejection : std::uint8_t { replay_mismatch, duplicate };
Names names_of(Rejection);

struct Verdict {
    ResultId id;
    ResultStatus status = ResultStatus::pending;
    /// 0 unless it is accepted.
    int points = 0;
    std::optional<Rejection> reason;

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

enum class Period : std::uint8_t { all, month, week };
Names names_of(Period);

constexpr std::array<Period, 3> all_periods{Period::all, Period::month, Period::week};

/// `all`, `2026-12` or ISO 8601's `2026-W52`, in UTC.
std::string period_at(Period period, WallTime time);

}  // namespace sebaris::domain
