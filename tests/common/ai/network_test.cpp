#include "sebaris/ai/network.hpp"

#include <utility>

#include <gtest/gtest.h>

#include "sebaris/testing/boards.hpp"

#include "network/small/evaluator.hpp"
#include "network/strong/evaluator.hpp"
#include "random_games.hpp"
#include "search/move_queue.hpp"

namespace sebaris::ai {
namespace {

using sebaris::testing::game_after;
using sebaris::testing::point;

enum class Size : std::uint8_t { small, strong };

/// The score, and then the promise of each free cell.
std::vector<int> opinion_of(Evaluator& evaluator, const Position& position) {
    std::vector<Cell> cells;
    for (const Cell cell : position.free_cells()) {
        cells.push_back(cell);
    }

    std::vector<int> opinion(1 + cells.size(), evaluator.evaluate());
    evaluator.judge_moves(cells, Danger::none, opinion[0], std::span(opinion).subspan(1));
    return opinion;
}

class Networks : public ::testing::TestWithParam<Size> {
protected:
    static std::unique_ptr<Evaluator> evaluator_of(const Position& position, bool is_portable) {
        if (GetParam() == Size::small) {
            return std::make_unique<small::PatternSums>(
                position, is_portable ? small::Kernels::portable() : small::Kernels::fastest());
        }
        return std::make_unique<strong::Neighbourhoods>(
            position, *strong::weights_in_use(),
            is_portable ? strong::Kernels::portable() : strong::Kernels::fastest());
    }

    static Score score_of(const Game& game) {
        const Position position(game);
        return evaluator_of(position, false)->evaluate();
    }

    static void wander(Variant variant, Random& random) {
        Game game(variant);
        Position position(game);
        const auto evaluator = evaluator_of(position, false);

        for (int step = 0; step < 200; ++step) {
            if (game.outcome() || (game.ply() > 0 && random.chance(25))) {
                game.undo();
                evaluator->before_undo();
                position.undo();
            } else {
                const Cell cell = any_of(cells_near_stones(position), random);
                ASSERT_TRUE(game.play(move_of(cell)));
                position.play(cell);
            }
            if (random.chance(60)) continue;

            const Position fresh(game);
            ASSERT_EQ(opinion_of(*evaluator, position),
                      opinion_of(*evaluator_of(fresh, true), fresh));
        }
    }
};

TEST_P(Networks, AfterMovesAndUndosAgreeWithARecountInPortableArithmetic) {
    Random random(2);
    for (const Rule rule : values_of<Rule>()) {
        for (const int lines : {5, 9, 15, 16, 17, 22}) {
            wander(variant_of(rule, lines), random);
        }
    }
}

TEST_P(Networks, ScoreAPositionAndItsMirrorImagesAlike) {
    const Score score = score_of(game_after("c3 d5 f4 e6 e4"));
    EXPECT_EQ(score_of(game_after("m3 l5 j4 k6 k4")), score);
    EXPECT_EQ(score_of(game_after("c3 e4 d6 f5 d5")), score);
}

TEST_P(Networks, FavourTheSideWhoseStonesWorkTogether) {
    EXPECT_GT(score_of(game_after("h8 a1 i8 a15 h9 o1")), 2 * score_unit);
    EXPECT_LT(score_of(game_after("h8 a1 i8 a15 h9")), -2 * score_unit);
}

TEST_P(Networks, RankTheBlocksOfAThreeFirstAndTheRestByRisingDoubt) {
    const Position position(game_after("h8 c3 i8 c12 j8"));
    MoveQueue queue;
    queue.fill(*evaluator_of(position, false),
               {.cells = position.lively_cells(), .danger = Danger::open_four}, 0);

    const Move first = move_of(queue.pop().cell);
    EXPECT_TRUE(first == Move(point("g8")) || first == Move(point("k8"))) << first;
    for (int last_doubt = 0; !queue.empty();) {
        const int doubt = queue.pop().doubt;
        ASSERT_LE(std::exchange(last_doubt, doubt), doubt);
    }
}

INSTANTIATE_TEST_SUITE_P(Both, Networks, ::testing::Values(Size::small, Size::strong),
                         [](const auto& test) {
                             return test.param == Size::small ? "small" : "strong";
                         });

TEST(StrongNetwork, SeesThatADoubleThreeIsWorthLessToBlackInRenju) {
    const auto score_under = [](Rule rule) {
        const Position position(game_after("h8 g9 i8 k7 j9 e5 j10 m12", {.rule = rule}));
        return std::make_unique<strong::Neighbourhoods>(position, *strong::weights_in_use())
            ->evaluate();
    };
    EXPECT_GT(score_under(Rule::freestyle), score_under(Rule::renju) + score_unit);
}

TEST(StrongNetwork, SurvivesItsFileFormatWhichRefusesOtherFiles) {
    ASSERT_TRUE(has_strong_network());
    std::string file = strong::encode(*strong::weights_in_use());
    EXPECT_TRUE(*strong::decode(file) == *strong::weights_in_use());

    const strong::Weights* const before = strong::weights_in_use();
    EXPECT_FALSE(load_strong_network(file.substr(0, file.size() - 1)));
    EXPECT_FALSE(load_strong_network(file + '\n'));
    ++file[3];
    EXPECT_FALSE(load_strong_network(file));
    EXPECT_EQ(strong::weights_in_use(), before);
}

}  // namespace
}  // namespace sebaris::ai
