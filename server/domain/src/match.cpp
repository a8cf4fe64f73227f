#include "sebaris/domain/match.hpp"

#include <algorithm>

namespace sebaris::domain {
namespace {

constexpr std::size_t plies_to_get_under_way = 2;

void begin_if_full(Match& match, Instant at) {
    match.charged_until = at;
    if (!match.is_full()) return;

    match.status = Status::playing;
    for (const Seat seat : both_seats) {
        match.sides[seat].last_acted = at;
    }
}

void charge(Match& match, Seat seat, Millis spent, Instant at) {
    match.sides[seat].time_left -= spent;
    match.charged_until = at;
}

void let_offers_lapse(Match& match) {
    match.offers.clear();
    for (const Seat seat : both_seats) {
        for (OfferHistory& history : match.sides[seat].offers) {
            history.declined_since_last_move = false;
        }
    }
}

/// What follows a stone, a pass or a choice by `actor`.
void finish_action(Match& match, Seat actor, Millis spent, Millis lag, Instant at) {
    charge(match, actor, spent, at);
    let_offers_lapse(match);

    Side& side = match.sides[actor];
    side.last_lag = lag;
    side.last_acted = at;

    const bool turn_passed = match.game.seat_to_act() != actor;
    if (match.under_way && turn_passed && match.terms.clock) {
        side.time_left += match.terms.clock->increment;
    }

    if (match.game.ply() >= plies_to_get_under_way && !match.game.due().is_opening_stone()) {
        match.under_way = true;
    }
}

void note_accepted(Match& match, Seat by, OfferKind kind) {
    const StandingOffer* offer = match.offer(by, kind);
    if (offer == nullptr) return;

    match.last_accepted = *offer;
    --match.sides[by].history(kind).unaccepted;
}

bool change(Match& match, const Created& created, Instant at) {
    match.terms = created.terms;
    match.invited = created.invited;
    match.computer = created.computer;
    match.created_at = created.created_at;
    match.game = Game({.rule = created.terms.rule, .opening = created.terms.opening});

    for (const Seat seat : both_seats) {
        match.sides[seat].player = created.players[seat];
        if (created.terms.clock) match.sides[seat].time_left = created.terms.clock->initial;
    }
    begin_if_full(match, at);
    return true;
}

bool change(Match& match, const Joined& joined, Instant at) {
    if (match.status != Status::waiting) return false;

    match.sides[match.sides.first.player ? Seat::second : Seat::first].player = joined.player;
    begin_if_full(match, at);
    return true;
}

bool change(Match& match, const Placed& placed, Instant at) {
    const Seat actor = match.game.seat_to_act();
    if (match.status != Status::playing || !match.game.play(placed.move)) return false;

    finish_action(match, actor, placed.spent, placed.lag, at);
    return true;
}

bool change(Match& match, const Chose& chose, Instant at) {
    const Seat actor = match.game.seat_to_act();
    if (match.status != Status::playing || !match.game.choose(chose.choice)) return false;

    finish_action(match, actor, chose.spent, chose.lag, at);
    return true;
}

bool change(Match& match, const Offered& offered, Instant at) {
    // From now on an answer means this offer, and not the one before it.
    for (auto* last : {&match.last_accepted, &match.last_declined}) {
        if (*last && (*last)->by == offered.by && (*last)->kind == offered.kind) last->reset();
    }

    match.offers.push_back(
        {.by = offered.by, .kind = offered.kind, .seq = match.seq, .made_at = at});
    ++match.sides[offered.by].history(offered.kind).unaccepted;
    return true;
}

bool change(Match& match, const Declined& declined, Instant /*at*/) {
    const StandingOffer* offer = match.offer(declined.offered_by, declined.kind);
    if (offer == nullptr) return false;

    match.last_declined = *offer;
    std::erase(match.offers, *match.last_declined);
    match.sides[declined.offered_by].history(declined.kind).declined_since_last_move = true;
    return true;
}

bool change(Match& match, const TookBack& took_back, Instant at) {
    if (match.status != Status::playing) return false;

    charge(match, match.game.seat_to_act(), took_back.spent, at);
    note_accepted(match, took_back.asked_by, OfferKind::takeback);
    let_offers_lapse(match);
    ++match.takebacks;

    for (int ply = 0; ply < took_back.plies; ++ply) {
        if (!match.game.undo()) return false;
    }
    return true;
}

bool change(Match& match, const Ended& ended, Instant at) {
    if (match.status == Status::ended) return false;

    charge(match, match.game.seat_to_act(), ended.spent, at);
    let_offers_lapse(match);
    match.status = Status::ended;
    match.end = ended;
    return true;
}

bool change(Match& match, const Rematched& rematched, Instant /*at*/) {
    if (match.status != Status::ended || match.rematch) return false;

    match.offers.clear();
    match.rematch = rematched.next_game;
    return true;
}

}  // namespace

std::optional<Seat> Match::seat_of(PlayerId player) const {
    for (const Seat seat : both_seats) {
        if (sides[seat].player == player) return seat;
    }
    return std::nullopt;
}

bool Match::awaits_computer() const {
    return status == Status::playing && sides[game.seat_to_act()].player == PlayerId::computer;
}

const StandingOffer* Match::offer(Seat by, OfferKind kind) const {
    const auto found = std::ranges::find_if(
        offers, [&](const StandingOffer& each) { return each.by == by && each.kind == kind; });
    return found == offers.end() ? nullptr : &*found;
}

bool apply(Match& match, const Event& event) {
    if (std::holds_alternative<Created>(event.change) != (match.seq == 0)) return false;

    ++match.seq;
    return std::visit([&](const auto& each) { return change(match, each, event.at); },
                      event.change);
}

bool apply(Match& match, std::span<const Event> events) {
    return std::ranges::all_of(events, [&](const Event& event) { return apply(match, event); });
}

Created rematch_of(const Match& match, WallTime now) {
    return {.terms = match.terms,
            .players = {.first = match.sides.second.player, .second = match.sides.first.player},
            .created_at = now};
}

}  // namespace sebaris::domain
