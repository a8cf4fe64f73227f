#include "sebaris/rules/game.hpp"

#include <algorithm>
#include <utility>

#include "openings/machine.hpp"

namespace sebaris {
namespace {

/// Who has the colour of the stone numbered `ply` from 0.
Seat owner_of_ply(std::size_t ply, Seat black) {
    return ply % 2 == 0 ? black : opposite(black);
}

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

Due due_after_choice(Due due, Choice choice, Opening opening) {
    ++due.step;
    openings::machine_of(opening).after_choice(due, choice);
    return with_seat(due);
}

}  // namespace

Game::Game(Variant variant)
    : variant_(variant), board_(variant.size), due_(openings::machine_of(variant.opening).start) {}

Result<Game, IllegalMove> Game::replay(Variant variant, std::span<const Move> moves,
                                       std::span<const Choice> choices) {
    Game game(variant);
    for (const Move move : moves) {
        const std::size_t ply = game.ply();
        auto played = game.play(move);
        while (played && game.due_.is_choice() && game.due_.step < choices.size()) {
            played = game.choose(choices[game.due_.step]);
        }
        if (!played) return IllegalMove{.ply = ply, .move = move, .reason = played.error()};
    }
    return game;
}

std::size_t Game::opening_plies() const {
    if (due_.in_opening()) {
        Due due = due_;
        while (due.is_opening_stone())
            due = due_after_move(due, variant_.opening);
        return due.ply;
    }
    return answered_.size() - choices_.size();
}

Seat Game::seat_of_ply(std::size_t ply) const {
    for (const Due& due : answered_) {
        if (due.is_opening_stone() && due.ply == ply) return due.seat;
    }
    for (Due due = due_; due.is_opening_stone(); due = due_after_move(due, variant_.opening)) {
        if (due.ply == ply) return due.seat;
    }
    return owner_of_ply(ply, due_.black);
}

std::optional<Seat> Game::seat_of_choice(std::size_t step) const {
    for (const Due& due : answered_) {
        if (due.is_choice() && due.step == step) return due.seat;
    }
    return std::nullopt;
}

bool Game::has_acted(Seat seat) const {
    for (std::size_t earlier = 0; earlier < ply(); ++earlier) {
        if (seat_of_ply(earlier) == seat) return true;
    }
    return std::ranges::find(answered_, seat, &Due::seat) != answered_.end();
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
    if (due_.is_choice()) return Illegal::must_choose;

    const auto point = move.point();
    if (!point) {
        if (traits_of(variant_.rule).allows_passes && !due_.in_opening()) return std::nullopt;
        return Illegal::pass_not_allowed;
    }

    if (!point->is_on(variant_.size)) return Illegal::off_board;
    if (board_.at(*point)) return Illegal::occupied;
    if (is_forbidden(board_, *point, next_stone(), variant_.rule)) return Illegal::forbidden_point;
    return std::nullopt;
}

std::optional<Illegal> Game::objection_to(Choice choice) const {
    if (outcome_) return Illegal::game_over;
    if (std::ranges::find(due_.choices, choice) != due_.choices.end()) return std::nullopt;
    return Illegal::choice_not_allowed;
}

Result<Done, Illegal> Game::play(Move move) {
    if (const auto objection = objection_to(move)) return *objection;

    if (const auto point = move.point()) board_.place(*point, next_stone());
    moves_.push_back(move);
    outcome_ = outcome_of_last_move();

    if (due_.in_opening()) answered_.push_back(due_);
    due_ = due_after_move(due_, variant_.opening);
    return Done{};
}

Result<Done, Illegal> Game::choose(Choice choice) {
    if (const auto objection = objection_to(choice)) return *objection;

    choices_.push_back(choice);
    answered_.push_back(due_);
    due_ = due_after_choice(due_, choice, variant_.opening);
    return Done{};
}

bool Game::undo() {
    const std::size_t actions = moves_.size() + choices_.size();
    if (actions == 0) return false;

    if (actions == answered_.size()) {
        due_ = answered_.back();
        answered_.pop_back();
    } else {
        --due_.ply;
        due_ = with_seat(due_);
    }

    if (due_.is_choice()) {
        choices_.pop_back();
        return true;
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
