#include "sebaris/learn/review.hpp"

#include <gmock/gmock.h>

#include "sebaris/ai/solver.hpp"
#include "sebaris/learn/puzzles.hpp"
#include "sebaris/testing/boards.hpp"

namespace sebaris::learn {
namespace {

using ::testing::AnyOf;
using testing::game_after;
using ::testing::IsEmpty;
using testing::point;
using testing::points;

TurningPoint turning_point_at(const Review& review, std::size_t ply) {
    const auto found = std::ranges::find(review.turning_points, ply, &TurningPoint::ply);
    if (found == review.turning_points.end()) throw std::runtime_error("no turning point there");
    return *found;
}

std::optional<Color> winner_after(const Game& game, std::size_t ply, const Line& line) {
    Line moves(game.moves().begin(), game.moves().begin() + static_cast<std::ptrdiff_t>(ply));
    moves.insert(moves.end(), line.begin(), line.end());

    const auto played = Game::replay(game.variant(), moves);
    return played && played->outcome() ? played->outcome()->winner : std::nullopt;
}

/// Gives the solver about a second's worth of positions against the move that is offered.
bool is_refuted(const Game& game, const TurningPoint& turn) {
    Game defended = *Game::replay(game.variant(), std::span(game.moves()).first(turn.ply));
    return !defended.play(turn.better) ||
           ai::solve(defended, 2'000'000).verdict == ai::Verdict::win;
}

TEST(Review, FindsTheThreeLeftUnanswered) {
    const Game game = game_after("h8h9 i8i9 j8a1 k8l8 g8");
    const Review review = review_of(game);
    const TurningPoint turn = turning_point_at(review, 5);

    EXPECT_EQ(turn.lapse, Lapse::unanswered_three);
    EXPECT_EQ(turn.color, Color::white);
    EXPECT_EQ(turn.threat->stones, points("h8i8j8"));
    EXPECT_THAT(turn.better, AnyOf(point("g8"), point("k8")));
    EXPECT_EQ(winner_after(game, 6, turn.punishment), Color::black);

    ASSERT_EQ(review.standings.size(), 10U);
    EXPECT_EQ(review.standings[5].made, Shape::open_three);
    EXPECT_EQ(review.standings[6].black_chance, 100);
    EXPECT_EQ(review.standings[0].winner, std::nullopt);
    EXPECT_EQ(review.turning_points.back().ply, 5U) << "nothing answers an open four";
}

TEST(Review, FindsTheFourLeftUnanswered) {
    const Review review = review_of(game_after("h8g8 i8h9 j8i9 k8a1 l8"));
    const TurningPoint turn = turning_point_at(review, 7);

    EXPECT_EQ(turn.lapse, Lapse::unanswered_four);
    EXPECT_EQ(turn.better, point("l8"));
    EXPECT_EQ(turn.threat->stones, points("h8i8j8k8"));
}

TEST(Review, NamesOnlyTheFourOfAFourThreeAsUnanswered) {
    const Review review = review_of(game_after("e8d8 f8g9 g8f7 h9i11 h10j6 h8a1 i8"));
    const TurningPoint turn = turning_point_at(review, 11);

    EXPECT_EQ(turn.lapse, Lapse::unanswered_four);
    EXPECT_EQ(turn.threat->stones, points("e8f8g8h8"));
}

TEST(Review, AMissedWinHasItsLineAndBecomesAPuzzle) {
    const Game game = game_after("e8d8 f8g9 g8f7 h9i11 h10j6 a1h8");
    const Review review = review_of(game);
    const TurningPoint turn = turning_point_at(review, 10);

    EXPECT_EQ(turn.lapse, Lapse::missed_win);
    EXPECT_EQ(turn.threat->shape, Shape::four_three);
    EXPECT_EQ(turn.threat_at, point("h8"));
    EXPECT_EQ(winner_after(game, 10, turn.line), Color::black);

    // Whether a harder win is found earlier in this game depends on the engine's weights.
    const std::vector<Puzzle> own = missed_wins(game, {.turning_points = {turn}}, Color::black);
    ASSERT_FALSE(own.empty());
    EXPECT_EQ(own.back().position.history.size(), 10U);
    EXPECT_EQ(own.back().grade, 3);
    EXPECT_EQ(judge(Task::win, own.back().position, turn.better).mark, Mark::right);
}

TEST(Review, TheMoveThatLostComesWithADefenceThatHolds) {
    const auto is_fit = [](const Puzzle& each) {
        return each.task == Task::defend && each.grade == 3;
    };
    const Position& position = std::ranges::find_if(puzzles(), is_fit)->position;
    Game game = *Game::replay({}, position.history);
    ASSERT_TRUE(game.play(point("a1")));

    const TurningPoint turn = turning_point_at(review_of(game), game.ply() - 1);
    EXPECT_EQ(turn.lapse, Lapse::losing_move);
    EXPECT_EQ(winner_after(game, game.ply(), turn.punishment), opposite(position.mover));
    EXPECT_NE(judge(Task::defend, position, turn.better).mark, Mark::wrong);
}

TEST(Review, OffersNoDefenceThatTheSolverRefutes) {
    // At move 4, h7 survives a short search, and loses to g9.
    const Game game = game_after("h8i6 i9i7 h10h7 g7e8 f6j7 e5");
    const Review review = review_of(game);

    ASSERT_THAT(review.turning_points, ::testing::Not(IsEmpty()));
    EXPECT_LE(review.turning_points.front().ply, 3U);
    for (const TurningPoint& turn : review.turning_points) {
        EXPECT_TRUE(turn.is_lost_already || !is_refuted(game, turn)) << "at ply " << turn.ply;
    }
}

TEST(Review, AGameThatSlidAwaySaysWhere) {
    const Review review = review_of(game_after("h8j10 g9j8 f8j9 j7j12 j11h10 i7i10 j6d8 k5"));

    ASSERT_THAT(review.turning_points, ::testing::Not(IsEmpty()));
    const TurningPoint& first = review.turning_points.front();
    EXPECT_EQ(first.lapse, Lapse::slide);
    EXPECT_EQ(first.color, Color::white);
    EXPECT_LE(first.ply, 3U) << "the solver proves Black's win after move 4";
    EXPECT_LT(review.standings[first.ply].black_chance,
              review.standings[first.ply + 1].black_chance);
}

TEST(Review, TheFirstReplyIsBlamedWhereNoLaterMoveCouldHold) {
    const Review review = review_of(game_after("h8f10 h9f9 h10f12 h7f11 h6"));

    const TurningPoint& first = review.turning_points.at(0);
    EXPECT_EQ(first.ply, 1U);
    EXPECT_FALSE(first.is_lost_already);
}

TEST(Review, ABlockThatComesTooLateIsNotADefence) {
    const Review review = review_of(game_after("h8i9 i8h7 g9i7 g7g8 j9j8 f9k7 j6l6 k8m5"));

    EXPECT_EQ(turning_point_at(review, 10).lapse, Lapse::losing_move);
    EXPECT_FALSE(turning_point_at(review, 10).is_lost_already);
    EXPECT_EQ(turning_point_at(review, 12).lapse, Lapse::unanswered_three);
    EXPECT_TRUE(turning_point_at(review, 12).is_lost_already);
}

TEST(Review, SetUpStonesAreNeitherExaminedNorBlamed) {
    const Game game = game_after("h8g8 i8h9 j8i9 k8a1 o15l8");
    EXPECT_EQ(Reviewer(game, 8).steps(), 3U);

    const Review review = review_of(game, 8);
    ASSERT_EQ(review.turning_points.size(), 1U);
    EXPECT_EQ(review.turning_points[0].ply, 8U);
    EXPECT_EQ(review.standings[7].made, std::nullopt);
}

TEST(Review, KeepsOnlyTheWorstMistakes) {
    const Review review = review_of(game_after("h8i9 a1o15 a15o1 a8o8"));
    EXPECT_EQ(std::ranges::count(review.turning_points, Lapse::mistake, &TurningPoint::lapse), 3);
}

TEST(Review, OffersNoDefenceThatOnlyTheProverRefutes) {
    // The search gives Black the better chances after h7, where White wins by j6 in 11 plies.
    const Review review = review_of(game_after("h8g7g9i7h9h10f9e9g10h6f8j8k9g5f4j7f7k7h7i9l6g11"));

    ASSERT_FALSE(review.turning_points.empty());
    for (const TurningPoint& turn : review.turning_points) {
        EXPECT_FALSE(turn.ply == 16 && to_string(turn.better) == "h7");
    }
}

TEST(Review, AQuietOpeningHasNoForcedWin) {
    const Review review = review_of(game_after("h8i9"));

    EXPECT_THAT(review.turning_points, IsEmpty());
    for (const Standing& standing : review.standings) {
        EXPECT_EQ(standing.winner, std::nullopt);
        EXPECT_GT(standing.black_chance, 0);
        EXPECT_LT(standing.black_chance, 100);
    }
}

TEST(Review, AGameDrawnByPassesEndsEven) {
    const Review review = review_of(game_after("h8 pass pass", {.rule = Rule::renju}));

    EXPECT_EQ(review.standings.back().black_chance, 50);
    EXPECT_EQ(review.standings.back().winner, std::nullopt);
}

TEST(Review, Swap2sOpeningStonesAreNotBlamed) {
    const Review review = review_of(game_after("h8a1h9", {.opening = Opening::swap2}));
    EXPECT_THAT(review.turning_points, IsEmpty());
}

TEST(Reviewer, AStoppedStepDoesNotCountOrChangeTheResult) {
    const Game game = game_after("h8");
    Reviewer reviewer(game);
    ASSERT_EQ(reviewer.steps(), 2U);

    reviewer.step([] { return true; });
    EXPECT_EQ(reviewer.steps_done(), 0U);

    reviewer.step();
    reviewer.step();
    EXPECT_TRUE(reviewer.is_done());
    EXPECT_EQ(reviewer.review().standings[1].black_chance,
              review_of(game).standings[1].black_chance);
}

}  // namespace
}  // namespace sebaris::learn
