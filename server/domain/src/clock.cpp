#include "sebaris/domain/clock.hpp"

#include <algorithm>

namespace sebaris::domain {
namespace {

/// A house bot pays at most this part of its time for a move. It waits for the server's engines,
/// and a busy server must not hand out wins on time.
constexpr int house_bots_share = 10;

bool is_running(const Match& match) {
    return match.terms.clock && match.under_way && match.status == Status::playing;
}

ClockReading read_slow_clocks(const Match& match, const Moment& moment) {
    const Millis whole = match.terms.days * moment.waits.day;
    ClockReading reading{.left = {whole, whole}};
    const Seat to_act = match.game.seat_to_act();

    if (match.end && match.end->reason == EndReason::timeout) {
        reading.left[to_act] = {};
    } else if (match.under_way && !match.end && !match.game.outcome()) {
        reading.running = to_act;
        reading.left[to_act] -= std::min(time_waited(match, moment), whole);
        reading.grace = grace_left(match, moment);
    }
    return reading;
}

/// The outages since which the player to act has not been heard from.
std::span<const Instant> outages_missed(const Match& match, const Moment& moment) {
    if (match.status != Status::playing) return {};

    const Instant last_acted = match.sides[match.game.seat_to_act()].last_acted;
    return {std::ranges::lower_bound(moment.resumptions, last_acted), moment.resumptions.end()};
}

}  // namespace

Millis time_waited(const Match& match, const Moment& moment) {
    Millis waited{};
    Instant from = match.charged_until;
    for (const Instant resumption : outages_missed(match, moment)) {
        waited += std::max(std::min(resumption, moment.now) - from, Millis{});
        from = std::max(from, resumption + moment.waits.return_grace);
    }
    return waited + std::max(moment.now - from, Millis{});
}

Millis grace_left(const Match& match, const Moment& moment) {
    const auto outages = outages_missed(match, moment);
    if (outages.empty()) return {};
    return std::max(outages.back() + moment.waits.return_grace - moment.now, Millis{});
}

Millis time_spent(const Match& match, const Moment& moment, Millis lag) {
    if (!is_running(match)) return {};

    const Millis thought = time_waited(match, moment) - std::min(lag, max_lag_credit);
    const Millis left = match.sides[match.game.seat_to_act()].time_left;
    return std::clamp(thought, Millis{},
                      match.is_house_bot_to_act() ? left / house_bots_share : left);
}

std::optional<ClockReading> read_clocks(const Match& match, const Moment& moment) {
    if (match.terms.is_slow()) return read_slow_clocks(match, moment);
    if (!match.terms.clock) return std::nullopt;

    ClockReading reading{.left = {match.sides.first.time_left, match.sides.second.time_left}};
    if (is_running(match) && !match.game.outcome()) {
        reading.running = match.game.seat_to_act();
        reading.left[*reading.running] -= time_spent(match, moment);
        reading.grace = grace_left(match, moment);
    }
    return reading;
}

}  // namespace sebaris::domain
