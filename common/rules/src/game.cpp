#include "sebaris/rules/game.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "sebaris/rules/symmetry.hpp"

#include "openings/machine.hpp"

namespace sebaris {
namespace {

using openings::owner_of_ply;

/// Once the opening is over, the colours say who acts.
Due with_seat(Due due) {
    if (!due.in_opening()) due.seat = owner_of_ply(due.ply, due.black);
    return due;
}

Due due_after_move(Due due, Opening opening) {
    ++due.ply;
    if (due.in_opening()) openings::machine_of(opening).after_stone(due);
    return with_seat(due);
}

bool is_in_square(Point point, BoardSize size, int reach) {
    const Point centre = Point::centre(size);
    return std::abs(point.column() - centre.column()) <= reach &&
           std::abs(point.row() - centre.row()) <= reach;
}

bool is_among(Point point, const std::vector<Point>& points) {
    return std::ranges::find(points, point) != points.end();
}

}  // namespace

Game::Game(Variant variant)
    : variant_(variant), board_(variant.size), due_(openings::machine_of(variant.opening).start) {}

Result<Game, IllegalMove> Game::replay(Variant variant, std::span<const Move> moves,
                                       std::span<const Choice> choices) {
    return play_through(variant, moves, {.choices = {choices.begin(), choices.end()}});
}

Result<Game, IllegalMove> Game::restore(Variant variant, std::span<const Move> moves,
                                        const Decisions& decisions) {
    auto game = play_through(variant, moves, decisions);
    if (!game || game->decisions_ == decisions) return game;
    return IllegalMove{
        .ply = moves.size(), .move = Move::pass(), .reason = Illegal::choice_not_allowed};
}

Result<Game, IllegalMove> Game::play_through(Variant variant, std::span<const Move> moves,
                                             const Decisions& decisions) {
    Game game(variant);
    for (const Move move : moves) {
        const std::size_t ply = game.ply();
        auto done = game.play(move);
        while (done) {
            const auto decision = game.due_among(decisions);
            if (!decision) break;
            done = game.act(*decision);
        }
        if (!done) return IllegalMove{.ply = ply, .move = move, .reason = done.error()};
    }
    return game;
}

std::optional<GameAction> Game::due_among(const Decisions& decisions) const {
    if (due_.proposals > 0 && !decisions.proposed.empty()) return Proposal{decisions.proposed};
    if (due_.most_declared > 0 && decisions.declared) return Declaration{*decisions.declared};
    if (due_.is_choice() && choices().size() < decisions.choices.size()) {
        return decisions.choices[choices().size()];
    }
    return std::nullopt;
}

std::size_t Game::opening_plies() const {
    if (due_.in_opening()) {
        Due due = due_;
        while (due.is_opening_stone())
            due = due_after_move(due, variant_.opening);
        return due.ply;
    }
    return answered_.size() - due_.step;
}

Seat Game::seat_of_ply(std::size_t ply) const {
    for (const auto& [due, action] : answered_) {
        if (due.is_opening_stone() && due.ply == ply) return due.seat;
    }
    for (Due due = due_; due.is_opening_stone(); due = due_after_move(due, variant_.opening)) {
        if (due.ply == ply) return due.seat;
    }
    return owner_of_ply(ply, due_.black);
}

std::vector<Answer> Game::history() const {
    std::vector<Answer> answers = answered_;
    Due due = due_;
    for (due.ply = answered_.size() - due_.step; due.ply < ply(); ++due.ply) {
        answers.push_back({.due = with_seat(due), .action = moves_[due.ply]});
    }
    return answers;
}

std::optional<Answer> Game::decision(std::size_t step) const {
    for (const Answer& answer : answered_) {
        if (answer.due.is_decision() && answer.due.step == step) return answer;
    }
    return std::nullopt;
}

bool Game::has_acted(Seat seat) const {
    for (std::size_t earlier = 0; earlier < ply(); ++earlier) {
        if (seat_of_ply(earlier) == seat) return true;
    }
    return std::ranges::any_of(answered_,
                               [&](const Answer& each) { return each.due.seat == seat; });
}

Seat Game::seat_of(Color color) const {
    return color == Color::black ? due_.black : opposite(due_.black);
}

Color Game::color_of(Seat seat) const {
    return seat == seat_of(Color::black) ? Color::black : Color::white;
}

std::vector<Point> Game::forbidden_points() const {
    if (outcome_) return {};
    return sebaris::forbidden_points(board_, next_stone(), variant_.rule);
}

std::optional<Illegal> Game::objection_to(Move move) const {
    if (outcome_) return Illegal::game_over;
    if (due_.is_decision()) return Illegal::must_choose;

    const auto point = move.point();
    if (!point) {
        const bool is_early =
            due_.in_opening() || ply() < traits_of(variant_.opening).stones_before_passes;
        if (traits_of(variant_.rule).allows_passes && !is_early) return std::nullopt;
        return Illegal::pass_not_allowed;
    }

    if (!point->is_on(variant_.size)) return Illegal::off_board;
    if (board_.at(*point)) return Illegal::occupied;
    if (due_.reach && !is_in_square(*point, variant_.size, *due_.reach)) {
        return Illegal::outside_square;
    }
    if (due_.is_pick() && !is_among(*point, decisions_.proposed)) return Illegal::not_proposed;
    if (is_forbidden(board_, *point, next_stone(), variant_.rule)) return Illegal::forbidden_point;
    return std::nullopt;
}

std::optional<Illegal> Game::objection_to(Choice choice) const {
    if (outcome_) return Illegal::game_over;
    if (std::ranges::find(due_.choices, choice) != due_.choices.end()) return std::nullopt;
    return Illegal::choice_not_allowed;
}

std::optional<Illegal> Game::objection_to(Declaration declaration) const {
    if (outcome_) return Illegal::game_over;
    if (due_.most_declared == 0) return Illegal::choice_not_allowed;
    if (declaration.count < 1 || declaration.count > due_.most_declared)
        return Illegal::wrong_count;

    // Only the smallest board can have too few points for that many.
    if (declaration.count > std::ssize(Symmetry(board_).distinct_points())) {
        return Illegal::wrong_count;
    }
    return std::nullopt;
}

std::optional<Illegal> Game::objection_to(const Proposal& proposal) const {
    if (outcome_) return Illegal::game_over;
    if (due_.proposals == 0) return Illegal::choice_not_allowed;
    if (std::ssize(proposal.points) != due_.proposals) return Illegal::wrong_count;

    const Symmetry symmetry(board_);
    std::vector<Point> taken;
    for (const Point point : proposal.points) {
        if (!point.is_on(variant_.size)) return Illegal::off_board;
        if (board_.at(point)) return Illegal::occupied;
        if (is_among(point, taken)) return Illegal::symmetric_points;
        std::ranges::copy(symmetry.points_like(point), std::back_inserter(taken));
    }
    return std::nullopt;
}

Result<Done, Illegal> Game::play(Move move) {
    if (const auto objection = objection_to(move)) return *objection;

    if (const auto point = move.point()) board_.place(*point, next_stone());
    moves_.push_back(move);
    outcome_ = outcome_of_last_move();

    if (due_.in_opening()) answered_.push_back({.due = due_, .action = move});
    due_ = due_after_move(due_, variant_.opening);
    return Done{};
}

Result<Done, Illegal> Game::choose(Choice choice) {
    if (const auto objection = objection_to(choice)) return *objection;

    decisions_.choices.push_back(choice);
    answered_.push_back({.due = due_, .action = choice});
    ++due_.step;
    openings::machine_of(variant_.opening).after_choice(due_, choice);
    due_ = with_seat(due_);
    return Done{};
}

Result<Done, Illegal> Game::declare(Declaration declaration) {
    if (const auto objection = objection_to(declaration)) return *objection;

    decisions_.declared = declaration.count;
    answered_.push_back({.due = due_, .action = declaration});
    ++due_.step;
    due_.declared = declaration.count;
    openings::machine_of(variant_.opening).after_declaration(due_);
    return Done{};
}

Result<Done, Illegal> Game::propose(const Proposal& proposal) {
    if (const auto objection = objection_to(proposal)) return *objection;

    decisions_.proposed = proposal.points;
    answered_.push_back({.due = due_, .action = proposal});
    ++due_.step;
    openings::ask(due_, opposite(due_.black), Phase::pick);
    return Done{};
}

Result<Done, Illegal> Game::act(const GameAction& action) {
    if (const auto* move = std::get_if<Move>(&action)) return play(*move);
    if (const auto* choice = std::get_if<Choice>(&action)) return choose(*choice);
    if (const auto* declaration = std::get_if<Declaration>(&action)) return declare(*declaration);
    return propose(std::get<Proposal>(action));
}

bool Game::undo() {
    const std::size_t actions = moves_.size() + due_.step;
    if (actions == 0) return false;

    if (actions == answered_.size()) {
        const Answer last = std::move(answered_.back());
        answered_.pop_back();
        due_ = last.due;

        if (std::holds_alternative<Choice>(last.action)) decisions_.choices.pop_back();
        if (std::holds_alternative<Declaration>(last.action)) decisions_.declared.reset();
        if (std::holds_alternative<Proposal>(last.action)) decisions_.proposed.clear();
        if (due_.is_decision()) return true;
    } else {
        --due_.ply;
        due_ = with_seat(due_);
    }

    if (const auto point = moves_.back().point()) board_.remove(*point);
    moves_.pop_back();
    outcome_.reset();
    return true;
}

std::optional<Outcome> Game::outcome_of_last_move() const {
    const auto point = moves_.back().point();
    if (!point) {
        if (ply() >= 2 && moves_[ply() - 2].is_pass()) return Outcome{.finish = Finish::passes};
        return std::nullopt;
    }

    const Color mover = opposite(next_stone());
    auto line = winning_line(board_, *point, mover, variant_.rule);
    if (!line.empty()) {
        return Outcome{.finish = Finish::five, .winner = mover, .line = std::move(line)};
    }
    if (board_.is_full()) return Outcome{.finish = Finish::full_board};
    return std::nullopt;
}

}  // namespace sebaris
