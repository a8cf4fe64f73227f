// Proofs as lines to keep, and the win that is threatened.
#include "sebaris/learn/proof.hpp"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "sebaris/testing/boards.hpp"

namespace sebaris::learn {
namespace {

constexpr std::uint64_t proving_nodes = 100'000;

Position to_prove(std::string_view moves, Rule rule = Rule::freestyle) {
    return Position::of(testing::game_after(moves, {.rule = rule}));
}

/// Who has five after a line, every move of which must be legal.
std::optional<Color> winner_after(Position position, const Line& line) {
    for (const Move move : line) {
        if (objection_to(position, *move.point())) return std::nullopt;
        position = after(position, move);
    }
    return winner_of(position);
}

TEST(Proof, HasALineForEachBlockOfADoubleThree) {
    const Position position = to_prove("h8 a1 i8 a15 j9 o1 j10 o15 j8");
    const auto proof = proof_of(position, proving_nodes);
    ASSERT_TRUE(proof);
    EXPECT_EQ(proof->winner, Color::black);

    std::set<Point> defences;
    for (const Line& line : lines_of(position, *proof, proving_nodes)) {
        defences.insert(*line.front().point());
    }
    for (const Point block : testing::points("g8 k8 j7 j11")) {
        EXPECT_TRUE(defences.contains(block)) << block;
    }
}

TEST(Proof, ItsLinesAreLegalDifferAndEndInTheWinnersFive) {
    for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju}) {
        const Position position = to_prove("h8 a1 i9 a15 j8 o1", rule);
        const auto proof = proof_of(position, proving_nodes);
        ASSERT_TRUE(proof);

        const auto lines = lines_of(position, *proof, proving_nodes);
        EXPECT_EQ(lines.front(), proof->line);
        EXPECT_GT(lines.size(), 1U);
        EXPECT_LE(lines.size(), most_proof_lines);
        for (const Line& line : lines) {
            EXPECT_EQ(line.front(), proof->line.front());
            EXPECT_EQ(winner_after(position, line), Color::black);
            EXPECT_EQ(std::ranges::count(lines, line), 1);
        }
    }
}

TEST(Proof, ThereIsNoneOfAnEvenOrFinishedGame) {
    EXPECT_FALSE(proof_of(to_prove("c3 d5 f4"), 5000));
    EXPECT_FALSE(proof_of(to_prove("h8 a1 i8 a3 j8 a5 k8 a7 l8"), proving_nodes));
}

TEST(Proof, AThreatIsTheWinThatAPassWouldAllow) {
    const Position position = to_prove("h8 h9 i8 i9 j8");
    const Line threat = threatened_win(position);
    EXPECT_EQ(threat.size(), 3U);
    EXPECT_EQ(winner_after(after(position, Move::pass()), threat), Color::black);

    EXPECT_TRUE(threatened_win(to_prove("h8 a1 i8 a3 j8 a5 k8 a7 l8")).empty());
}

}  // namespace
}  // namespace sebaris::learn
