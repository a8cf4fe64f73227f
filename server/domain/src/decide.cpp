#include "sebaris/domain/decide.hpp"

#include <algorithm>

#include "seated.hpp"

namespace sebaris::domain {
namespace {

/// Bounds the log. After this many, a player who is away counts as away until they act.
constexpr int max_attendance_changes = 60;

Refusal refusal_for(Illegal illegal) {
    switch (illegal) {
        case Illegal::off_board: return Refusal::off_board;
        case Illegal::occupied: return Refusal::occupied;
        case Illegal::forbidden_point: return Refusal::forbidden_point;
        case Illegal::pass_not_allowed: return Refusal::pass_not_allowed;
        case Illegal::must_choose: return Refusal::must_choose;
        case Illegal::choice_not_allowed: return Refusal::choice_not_allowed;
        case Illegal::outside_square: return Refusal::outside_square;
        case Illegal::wrong_count: return Refusal::wrong_count;
        case Illegal::symmetric_points: return Refusal::symmetric_points;
        case Illegal::not_proposed: return Refusal::not_proposed;
        case Illegal::game_over: break;
    }
    return Refusal::game_over;
}

Ended ending_of(const Game& game, const Outcome& outcome) {
    if (outcome.winner) return {.reason = EndReason::five, .winner = game.seat_of(*outcome.winner)};
    return {.reason = outcome.finish == Finish::passes ? EndReason::passes : EndReason::full_board};
}

std::optional<Refusal> unless_to_act(const Seated& player) {
    if (const auto refusal = player.unless_playing()) return refusal;
    if (player.match.game.seat_to_act() != player.seat) return Refusal::not_your_turn;
    return std::nullopt;
}

Decision decide_for(const Seated& player, const Place& place) {
    const Match& match = player.match;
    const bool same_history = place.takebacks.value_or(match.takebacks) == match.takebacks;
    if (same_history && place.ply < match.game.ply() &&
        match.game.moves()[place.ply] == place.move &&
        match.game.seat_of_ply(place.ply) == player.seat) {
        return already_done();
    }

    if (!same_history && match.status == Status::playing) return Refusal::stale_ply;
    if (const auto refusal = unless_to_act(player)) return *refusal;
    if (place.ply != match.game.ply()) return Refusal::stale_ply;

    Game game = match.game;
    if (const auto played = game.play(place.move); !played) return refusal_for(played.error());

    const Millis spent = time_spent(match, player.moment, player.lag);
    Events events = player.event(Placed{.move = place.move, .spent = spent, .lag = player.lag});
    if (const auto& outcome = game.outcome()) {
        events.push_back({player.moment.now, ending_of(game, *outcome)});
    }
    return events;
}

bool has_decided(const Seated& player, const GameAction& decision, std::size_t step) {
    const auto made = player.match.game.decision(step);
    return made && made->due.seat == player.seat && made->action == decision;
}

/// `change` is what is logged if the decision is new and may be made.
template <typename Logged>
Decision decide_step(const Seated& player, const auto& decision, std::size_t step, Logged change) {
    const Game& game = player.match.game;
    if (has_decided(player, decision, step)) return already_done();
    if (const auto refusal = unless_to_act(player)) return *refusal;
    if (game.due().is_decision() && step != game.due().step) return Refusal::stale_ply;
    if (const auto illegal = game.objection_to(decision)) return refusal_for(*illegal);

    change.spent = time_spent(player.match, player.moment, player.lag);
    change.lag = player.lag;
    return player.event(std::move(change));
}

Decision decide_for(const Seated& player, const Choose& choose) {
    const Game& game = player.match.game;
    if (!choose.step) {
        // Only where nobody chooses twice can a repeat be told without its step.
        if (traits_of(game.variant().opening).first_protocol > 1) return Refusal::step_missing;
        for (std::size_t step = 0; step < game.due().step; ++step) {
            if (has_decided(player, choose.choice, step)) return already_done();
        }
    }
    return decide_step(player, choose.choice, choose.step.value_or(game.due().step),
                       Chose{.choice = choose.choice});
}

Decision decide_for(const Seated& player, const Declare& declare) {
    return decide_step(player, Declaration{declare.count}, declare.step,
                       Declared{.count = declare.count});
}

Decision decide_for(const Seated& player, const Propose& propose) {
    return decide_step(player, Proposal{propose.points}, propose.step,
                       Proposed{.points = propose.points});
}

Decision decide_for(const Seated& player, Resign /*unused*/) {
    if (player.ended_by(EndReason::resign, opposite(player.seat))) return already_done();
    if (const auto refusal = player.unless_playing()) return *refusal;
    return player.ending(EndReason::resign, opposite(player.seat));
}

Decision decide_for(const Seated& player, Abort /*unused*/) {
    if (player.match.origin.is_binding()) return Refusal::binding_game;
    if (player.ended_by(EndReason::aborted)) return already_done();
    if (player.match.status == Status::ended) return Refusal::game_over;
    if (player.match.under_way) return Refusal::too_late_to_abort;
    return player.ending(EndReason::aborted);
}

Decision decide_for(const Seated& player, const Claim& claim) {
    if (player.ended_by(EndReason::abandoned, player.seat)) return already_done();
    if (const auto refusal = player.unless_playing()) return *refusal;

    if (player.match.terms.is_slow()) return Refusal::claim_in_slow_game;

    const auto& away_since = claim.opponent_away_since;
    if (!away_since || player.moment.now - *away_since < player.moment.waits.claim) {
        return Refusal::too_early_to_claim;
    }
    if (player.match.under_way) return player.ending(EndReason::abandoned, player.seat);

    // The opponent has their whole time to show up.
    if (player.match.origin.is_binding()) return Refusal::too_early_to_claim;
    return player.ending(EndReason::aborted);
}

Decision decide_for(const Seated& player, Attend attend) {
    const Match& match = player.match;
    const bool is_news = match.sides[player.seat].attendance != attend.attendance;
    if (!is_news || !match.takes_attendance(player.seat)) return already_done();
    if (match.attendance_changes >= max_attendance_changes && match.awaits(player.seat)) {
        return already_done();
    }
    return player.event(Attended{.seat = player.seat, .attendance = attend.attendance});
}

Decision decide_for(const Seated& /*player*/, Join /*unused*/) {
    return already_done();
}

Decision decide_for(const Seated& /*player*/, DeclineChallenge /*unused*/) {
    return Refusal::no_such_offer;
}

Decision decide_for_outsider(const Match& match, PlayerId player, const Command& command,
                             Instant now) {
    if (std::holds_alternative<Join>(command)) {
        if (match.is_full() || match.invited.value_or(player) != player) return Refusal::game_full;
        if (match.status == Status::ended) return Refusal::game_over;
        return Events{{now, Joined{player}}};
    }

    if (std::holds_alternative<DeclineChallenge>(command) && match.invited == player) {
        if (match.status == Status::ended) return already_done();
        return Events{{now, Ended{.reason = EndReason::aborted}}};
    }
    return Refusal::not_a_player;
}

}  // namespace

Command command_for(const Match& match, const GameAction& action) {
    const Due& due = match.game.due();
    if (const auto* move = std::get_if<Move>(&action))
        return Place{due.ply, *move, match.takebacks};
    if (const auto* choice = std::get_if<Choice>(&action)) return Choose{*choice, due.step};
    if (const auto* proposal = std::get_if<Proposal>(&action)) {
        return Propose{proposal->points, due.step};
    }
    return Declare{std::get<Declaration>(action).count, due.step};
}

std::optional<Event> expire_before(const Match& match, Actor actor, const Moment& moment) {
    const bool is_to_act = match.sides[match.game.seat_to_act()].player == actor.player;
    return expire(match, moment, is_to_act ? actor.lag : Millis{});
}

Decision decide(const Match& match, Actor actor, const Command& command, const Moment& moment) {
    if (expire_before(match, actor, moment)) return Refusal::game_over;

    const auto seat = match.seat_of(actor.player);
    if (!seat) return decide_for_outsider(match, actor.player, command, moment.now);

    const Seated player{.match = match,
                        .seat = *seat,
                        .lag = std::clamp(actor.lag, Millis{}, max_lag_credit),
                        .moment = moment};
    return std::visit([&](const auto& each) { return decide_for(player, each); }, command);
}

}  // namespace sebaris::domain
