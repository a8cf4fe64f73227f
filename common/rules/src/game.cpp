#include "sebaris/rules/game.hpp"

#include <utility>

namespace sebaris {
namespace {

constexpr std::size_t first_choice_ply = 3;
constexpr std::size_t second_choice_ply = 5;

}  // namespace

Game::Game(Variant variant) : variant_(variant), board_(variant.size) {}

Result<Game, IllegalMove> Game::replay(Variant variant, std::span<const Move> moves,
                                       std::span<const Choice> choices) {
    Game game(variant);
    for (const Move move : moves) {
        const std::size_t ply = game.ply();
        auto played = game.play(move);
        if (played && game.awaits_choice() && game.choices_.size() < choices.size()) {
            played = game.choose(choices[game.choices_.size()]);
        }
        if (!played) return IllegalMove{.ply = ply, .move = move, .reason = played.error()};
    }
    return game;
}

Phase Game::phase() const {
    if (variant_.opening == Opening::free) return Phase::play;
    if (choices_.empty()) return ply() < first_choice_ply ? Phase::place_three : Phase::choose;
    if (choices_.back() != Choice::place_two) return Phase::play;
    return ply() < second_choice_ply ? Phase::place_two : Phase::choose_again;
}

bool Game::awaits_choice() const {
    return phase() == Phase::choose || phase() == Phase::choose_again;
}

std::size_t Game::opening_plies() const {
    if (variant_.opening == Opening::free) return 0;

    const bool extended = !choices_.empty() && choices_.front() == Choice::place_two;
    return extended ? second_choice_ply : first_choice_ply;
}

Seat Game::seat_to_act() const {
    if (phase() == Phase::choose) return Seat::second;
    if (phase() == Phase::choose_again) return Seat::first;
    return seat_of_ply(ply());
}

Seat Game::seat_of_ply(std::size_t ply) const {
    if (ply < opening_plies()) return ply < first_choice_ply ? Seat::first : Seat::second;
    return seat_of(ply % 2 == 0 ? Color::black : Color::white);
}

Seat Game::seat_of(Color color) const {
    Seat black = Seat::first;
    if (!choices_.empty() && choices_.back() != Choice::place_two) {
        const Seat chooser = choices_.size() == 1 ? Seat::second : Seat::first;
        black = choices_.back() == Choice::black ? chooser : opposite(chooser);
    }
    return color == Color::black ? black : opposite(black);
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
    if (awaits_choice()) return Illegal::must_choose;

    const bool is_renju = variant_.rule == Rule::renju;
    const auto point = move.point();
    if (!point) {
        if (is_renju && phase() == Phase::play) return std::nullopt;
        return Illegal::pass_not_allowed;
    }

    if (!point->is_on(variant_.size)) return Illegal::off_board;
    if (board_.at(*point)) return Illegal::occupied;
    if (is_renju && next_stone() == Color::black && renju_foul(board_, *point)) {
        return Illegal::forbidden_point;
    }
    return std::nullopt;
}

std::optional<Illegal> Game::objection_to(Choice choice) const {
    if (outcome_) return Illegal::game_over;
    if (phase() == Phase::choose) return std::nullopt;
    if (phase() == Phase::choose_again && choice != Choice::place_two) return std::nullopt;
    return Illegal::choice_not_allowed;
}

Result<Done, Illegal> Game::play(Move move) {
    if (const auto objection = objection_to(move)) return *objection;

    if (const auto point = move.point()) board_.place(*point, next_stone());
    moves_.push_back(move);
    outcome_ = outcome_of_last_move();
    return Done{};
}

Result<Done, Illegal> Game::choose(Choice choice) {
    if (const auto objection = objection_to(choice)) return *objection;

    choices_.push_back(choice);
    return Done{};
}

bool Game::undo() {
    const std::size_t last_choice_ply = choices_.size() == 1 ? first_choice_ply : second_choice_ply;
    if (!choices_.empty() && ply() == last_choice_ply) {
        choices_.pop_back();
        return true;
    }
    if (moves_.empty()) return false;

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
