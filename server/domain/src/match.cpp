#include "sebaris/domain/match.hpp"

#include <algorithm>

namespace sebaris::domain {
namespace {

constexpr int stones_to_get_under_way = 2;

/// Giving back an increment that has been used up must not make the flag fall.
constexpr Millis least_left_by_takeback = std::chrono::seconds(5);

bool has_first_regulations(const Match& match) {
    return match.regulations == 1;
}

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

/// All but an offer of a draw by `mover`.
void let_offers_lapse(Match& match, std::optional<Seat> mover = std::nullopt) {
    if (has_first_regulations(match) || match.game.outcome()) mover.reset();
    std::erase_if(match.offers, [&](const StandingOffer& offer) {
        return offer.kind != OfferKind::draw || offer.by != mover;
    });

    match.closed_offer.reset();
    for (const Seat seat : both_seats) {
        for (OfferHistory& history : match.sides[seat].offers) {
            history.declined_since_last_move = false;
        }
    }
}

bool is_ready_to_get_under_way(const Match& match) {
    const Game& game = match.game;
    // An opening's first decision is the second player's, so both have come.
    if (game.due().step > 0) return true;
    if (game.due().is_opening_stone()) return false;

    const auto counts = [&](Move move) { return !move.is_pass() || has_first_regulations(match); };
    if (std::ranges::count_if(game.moves(), counts) < stones_to_get_under_way) return false;

    // In Swap2 one player places all the first stones, and the other may not have come yet.
    if (match.awaits(game.seat_to_act())) return false;
    return !match.origin.is_binding() || game.has_acted(game.seat_to_act());
}

void get_under_way_if_ready(Match& match) {
    if (match.under_way || !is_ready_to_get_under_way(match)) return;

    match.under_way = true;
    match.first_timed_ply = match.game.ply();
}

/// For the move that has just been undone.
void take_back_increment(Match& match) {
    if (match.game.ply() < match.first_timed_ply) {
        match.first_timed_ply = match.game.ply();
    } else if (match.under_way && match.terms.clock && !has_first_regulations(match)) {
        Millis& left = match.sides[match.game.seat_to_act()].time_left;
        const Millis least = std::min(left, least_left_by_takeback);
        left = std::max(left - match.terms.clock->increment, least);
    }
}

/// A stone, a pass or a decision by the player who must act.
bool take_action(Match& match, const GameAction& action, Millis spent, Millis lag, Instant at) {
    const Seat actor = match.game.seat_to_act();
    if (match.status != Status::playing || !match.game.act(action)) return false;

    charge(match, actor, spent, at);
    let_offers_lapse(match, actor);

    Side& side = match.sides[actor];
    side.last_lag = lag;
    side.last_acted = at;
    side.attendance = Attendance::present;

    const bool turn_passed = match.game.seat_to_act() != actor;
    if (match.under_way && turn_passed && match.terms.clock) {
        side.time_left += match.terms.clock->increment;
    }

    get_under_way_if_ready(match);
    return true;
}

void note_accepted(Match& match, Seat by, OfferKind kind) {
    const StandingOffer* offer = match.offer(by, kind);
    if (offer == nullptr) return;

    match.last_accepted = *offer;
    --match.sides[by].history(kind).unaccepted;
}

bool change(Match& match, const Created& created, Instant at) {
    match.terms = created.terms;
    match.origin = created.origin;
    match.invited = created.invited;
    match.computer = created.computer;
    match.house_seed = created.house_seed;
    match.created_at = created.created_at;
    match.regulations = created.regulations;
    match.waits_for_both = !has_first_regulations(match) && !created.terms.is_slow() &&
                           !(created.players.first && created.players.second);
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
    return take_action(match, placed.move, placed.spent, placed.lag, at);
}

bool change(Match& match, const Chose& chose, Instant at) {
    return take_action(match, chose.choice, chose.spent, chose.lag, at);
}

bool change(Match& match, const Declared& declared, Instant at) {
    return take_action(match, Declaration{declared.count}, declared.spent, declared.lag, at);
}

bool change(Match& match, const Proposed& proposed, Instant at) {
    return take_action(match, Proposal{proposed.points}, proposed.spent, proposed.lag, at);
}

bool change(Match& match, const Offered& offered, Instant at) {
    // From now on an answer means this offer, and not the one before it.
    for (auto* last : {&match.last_accepted, &match.last_declined, &match.last_withdrawn}) {
        if (*last && (*last)->by == offered.by && (*last)->kind == offered.kind) last->reset();
    }

    match.closed_offer.reset();
    match.offers.push_back(
        {.by = offered.by, .kind = offered.kind, .seq = match.seq, .made_at = at});
    ++match.sides[offered.by].history(offered.kind).unaccepted;
    return true;
}

bool change(Match& match, const Declined& declined, Instant /*at*/) {
    const StandingOffer* offer = match.offer(declined.offered_by, declined.kind);
    if (offer == nullptr) return false;

    match.closed_offer = {.offer = *offer, .how = declined.how};
    if (declined.how == OfferEnd::withdrawn) {
        match.last_withdrawn = *offer;
    } else {
        match.last_declined = *offer;
        match.sides[declined.offered_by].history(declined.kind).declined_since_last_move = true;
    }
    std::erase(match.offers, match.closed_offer->offer);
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
        take_back_increment(match);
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

    let_offers_lapse(match);
    match.rematch = rematched.next_game;
    return true;
}

bool change(Match& match, const Attended& attended, Instant at) {
    if (!match.takes_attendance(attended.seat)) return false;

    const bool was_awaiting = match.awaits_someone();
    match.sides[attended.seat].attendance = attended.attendance;
    ++match.attendance_changes;
    if (match.status != Status::playing) return true;

    get_under_way_if_ready(match);
    if (match.awaits_someone() != was_awaiting) match.charged_until = at;
    return true;
}

}  // namespace

std::optional<Seat> Match::seat_of(PlayerId player) const {
    for (const Seat seat : both_seats) {
        if (sides[seat].player == player) return seat;
    }
    return std::nullopt;
}

std::optional<Seat> Match::servers_seat() const {
    for (const Seat seat : both_seats) {
        const auto player = sides[seat].player;
        if (player && (player == PlayerId::computer || is_house_bot(*player))) return seat;
    }
    return std::nullopt;
}

bool Match::is_house_bot_to_act() const {
    return !computer && servers_seat() == game.seat_to_act();
}

bool Match::awaits_computer() const {
    const auto seat = servers_seat();
    // The server's players make no offers, so any that stands is for them to answer.
    return seat && (!offers.empty() || (status == Status::playing && game.seat_to_act() == seat));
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
