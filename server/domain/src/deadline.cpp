// When the server ends a game by itself.
#include <algorithm>

#include "sebaris/domain/clock.hpp"

namespace sebaris::domain {
namespace {

/// The computer, or a house bot, is asked to act at once. This is for when that was lost, as in a
/// crash.
constexpr Millis computer_reminder = std::chrono::seconds(2);

/// How long the server waits for the next action in all.
Millis patience(const Match& match, const Waits& waits, Millis lag) {
    if (match.terms.is_slow()) {
        return match.status == Status::waiting ? waits.slow_offer : match.terms.days * waits.day;
    }
    if (match.status == Status::waiting) return match.invited ? waits.challenge : waits.invitation;
    if (match.awaits_someone()) return std::max(waits.arrival, waits.first_move);
    if (!match.terms.clock) {
        return match.under_way ? waits.move_without_clock : waits.first_move_without_clock;
    }
    if (!match.under_way) return waits.first_move;
    if (match.is_house_bot_to_act()) return waits.move_without_clock;

    // A move made in time may still be on its way.
    const Side& side = match.sides[match.game.seat_to_act()];
    return side.time_left + std::min(std::max(side.last_lag, lag), max_lag_credit);
}

/// An outage forfeits nobody: the time to show up begins afresh after one.
Millis time_counted(const Match& match, const Moment& moment) {
    const Millis waited = time_waited(match, moment);
    const bool may_forfeit =
        match.origin.is_binding() && !match.under_way && !match.terms.is_slow();
    if (!may_forfeit || moment.resumptions.empty()) return waited;
    return std::clamp(moment.now - moment.resumptions.back(), Millis{}, waited);
}

Ended ending_before_play(const Match& match) {
    if (!match.origin.is_binding()) return {.reason = EndReason::aborted};

    const Seat late = match.game.seat_to_act();
    return {.reason = match.game.has_acted(late) ? EndReason::timeout : EndReason::no_show,
            .winner = opposite(late)};
}

Millis time_to_expiry(const Match& match, const Moment& moment, Millis lag = {}) {
    const Millis left = patience(match, moment.waits, lag) - time_counted(match, moment);
    return std::max(left, Millis{}) + grace_left(match, moment);
}

/// The only offer that can stand in an ended game is of a rematch.
std::optional<Instant> rematch_lapses_at(const Match& match, const Waits& waits) {
    if (match.offers.empty()) return std::nullopt;
    return match.offers.front().made_at +
           (match.terms.is_slow() ? waits.slow_offer : waits.rematch);
}

}  // namespace

std::optional<Millis> time_to_abort(const Match& match, const Moment& moment) {
    if (match.under_way || match.status == Status::ended) return std::nullopt;
    return time_to_expiry(match, moment);
}

std::optional<Instant> next_deadline(const Match& match, const Moment& moment) {
    if (match.status == Status::ended) {
        if (match.awaits_computer()) return moment.now + computer_reminder;
        return rematch_lapses_at(match, moment.waits);
    }

    const Millis wait = time_to_expiry(match, moment);
    return moment.now + (match.awaits_computer() ? std::min(wait, computer_reminder) : wait);
}

std::optional<Event> expire(const Match& match, const Moment& moment, Millis lag) {
    if (match.status == Status::ended) {
        const auto lapses_at = rematch_lapses_at(match, moment.waits);
        if (!lapses_at || moment.now < *lapses_at) return std::nullopt;
        return Event{moment.now,
                     Declined{match.offers.front().by, OfferKind::rematch, OfferEnd::lapsed}};
    }

    if (time_to_expiry(match, moment, lag) > Millis{}) return std::nullopt;
    if (!match.under_way) return Event{moment.now, ending_before_play(match)};

    const Seat late = match.game.seat_to_act();
    const bool has_clock = match.terms.clock || match.terms.is_slow();
    return Event{moment.now, Ended{.reason = has_clock ? EndReason::timeout : EndReason::abandoned,
                                   .winner = opposite(late),
                                   .spent = match.sides[late].time_left}};
}

}  // namespace sebaris::domain
