#include "sebaris/domain/blame.hpp"

namespace sebaris::domain {
namespace {

/// A player who has waited this long for the opponent's first move may leave blamelessly.
constexpr Millis fair_wait = std::chrono::seconds(10);

}  // namespace

std::optional<Seat> blame_for(const Match& match, PlayerId player, const Command& command,
                              const Moment& moment) {
    const auto seat = match.seat_of(player);
    if (match.under_way || !seat) return std::nullopt;

    if (std::holds_alternative<Claim>(command)) return opposite(*seat);
    return time_waited(match, moment) >= fair_wait ? match.game.seat_to_act() : *seat;
}

}  // namespace sebaris::domain
