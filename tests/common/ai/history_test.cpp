#include "search/history.hpp"

#include <memory>

#include <gtest/gtest.h>

#include "sebaris/testing/boards.hpp"

#include "search/root.hpp"

namespace sebaris::ai {
namespace {

using sebaris::testing::game_after;

TEST(History, AMoveThatIsRewardedAfterwardsCountsForItsMoverAndAsThatReply) {
    constexpr Cell cell = cell_at(6, 4);
    Position position(game_after("c3 d5 f4 e6"));
    const auto history = std::make_unique<History>();

    position.play(cell);
    history->reward_last_move(position, 300);
    EXPECT_EQ(history->of_move(position, cell), 0);

    position.undo();
    EXPECT_EQ(history->of_move(position, cell), 300);
    EXPECT_EQ(history->of_reply(position, cell), 300);

    const Position transposed(game_after("f4 e6 c3 d5"));
    EXPECT_EQ(history->of_move(transposed, cell), 300);
    EXPECT_EQ(history->of_reply(transposed, cell), 0);
}

TEST(History, ASearchGoesOnFromTheOneThatItIsGiven) {
    Position position(game_after("c3 d5 f4 e6"));
    const auto nodes_with = [&](const std::shared_ptr<History>& history) {
        TranspositionTable table(1 << 20);
        Search search(position, table, parameters_for(Aim::play), history);
        search.allow(unlimited_nodes, {});

        int depths = 0;
        deepen(search, {.has_spent = [&](int /*percent*/) { return ++depths == 8; }});
        return search.nodes();
    };

    const auto kept = std::make_shared<History>();
    const auto afresh = nodes_with(kept);
    EXPECT_EQ(nodes_with(std::make_shared<History>()), afresh);
    EXPECT_NE(nodes_with(kept), afresh);
}

}  // namespace
}  // namespace sebaris::ai
