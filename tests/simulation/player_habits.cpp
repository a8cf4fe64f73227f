#include "player_habits.hpp"

#include "sebaris/ai/computer.hpp"

namespace sebaris::server::simulation {
namespace {

using domain::OfferKind;

Move move_of(const ai::Computer& computer, const Game& game) {
    return std::get<Move>(*ai::act(computer, game));
}

/// Each colour builds on a row of its own, so that most games are short.
Move next_move(Timeline& timeline, const domain::Match& match) {
    const Game& game = match.game;
    if (match.computer && !game.due().in_opening()) return move_of({.level = Level::normal}, game);

    if ((game.due().reach || game.due().is_pick()) && !timeline.one_in(10)) {
        std::vector<Point> points = game.board().free_points();
        std::erase_if(points, [&](Point point) { return game.objection_to(point).has_value(); });
        return timeline.any_of(points);
    }

    const bool just_passed = game.ply() > 0 && game.moves().back().is_pass();
    if (timeline.one_in(just_passed ? 2 : 30)) return Move::pass();

    const int row = game.next_stone() == Color::black ? 3 : 9;
    for (int column = 0; column < 15 && !timeline.one_in(5); ++column) {
        const Point point = *Point::at(column, row);
        if (game.board().is_free(point)) return point;
    }
    return *Point::at(timeline.below(16), timeline.below(15));
}

/// It may well be illegal.
GameAction any_decision(Timeline& timeline, const Game& game) {
    const Due& due = game.due();
    if (due.most_declared > 0) return Declaration{timeline.below(10)};
    if (due.proposals == 0 || (due.is_choice() && timeline.one_in(2))) {
        return static_cast<Choice>(timeline.below(3));
    }

    Proposal proposal;
    for (int column = 0; column < due.proposals; ++column) {
        proposal.points.push_back(*Point::at(column, timeline.below(4)));
    }
    return proposal;
}

domain::Command anything(Timeline& timeline) {
    const auto kind = static_cast<OfferKind>(timeline.below(3));
    const std::array<domain::Command, 10> commands{
        domain::Withdraw{kind}, domain::Attend{static_cast<domain::Attendance>(timeline.below(3))},
        domain::Resign{},       domain::Abort{},
        domain::Claim{},        domain::Accept{kind},
        domain::Decline{kind},  domain::Offer{kind},
        domain::Offer{kind},    domain::Offer{OfferKind::takeback}};
    return timeline.any_of(commands);
}

std::vector<domain::Win> real_wins() {
    std::vector<domain::Win> wins;
    for (std::uint32_t seed = 0; wins.size() < 4; ++seed) {
        Game game;
        while (!game.outcome()) {
            const Level level = game.next_stone() == Color::black ? Level::normal : Level::easy;
            std::ignore = game.play(move_of({.level = level, .seed = seed}, game));
        }
        if (game.outcome()->winner == Color::black) {
            wins.push_back({ai::current_edition, Level::easy, Color::black, seed, game.moves()});
        }
    }
    return wins;
}

}  // namespace

domain::Terms any_terms(Timeline& timeline) {
    domain::Terms terms{.rule = static_cast<Rule>(timeline.one_in(2) ? 0 : timeline.below(3)),
                        .opening = timeline.one_in(4) ? Opening::swap2 : Opening::free,
                        .rated = timeline.one_in(2)};
    if (terms.rule == Rule::renju && !timeline.one_in(4)) {
        terms.opening = timeline.one_in(2) ? Opening::taraguchi10 : Opening::soosyrv8;
    }
    if (timeline.one_in(8)) {
        terms.days = 1 + timeline.below(3);
    } else if (!timeline.one_in(4)) {
        terms.clock = {15s, timeline.one_in(2) ? 0s : 1s};
    }
    return terms;
}

std::optional<domain::Command> next_command(Timeline& timeline, const domain::Match& match,
                                            Seat seat) {
    for (const auto& [by, kind, seq, made_at] : match.offers) {
        if (by == seat && timeline.one_in(10)) return domain::Withdraw{kind, seq};
        if (by == seat || timeline.one_in(3)) continue;
        if (timeline.one_in(2)) return domain::Accept{kind, seq};
        return domain::Decline{kind, seq};
    }

    if (match.end) {
        if (match.rematch || !timeline.one_in(40)) return std::nullopt;
        return domain::Offer{OfferKind::rematch};
    }
    if (timeline.one_in(25)) return anything(timeline);

    const Game& game = match.game;
    if (match.status == domain::Status::waiting) return std::nullopt;
    if (game.seat_to_act() != seat && !timeline.one_in(20)) return std::nullopt;

    if (game.due().is_decision()) return domain::command_for(match, any_decision(timeline, game));
    if (game.outcome()) return std::nullopt;
    return domain::Place{game.ply(), next_move(timeline, match), match.takebacks};
}

domain::Win any_win(Timeline& timeline) {
    static const std::vector<domain::Win> wins = real_wins();

    domain::Win win = timeline.any_of(wins);
    if (timeline.one_in(4)) win.seed += 1000;
    return win;
}

}  // namespace sebaris::server::simulation
