#include "sebaris/learn/puzzles.hpp"

#include <set>

#include <gmock/gmock.h>

#include "sebaris/ai/proofs.hpp"
#include "sebaris/testing/boards.hpp"

#include "verifier.hpp"

namespace sebaris::learn {
namespace {

using ::testing::AnyOf;
using testing::game_after;
using testing::moves;
using testing::point;

constexpr std::uint64_t ample_nodes = 400'000;

Position position_after(std::string_view text, Rule rule = Rule::freestyle) {
    return Position::of(game_after(text, {.rule = rule}));
}

const Puzzle& first_of(Task task, int grade) {
    return *std::ranges::find_if(
        puzzles(), [&](const Puzzle& each) { return each.task == task && each.grade == grade; });
}

/// Follows the hints against the judge's replies.
Mark play_out(const Puzzle& puzzle) {
    for (Position position = puzzle.position;;) {
        const auto answer = answer_to(puzzle.task, position);
        if (!answer) return Mark::wrong;

        const Judgement judgement = judge(puzzle.task, position, *answer);
        if (judgement.mark != Mark::right) return judgement.mark;
        position = after(after(position, *answer), *judgement.reply);
    }
}

TEST(ShippedPuzzles, AreManyDistinctAndInOrder) {
    std::set<std::string> ids;
    std::set<std::pair<Task, int>> kinds;
    for (const Puzzle& puzzle : puzzles()) {
        ids.insert(id_of(puzzle));
        kinds.emplace(puzzle.task, puzzle.grade);
    }

    EXPECT_EQ(puzzles().size(), 360U);
    EXPECT_EQ(ids.size(), puzzles().size());
    EXPECT_EQ(kinds.size(), 2U * highest_grade);
    EXPECT_TRUE(std::ranges::is_sorted(puzzles(), {}, &Puzzle::grade));
}

TEST(ShippedPuzzles, EveryWinEndsInFiveAndEveryThreatIsProven) {
    for (const Puzzle& puzzle : puzzles()) {
        const bool is_win = puzzle.task == Task::win;
        const Position attacked = is_win ? puzzle.position : after(puzzle.position, Move::pass());
        EXPECT_FALSE(ai::proven_win(attacked, ample_nodes).empty()) << to_string(puzzle);

        Position end = puzzle.position;
        for (const Move move : puzzle.solution) {
            end = after(end, move);
        }
        EXPECT_EQ(winner_of(end) == puzzle.position.mover, is_win) << to_string(puzzle);
    }
}

TEST(ShippedPuzzles, ASampleConvincesThePlainVerifier) {
    constexpr std::size_t stride = 16;
    constexpr int deepest_grade = 4;

    for (std::size_t index = 0; index < puzzles().size(); index += stride) {
        const Puzzle& puzzle = puzzles()[index];
        if (puzzle.task != Task::win || puzzle.grade > deepest_grade) continue;

        Game game = *Game::replay({}, puzzle.position.history);
        ASSERT_TRUE(game.play(puzzle.solution.front()));
        EXPECT_TRUE(ai::loses_by_force(game)) << to_string(puzzle);
    }
}

TEST(ShippedPuzzles, OneOfEachKindCanBePlayedToItsEnd) {
    for (int grade = 1; grade <= highest_grade; ++grade) {
        EXPECT_EQ(play_out(first_of(Task::win, grade)), Mark::solved) << grade;
        EXPECT_EQ(play_out(first_of(Task::defend, grade)), Mark::solved) << grade;
    }
}

TEST(Judge, AcceptsAnyMoveThatWins) {
    const Position position = position_after("h8a1 i8a3 j8a5");

    EXPECT_EQ(judge(Task::win, position, point("g8")).mark, Mark::right);
    EXPECT_EQ(judge(Task::win, position, point("k8")).mark, Mark::right);
    EXPECT_EQ(judge(Task::win, position, point("i9")).mark, Mark::right);
}

TEST(Judge, ShowsHowAWrongMoveLoses) {
    const Position position = position_after("h8a1 i8a2 j8a3 k8a4");
    const Judgement judgement = judge(Task::win, position, point("o15"));

    EXPECT_EQ(judgement.mark, Mark::wrong);
    EXPECT_EQ(judgement.punishment, moves("a5"));
    EXPECT_EQ(judge(Task::win, position, point("l8")).mark, Mark::solved);
}

TEST(Judge, DefendsWithAFourWhenThatLastsLonger) {
    const Judgement judgement =
        judge(Task::win, position_after("f8a1 g8a2 h9a3 h10o15"), point("h8"));

    EXPECT_EQ(judgement.mark, Mark::right);
    EXPECT_EQ(judgement.makes, Shape::double_three);
    EXPECT_THAT(judgement.reply->point(), AnyOf(point("a4"), point("a5")));
}

TEST(Judge, AcceptsEitherDefenceButNotAFourThatOnlyDelays) {
    const Position position = position_after("a1o15 a2h8 a3i8 h9o1 i9j8");

    EXPECT_EQ(judge(Task::defend, position, point("g8")).mark, Mark::solved);
    EXPECT_EQ(judge(Task::defend, position, point("k8")).mark, Mark::solved);
    EXPECT_EQ(judge(Task::defend, position, point("m2")).mark, Mark::wrong);

    const Judgement delay = judge(Task::defend, position, point("a4"));
    EXPECT_EQ(delay.mark, Mark::right);
    EXPECT_EQ(delay.reply, point("a5"));
}

TEST(Judge, GivesNoVerdictOnAnIllegalMoveOrWhenStopped) {
    const Position position = position_after("f8a1 g8a3 h9a5 h10a7", Rule::renju);

    EXPECT_EQ(judge(Task::win, position, point("h8")).mark, Mark::illegal);
    EXPECT_EQ(judge(Task::win, position, point("f8")).mark, Mark::illegal);
    EXPECT_EQ(judge(Task::win, position, point("p1")).mark, Mark::illegal);
    EXPECT_EQ(judge(Task::defend, position_after("h8"), point("i9"), [] { return true; }).mark,
              Mark::stopped);
}

TEST(PuzzleText, ReadsBackAndKeepsItsId) {
    const std::string text = "win 2 renju 15 h8a1i8passj8a3 k8g8l8";

    EXPECT_EQ(to_string(*parse_puzzle(text)), text);
    EXPECT_EQ(id_of(*parse_puzzle(text)), "3c0c154f");
    EXPECT_EQ(id_of(*parse_puzzle("win 2 renju 15 h8b6i8passj8a3 k8g8l8")), "0ab0b7a1");
}

TEST(PuzzleText, RefusesWhatIsNotAPuzzle) {
    for (const auto* text : {"", "# win", "win 6 freestyle 15 h8 i9", "win 1 freestyle 99 h8 i9",
                             "win 1x freestyle 15 h8 i9", "win 1 freestyle 15 h8h8 i9",
                             "win 1 freestyle 15 h8 h8", "win 1 freestyle 15 h8"}) {
        EXPECT_FALSE(parse_puzzle(text)) << text;
    }
}

}  // namespace
}  // namespace sebaris::learn
