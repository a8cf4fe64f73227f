// Judges the answers to puzzles, and defends against them.
#include <algorithm>
#include <array>

#include "sebaris/ai/proofs.hpp"
#include "sebaris/learn/puzzles.hpp"

#include "dangers.hpp"
#include "effort.hpp"

namespace sebaris::learn {
namespace {

/// The other replies worth trying: the engine's choices, the points where the attacker would make
/// a four or a double threat, and the defender's own fours.
std::vector<Point> likely_replies(const Position& position, const ShouldStop& should_stop) {
    std::vector<Point> points;
    const auto add = [&](Point point) {
        const bool is_new = std::ranges::find(points, point) == points.end();
        if (is_new && !objection_to(position, point)) points.push_back(point);
    };

    for (const auto& move : best_moves(position, likely_defences, glance_nodes, should_stop)) {
        add(move.point);
    }
    for (const Color color : {opposite(position.mover), position.mover}) {
        const Shape least = color == position.mover ? Shape::four : Shape::double_three;
        for (const Prospect& prospect : prospects_of(position.board, color, position.rule)) {
            if (prospect.shape >= least) add(prospect.point);
        }
    }
    return points;
}

/// The reply after which the proven win is longest. `answer_to` finds that same win, so a player
/// is never led into a position that the judge cannot see through.
Move most_stubborn_reply(const Position& position, Move expected, const ShouldStop& should_stop) {
    if (!points_to_block(position).empty()) return expected;

    const auto resistance = [&](Move reply) {
        return ai::proven_win(after(position, reply), proof_nodes, should_stop).size();
    };
    Move best = expected;
    std::size_t longest = resistance(expected);

    for (const Point reply : likely_replies(position, should_stop)) {
        const std::size_t plies = expected == reply ? 0 : resistance(reply);
        if (plies > longest) {
            best = reply;
            longest = plies;
        }
    }
    return best;
}

/// The play after `point`, if that is proven to win.
Line win_after(const Position& position, Point point, const ShouldStop& should_stop) {
    Line line = ai::proven_win(position, proof_nodes, should_stop);
    if (line.size() > 1 && line.front() == point) return {line.begin() + 1, line.end()};
    return ai::proven_loss(after(position, point), 2 * proof_nodes, should_stop);
}

Judgement judge_attack(const Position& position, Point point, const ShouldStop& should_stop) {
    const Position next = after(position, point);
    if (const Line line = win_after(position, point, should_stop); !line.empty()) {
        return {.mark = Mark::right, .reply = most_stubborn_reply(next, line.front(), should_stop)};
    }

    const auto best = best_moves(next, 1, glance_nodes, should_stop);
    if (best.empty()) return {.mark = Mark::wrong};

    const Line win =
        foresees_win(best[0]) ? ai::proven_win(next, proof_nodes, should_stop) : Line();
    const Move reply = win.empty() ? best[0].point : win.front();
    return {.mark = Mark::wrong, .reply = reply, .punishment = win};
}

Judgement judge_defence(const Position& position, Point point, const ShouldStop& should_stop) {
    const Position next = after(position, point);
    if (const Line win = ai::proven_win(next, proof_nodes, should_stop); !win.empty()) {
        return {.mark = Mark::wrong, .reply = win.front(), .punishment = win};
    }

    // A four may only put off the danger, and then the player has still to meet it.
    const std::vector<Point> fours = points_to_block(next);
    if (fours.size() != 1 || objection_to(next, fours[0])) return {.mark = Mark::solved};

    const Position unguarded = after(after(next, fours[0]), Move::pass());
    if (ai::proven_win(unguarded, proof_nodes, should_stop).empty()) return {.mark = Mark::solved};
    return {.mark = Mark::right, .reply = fours[0]};
}

/// A move that ends the danger is a better answer than a four that puts it off.
std::optional<Point> defence_in(const Position& position, const ShouldStop& should_stop) {
    std::optional<Point> delay;
    for (const Point point : likely_replies(position, should_stop)) {
        const Mark mark = judge(Task::defend, position, point, should_stop).mark;
        if (mark == Mark::solved) return point;
        if (mark == Mark::right && !delay) delay = point;
    }
    return delay;
}

}  // namespace

Names names_of(Mark /*overload*/) {
    static constexpr std::array<std::string_view, 5> names{"solved", "right", "wrong", "illegal",
                                                           "stopped"};
    return names;
}

Judgement judge(Task task, const Position& position, Point point, const ShouldStop& should_stop) {
    if (objection_to(position, point)) return {.mark = Mark::illegal};

    const auto makes = shape_of(position, point);
    if (makes == Shape::five) return {.mark = Mark::solved, .makes = makes};

    StopLatch latch(should_stop);
    Judgement judgement = task == Task::win ? judge_attack(position, point, latch.question())
                                            : judge_defence(position, point, latch.question());
    if (latch.is_stopped()) return {.mark = Mark::stopped};

    judgement.makes = makes;
    return judgement;
}

std::optional<Point> answer_to(Task task, const Position& position, const ShouldStop& should_stop) {
    if (winner_of(position)) return std::nullopt;
    if (task == Task::defend) return defence_in(position, should_stop);

    const Line line = ai::proven_win(position, proof_nodes, should_stop);
    return line.empty() ? std::nullopt : line.front().point();
}

}  // namespace sebaris::learn
