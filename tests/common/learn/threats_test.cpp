// Threats, and what is built directly on them: analysis, hints and the lessons.
#include "sebaris/learn/threats.hpp"

#include <gmock/gmock.h>

#include "sebaris/learn/analysis.hpp"
#include "sebaris/learn/lessons.hpp"
#include "sebaris/testing/boards.hpp"

namespace sebaris::learn {
namespace {

using testing::diagram;
using testing::game_after;
using testing::point;
using testing::points;
using ::testing::UnorderedElementsAreArray;

std::string_view made(const Board& board, std::string_view at, Rule rule = Rule::freestyle) {
    const auto threat = threat_made_by(board, point(at), Color::black, rule);
    return threat ? name_of(threat->shape) : "nothing";
}

TEST(Threats, OneLineIsNamedByWhatItCanBecome) {
    EXPECT_EQ(made(diagram(". . X X . . ."), "e1"), "open_three");
    EXPECT_EQ(made(diagram(". . X X . . ."), "f1"), "open_three");
    EXPECT_EQ(made(diagram(". O X X . . ."), "e1"), "nothing");
    EXPECT_EQ(made(diagram("O . X X . . O"), "e1"), "nothing");
    EXPECT_EQ(made(diagram(". O X X X . ."), "f1"), "four");
    EXPECT_EQ(made(diagram(". . X X X . ."), "g1"), "four");
    EXPECT_EQ(made(diagram(". . X X X . ."), "f1"), "open_four");
    EXPECT_EQ(made(diagram("X . X . X . X"), "d1"), "double_four");
    EXPECT_EQ(made(diagram("X X . X X . ."), "c1"), "five");
}

TEST(Threats, TheRuleDecidesWhetherSixCounts) {
    EXPECT_EQ(made(diagram("X X X . X X"), "d1"), "five");
    EXPECT_EQ(made(diagram("X X X . X X"), "d1", Rule::standard), "nothing");
    EXPECT_EQ(made(diagram("X . X X X . ."), "f1", Rule::standard), "four");
}

TEST(Threats, AFoulMakesNothing) {
    const Board board = game_after("f8a1 g8a3 h9a5 h10a7").board();
    EXPECT_EQ(made(board, "h8"), "double_three");
    EXPECT_EQ(made(board, "h8", Rule::renju), "nothing");
}

TEST(Threats, LinesThatCrossAreListedOnceAndTheStrongestFirst) {
    const auto threats =
        threats_on(game_after("e8d8 f8b2 g8c2 h9d2 h10o15 h8").board(), Rule::freestyle);

    ASSERT_EQ(threats.size(), 2U);
    EXPECT_EQ(threats[0], (Threat{Color::black, Shape::four_three, points("e8f8g8h8h9h10"),
                                  points("h7h11i8")}));
    EXPECT_EQ(threats[1],
              (Threat{Color::white, Shape::open_three, points("b2c2d2"), points("e2")}));
}

TEST(Analysis, ProvesAWinInAPositionThatNoGameReaches) {
    for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju}) {
        const Position position{
            .board = diagram("O O O", "g8"), .rule = rule, .mover = Color::white};
        const Analysis analysis = analyse(position, {.suggestions = 2, .nodes = 5000});

        EXPECT_EQ(analysis.winner, Color::white);
        ASSERT_EQ(analysis.suggestions.size(), 2U);
        EXPECT_EQ(analysis.suggestions[0].makes, Shape::open_four);
        EXPECT_EQ(analysis.suggestions[0].line.size(), 3U);
    }
}

TEST(Analysis, NeverSuggestsAForbiddenPoint) {
    const Game game = game_after("f8a1 g8o1 h9a15 h10o15", {.rule = Rule::renju});
    const Analysis analysis = analyse(Position::of(game), {.suggestions = 4, .nodes = 2000});

    ASSERT_EQ(analysis.suggestions.size(), 4U);
    for (const Suggestion& suggestion : analysis.suggestions) {
        EXPECT_EQ(game.objection_to(suggestion.point), std::nullopt);
    }
}

TEST(Analysis, IsCertainOnlyWithAProof) {
    const Analysis analysis = analyse(Position::of(game_after("h8i9")), {.nodes = 2000});

    EXPECT_EQ(analysis.winner, std::nullopt);
    ASSERT_EQ(analysis.suggestions.size(), 3U);
    EXPECT_LT(analysis.suggestions.front().chance, 100);
    EXPECT_GT(analysis.suggestions.back().chance, 0);
}

TEST(Analysis, HasNothingToSuggestAfterAFive) {
    const Position position{.board = diagram("X X X X X")};

    EXPECT_EQ(analyse(position).winner, Color::black);
    EXPECT_FALSE(hint_for(position));
}

TEST(Hints, GiveTheirReason) {
    const auto reason_after = [](std::string_view moves) {
        return hint_for(Position::of(game_after(moves)))->reason;
    };

    EXPECT_EQ(reason_after("h8g8 i8a1 j8a3 k8a5"), Reason::makes_five);
    EXPECT_EQ(reason_after("h8g8 i8a1 j8a3 k8"), Reason::blocks_four);
    EXPECT_EQ(reason_after("h8a1 i8a3 j8a5"), Reason::forces_win);
    EXPECT_EQ(reason_after("h8h9 i8i9 j8"), Reason::blocks_three);
}

std::vector<Step> all_steps() {
    std::vector<Step> steps;
    for (const Lesson& lesson : lessons()) {
        steps.insert(steps.end(), lesson.steps.begin(), lesson.steps.end());
    }
    return steps;
}

/// The points that leave the other side no threat, or make `shape`, or do both.
std::vector<Point> points_that(const Position& position, bool must_block,
                               std::optional<Shape> shape) {
    std::vector<Point> found = position.board.free_points();
    std::erase_if(found, [&](Point each) {
        const auto threat = threat_made_by(position.board, each, position.mover, position.rule);
        if (shape && (!threat || threat->shape != shape)) return true;

        const auto left = threats_on(after(position, each).board, position.rule);
        return must_block && std::ranges::count(left, opposite(position.mover), &Threat::color) > 0;
    });
    return found;
}

TEST(Lessons, FollowTheTipsAndAskEachExerciseOnce) {
    ASSERT_EQ(lessons().size(), names_of(Tip{}).size());
    const std::vector<Step> steps = all_steps();
    ASSERT_EQ(steps.size(), names_of(Exercise{}).size());

    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        EXPECT_EQ(step.exercise, static_cast<Exercise>(index));
        EXPECT_TRUE(Game::replay({}, step.position.history)) << index;
        EXPECT_TRUE(std::ranges::all_of(step.marked, [&](Point each) {
            return step.position.board.at(each).has_value();
        })) << index;
    }
}

TEST(Lessons, AcceptEveryMoveThatDoesWhatIsAskedAndNoOther) {
    const std::vector<Step> steps = all_steps();
    const auto check = [&](Exercise exercise, bool must_block, std::optional<Shape> shape) {
        const Step& step = steps.at(static_cast<std::size_t>(exercise));
        EXPECT_THAT(step.accepted,
                    UnorderedElementsAreArray(points_that(step.position, must_block, shape)))
            << name_of(exercise);
    };

    check(Exercise::make_three, false, Shape::open_three);
    check(Exercise::make_open_four, false, Shape::open_four);
    check(Exercise::make_five, false, Shape::five);
    check(Exercise::block_three, true, std::nullopt);
    check(Exercise::block_split_three, true, std::nullopt);
    check(Exercise::make_four_three, false, Shape::four_three);
    check(Exercise::make_double_three, false, Shape::double_three);
    check(Exercise::block_with_three, true, Shape::open_three);
    check(Exercise::block_with_four, true, Shape::four);
}

TEST(Lessons, TheBetterEndLeavesMoreThreatsToMake) {
    const Lesson lesson = lessons().back();
    for (const Step& step : lesson.steps) {
        const auto prospects_after = [&](Point end) {
            return prospects_of(after(step.position, end).board, Color::black, Rule::freestyle)
                .size();
        };
        std::vector<Point> ends = points_that(step.position, true, std::nullopt);
        ASSERT_EQ(ends.size(), 2U);

        std::erase(ends, step.accepted.front());
        ASSERT_EQ(ends.size(), 1U);
        EXPECT_GT(prospects_after(step.accepted.front()), prospects_after(ends.front()));
    }
}

}  // namespace
}  // namespace sebaris::learn
