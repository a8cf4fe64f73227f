// Draws, takebacks and rematches.
#include <algorithm>

#include "seated.hpp"

namespace sebaris::domain {
namespace {

constexpr int max_unaccepted_offers = 5;
/// What bounds the length of a game's log.
constexpr int max_takebacks = 100;

/// How many moves must go so that `asker` plays their last one again, if that is possible.
std::optional<int> plies_to_take_back(const Game& game, Seat asker) {
    const std::size_t plies = game.seat_to_act() == asker ? 2 : 1;
    if (game.ply() < game.opening_plies() + plies) return std::nullopt;
    return static_cast<int>(plies);
}

std::optional<Refusal> unless_timely(const Seated& player, OfferKind kind) {
    if (kind == OfferKind::takeback && player.match.takebacks >= max_takebacks) {
        return player.unless_playing().value_or(Refusal::takebacks_used_up);
    }
    if (kind != OfferKind::rematch) return player.unless_playing();
    if (!player.match.is_full()) return Refusal::not_started;
    if (player.match.status != Status::ended) return Refusal::no_rematch_yet;
    return std::nullopt;
}

/// Gives the objection that lasts longest, so that the player does not wait in vain.
std::optional<Refusal> unless_welcome(const OfferHistory& history, OfferKind kind) {
    const bool is_used_up = history.unaccepted >= max_unaccepted_offers;
    if (!is_used_up && !history.declined_since_last_move) return std::nullopt;

    if (kind == OfferKind::rematch) return Refusal::rematch_closed;
    return is_used_up ? Refusal::offers_used_up : Refusal::offer_needs_move;
}

/// Whether `offer` is the opponent's offer that an answer means.
bool is_meant(const StandingOffer& offer, const Seated& player, const auto& answer) {
    return offer.by == opposite(player.seat) && offer.kind == answer.kind &&
           answer.offer_seq.value_or(offer.seq) == offer.seq;
}

bool stands(const Seated& player, const auto& answer) {
    const StandingOffer* offer = player.match.offer(opposite(player.seat), answer.kind);
    return offer != nullptr && is_meant(*offer, player, answer);
}

bool is_agreed(const Seated& player, OfferKind kind) {
    if (kind == OfferKind::rematch) return player.match.rematch.has_value();
    return kind == OfferKind::draw && player.ended_by(EndReason::agreed);
}

Decision agree(const Seated& player, OfferKind kind, const GameId& next_game) {
    if (kind == OfferKind::draw) return player.ending(EndReason::agreed);
    if (kind == OfferKind::rematch) return player.event(Rematched{next_game});

    const Seat asker = opposite(player.seat);
    const auto plies = plies_to_take_back(player.match.game, asker);
    if (!plies) return Refusal::nothing_to_take_back;

    const Millis spent = time_spent(player.match, player.moment);
    return player.event(TookBack{.asked_by = asker, .plies = *plies, .spent = spent});
}

}  // namespace

Decision decide_for(const Seated& player, const Offer& offer) {
    const Match& match = player.match;
    if (match.computer) return Refusal::offer_to_computer;
    if (match.origin.is_binding() && offer.kind != OfferKind::draw) return Refusal::binding_game;
    if (is_agreed(player, offer.kind)) return already_done();
    if (const auto refusal = unless_timely(player, offer.kind)) return *refusal;
    if (match.offer(player.seat, offer.kind) != nullptr) return already_done();

    // Two requests for a takeback ask for different positions, so they do not meet.
    if (offer.kind == OfferKind::takeback) {
        if (!plies_to_take_back(match.game, player.seat)) return Refusal::nothing_to_take_back;
    } else if (match.offer(opposite(player.seat), offer.kind) != nullptr) {
        return agree(player, offer.kind, offer.next_game);
    }

    const OfferHistory& history = match.sides[player.seat].history(offer.kind);
    if (const auto refusal = unless_welcome(history, offer.kind)) return *refusal;
    return player.event(Offered{.by = player.seat, .kind = offer.kind});
}

Decision decide_for(const Seated& player, const Accept& accept) {
    if (stands(player, accept)) return agree(player, accept.kind, accept.next_game);
    if (is_agreed(player, accept.kind)) return already_done();

    const auto& last = player.match.last_accepted;
    if (last && is_meant(*last, player, accept)) return already_done();
    return Refusal::no_such_offer;
}

Decision decide_for(const Seated& player, const Decline& decline) {
    if (stands(player, decline)) {
        return player.event(Declined{.offered_by = opposite(player.seat), .kind = decline.kind});
    }

    const auto& last = player.match.last_declined;
    if (last && is_meant(*last, player, decline)) return already_done();
    return Refusal::no_such_offer;
}

Decision decide_for(const Seated& player, const Withdraw& withdraw) {
    const auto is_own = [&](const StandingOffer& offer) {
        return offer.by == player.seat && offer.kind == withdraw.kind &&
               withdraw.offer_seq.value_or(offer.seq) == offer.seq;
    };
    if (std::ranges::any_of(player.match.offers, is_own)) {
        return player.event(
            Declined{.offered_by = player.seat, .kind = withdraw.kind, .how = OfferEnd::withdrawn});
    }

    const auto& last = player.match.last_withdrawn;
    if (last && is_own(*last)) return already_done();
    return Refusal::no_such_offer;
}

}  // namespace sebaris::domain
