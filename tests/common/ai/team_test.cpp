#include "search/team.hpp"

#include <memory>
#include <set>
#include <thread>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "sebaris/ai/engine.hpp"
#include "sebaris/testing/boards.hpp"

namespace sebaris::ai {
namespace {

using sebaris::testing::game_after;

constexpr Key some_move = 0x1234'5678'9abc'def0;
constexpr std::size_t shared_table_bytes = 1 << 20;

void on_three_threads(const std::function<void(int)>& work) {
    const std::jthread second(work, 1);
    const std::jthread third(work, 2);
    work(0);
}

struct TwoClaimants : ::testing::Test {
    std::unique_ptr<Team> team = std::make_unique<Team>();
    Claims first{team->claims, 0};
    Claims second{team->claims, 1};
};

TEST_F(TwoClaimants, AMoveIsTakenOnlyForTheOtherAndOnlyWhileItIsSearched) {
    EXPECT_FALSE(second.is_taken(some_move));

    first.take(some_move);
    EXPECT_TRUE(second.is_taken(some_move));
    EXPECT_FALSE(first.is_taken(some_move));
    EXPECT_FALSE(second.is_taken(some_move ^ (Key{1} << 63)));
    EXPECT_EQ(second.refutation(some_move, 0, five_score), std::nullopt);

    first.release(some_move);
    EXPECT_FALSE(second.is_taken(some_move));
    EXPECT_EQ(second.refutation(some_move, 0, five_score), std::nullopt);
}

TEST_F(TwoClaimants, ARefutationHoldsForItsDepthAndScoreButNotForTheNextPly) {
    first.take(some_move);
    first.refute(some_move, 5 * one_ply, -40);

    EXPECT_FALSE(second.is_taken(some_move));
    EXPECT_EQ(second.refutation(some_move, 5 * one_ply, -40), -40);
    EXPECT_EQ(second.refutation(some_move, (5 * one_ply) + (one_ply / 2), 100), -40);
    EXPECT_EQ(second.refutation(some_move, 6 * one_ply, 100), std::nullopt);
    EXPECT_EQ(second.refutation(some_move, 5 * one_ply, -41), std::nullopt);
    EXPECT_EQ(first.refutation(some_move, 5 * one_ply, -40), std::nullopt);
}

/// Members take turns on one thread, so that what they do is the same on every run.
struct TeamInTurns : ::testing::Test {
    static constexpr int plies = 10;

    Position position{game_after("c3 d5 f4 e6")};
    std::unique_ptr<Team> team = std::make_unique<Team>();

    /// Each has a table of its own, and so learns from the team alone.
    std::pair<RootResult, std::uint64_t> search_as(Team* joined, int thread) {
        TranspositionTable table(shared_table_bytes);
        Search search(position, table, parameters_for(Aim::play));
        search.allow(unlimited_nodes, {});

        int depths = 0;
        const HasSpent has_spent = [&](int /*percent*/) { return ++depths == plies; };
        const auto result =
            deepen(search, {.has_spent = has_spent, .team = joined, .thread = thread});
        return {result, search.nodes()};
    }
};

TEST_F(TeamInTurns, AMemberAloneSearchesAsWithoutATeam) {
    const auto [plain, plain_nodes] = search_as(nullptr, 0);
    const auto [member, member_nodes] = search_as(team.get(), 0);

    EXPECT_EQ(member.move, plain.move);
    EXPECT_EQ(member.score, plain.score);
    EXPECT_EQ(member_nodes, plain_nodes);
}

TEST_F(TeamInTurns, ALateMemberTakesOverTheFinishedDepths) {
    const auto [early, early_nodes] = search_as(team.get(), 1);
    const auto [late, late_nodes] = search_as(team.get(), 0);

    EXPECT_EQ(late.move, early.move);
    EXPECT_EQ(late.score, early.score);
    EXPECT_EQ(late.plies_deep, plies);
    EXPECT_LT(10 * late_nodes, early_nodes);
}

TEST_F(TeamInTurns, ADepthThatWasCutShortIsNotPassedOn) {
    TranspositionTable table(shared_table_bytes);
    Search search(position, table, parameters_for(Aim::play));
    search.allow(2000, {});
    const int finished = deepen(search, {.team = team.get()}).plies_deep;

    EXPECT_TRUE(team->depths.at(finished).is_written);
    EXPECT_FALSE(team->depths.at(finished + 1).has_writer);
}

TEST_F(TeamInTurns, TheVerdictIsTheDeepestResultOrTheMoveThatUpsetIt) {
    EXPECT_FALSE(team->verdict());

    const RootResult found = search_as(team.get(), 1).first;
    EXPECT_EQ(team->verdict().value_or(RootResult()).move, found.move);

    team->depths.at(plies + 1).report_upset({.move = cell_at(0, 0), .score = -77});
    const RootResult verdict = team->verdict().value_or(RootResult());
    EXPECT_EQ(verdict.move, cell_at(0, 0));
    EXPECT_EQ(verdict.score, -77);
    EXPECT_EQ(verdict.plies_deep, plies);
}

/// Black is about to make an open three on j8. Another thread has said something of every reply.
struct BesideAnotherThread : ::testing::Test {
    static constexpr Depth depth = 6 * one_ply;
    static constexpr Cell three = cell_at(9, 7);

    Position position{game_after("h8 a1 i8 o15")};
    std::unique_ptr<Team> team = std::make_unique<Team>();
    Claims other{team->claims, 1};
    TranspositionTable table{shared_table_bytes};

    std::vector<Key> replies() {
        std::vector<Key> keys;
        position.play(three);
        for (const Cell cell : position.free_cells()) {
            keys.push_back(position.key_after(cell));
        }
        position.undo();
        return keys;
    }

    Score score_of_three() {
        Search search(position, table, parameters_for(Aim::play));
        search.allow(unlimited_nodes, {});
        search.claims().emplace(team->claims, 0);

        // A window round the estimate, so that the node is not given up unsearched.
        search.play(three);
        const Score estimate = -search.estimate();
        search.undo();
        return search.score_of(three, estimate, estimate + 1, depth);
    }
};

TEST_F(BesideAnotherThread, RepliesThatItNeverFinishesAreStillSearched) {
    for (const Key reply : replies()) {
        other.take(reply);
    }
    EXPECT_FALSE(is_decided(score_of_three()));
}

TEST_F(BesideAnotherThread, RepliesThatItRefutedAreNotSearchedAgain) {
    for (const Key reply : replies()) {
        other.refute(reply, depth, -highest_estimate);
    }
    EXPECT_EQ(score_of_three(), highest_estimate);
}

TEST_F(BesideAnotherThread, MovesOfTheRootThatItNeverFinishesAreStillSearched) {
    for (const Key reply : replies()) {
        other.take(reply);
    }
    position.play(three);
    Search search(position, table, parameters_for(Aim::play));
    search.allow(unlimited_nodes, {});
    deepen(search, {.has_spent = [](int /*percent*/) { return true; }, .team = team.get()});

    EXPECT_GT(team->nodes.at(cell_at(6, 7)), 0);
    EXPECT_GT(team->nodes.at(cell_at(10, 7)), 0);
}

TEST(Team, OtherThreadsAddNodesAndEndWithTheFirst) {
    const ai::Setup setup = ai::Setup::of(game_after("c3 d5 f4 e6"));
    const Analysis alone = Engine(shared_table_bytes).analyse(setup, {.nodes = 20'000});
    const Analysis together =
        Engine(shared_table_bytes)
            .analyse(setup, {.nodes = 20'000, .run_on_threads = on_three_threads});

    ASSERT_EQ(together.candidates.size(), 1);
    EXPECT_GT(together.nodes, alone.nodes);
}

TEST(Team, ThreadsListDifferentCandidates) {
    const ai::Setup setup = ai::Setup::of(game_after("c3 d5 f4 e6"));
    const Analysis analysis =
        Engine(shared_table_bytes)
            .analyse(setup, {.nodes = 20'000, .run_on_threads = on_three_threads, .candidates = 3});

    std::set<Point> points;
    for (const Candidate& candidate : analysis.candidates) {
        points.insert(candidate.point);
    }
    EXPECT_EQ(points.size(), 3);
}

TEST(Team, ThreadsEndWhenTheGameIsDecided) {
    const auto plies_to_five = [](std::string_view moves) {
        return Engine(shared_table_bytes)
            .analyse(ai::Setup::of(game_after(moves)), {.run_on_threads = on_three_threads})
            .candidates.at(0)
            .plies_to_five.value_or(0);
    };

    EXPECT_GT(plies_to_five("f8 a1 g8 a15 h6 o1 h7 o15"), 0);
    EXPECT_LT(plies_to_five("f8 a1 g8 a15 h6 o1 h7 o15 h8"), 0);
}

}  // namespace
}  // namespace sebaris::ai
