// Who stood better at each move of a game, and where it turned.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "sebaris/learn/position.hpp"
#include "sebaris/learn/threats.hpp"

namespace sebaris::learn {

/// One point of the graph.
struct Standing {
    /// Black's chance of winning, in per cent. Only a five or a proof makes it 0 or 100.
    int black_chance = 50;
    /// Who has five, or a forced win that the solver has proven.
    std::optional<Color> winner;
    /// The engine's choice for the side to move.
    std::optional<Point> best;
    /// What the move that led here made.
    std::optional<Shape> made;
};

enum class Lapse : std::uint8_t {
    missed_win,        ///< The mover had a proven win, and the move let it go.
    unanswered_four,   ///< The move left a four that could have been blocked.
    unanswered_three,  ///< The move left an open three, and loses by force.
    losing_move,       ///< The other side has a proven win after it, and a defence held.
    mistake,           ///< The mover's chance fell far, but nothing is proven.
    slide,             ///< The loser's last move with a real chance, before it fell to almost none.
};
Names names_of(Lapse);

/// A defence that leaves a smaller chance than this has not been refuted, but "held" says too much.
constexpr int slim_chance = 15;

struct TurningPoint {
    Lapse lapse = Lapse::mistake;
    /// Of the move, from 0: `standings[ply]` is the position before it.
    std::size_t ply = 0;
    Color color = Color::black;
    Move played = Move::pass();
    /// The move that won, the defence that held, the block, or the better move.
    Point better;
    /// The other side had a proven win before the move, so `better` is a block that comes too late.
    bool is_lost_already = false;
    /// From the position before the move, starting with `better`. For a missed win it ends in five.
    Line line;
    /// From the position after the move: the other side's proven win to the five, if it has one.
    Line punishment;
    /// The three or four that was left. For a missed win, the threat that decides `line`, and for a
    /// losing move the one that decides `punishment`.
    std::optional<Threat> threat;
    /// The move of that line which makes the deciding threat.
    std::optional<Point> threat_at;
};

struct Review {
    /// One for the empty board, and one after each move.
    std::vector<Standing> standings;
    /// In the order of play, at most one for a move, and of the mistakes only the worst three.
    std::vector<TurningPoint> turning_points;
    /// How many of the first moves only set up the position. The standings before it stay even.
    std::size_t setup_plies = 0;
};

/// Reviews a position at a time, so that the caller can show progress, or cancel by going no
/// further.
class Reviewer {
public:
    explicit Reviewer(const Game& game, std::size_t setup_plies = 0);

    std::size_t steps() const { return positions_.size() - review_.setup_plies; }
    std::size_t steps_done() const { return steps_done_; }
    bool is_done() const { return steps_done() == steps(); }

    /// A fraction of a second's work, or a few seconds' if a defence is in doubt. A step that is
    /// stopped does not count, and can be taken again.
    void step(const ShouldStop& should_stop = {});

    /// Complete once `is_done`. The work goes from the last move to the first, and until then the
    /// earlier standings are even.
    const Review& review() const { return review_; }

private:
    void follow_slide(const Standing& standing, bool is_losers_lapse);

    std::vector<Position> positions_;
    std::vector<Move> moves_;
    /// An opening's stones are meant to be even, not good.
    std::size_t opening_plies_;
    bool is_drawn_;
    /// Who is beaten, or as good as beaten, in the last position.
    std::optional<Color> loser_;
    /// The loser has a hopeless position among those examined, and no turning point that led to it.
    bool is_sliding_ = false;
    /// Each takes the solver a second or two.
    int trials_left_ = 2;
    std::size_t steps_done_ = 0;
    /// The expected play from the position that the last step examined.
    Line later_line_;
    Review review_;
};

/// Every step at once.
Review review_of(const Game& game, std::size_t setup_plies = 0);

}  // namespace sebaris::learn
