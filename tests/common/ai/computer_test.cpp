#include "sebaris/ai/computer.hpp"

#include <set>
#include <string>

#include <gmock/gmock.h>

#include "sebaris/rules/notation.hpp"
#include "sebaris/testing/boards.hpp"

#include "editions/1/edition.hpp"
#include "random_games.hpp"

namespace sebaris::ai {
namespace {

using sebaris::testing::game_after;
using ::testing::AnyOf;

std::string reply(Level level, std::string_view moves, std::uint32_t seed) {
    return to_string(std::get<Move>(*act({.level = level, .seed = seed}, game_after(moves))));
}

class AlertLevel : public ::testing::TestWithParam<Level> {
protected:
    static void expect_reply(std::string_view moves,
                             const ::testing::Matcher<std::string>& wanted) {
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            EXPECT_THAT(reply(GetParam(), moves, seed), wanted) << moves << ", seed " << seed;
        }
    }
};

TEST_P(AlertLevel, TakesAFiveRatherThanBlockOne) {
    expect_reply("a1 a3 b1 b3 c1 c3 d1 d3", "e1");
}

TEST_P(AlertLevel, BlocksEveryKindOfFour) {
    expect_reply("h8 g8 i8 a1 j8 a15 k8", "l8");
    expect_reply("h8 a1 i8 a15 k8 o1 l8", "j8");
    expect_reply("o15 a1 o14 a15 o13 h1 o12", "o11");
    expect_reply("a1 h15 b2 o1 c3 o8 e5", "d4");
}

TEST_P(AlertLevel, AnswersAnOpenThree) {
    expect_reply("h8 h9 i8 a15 j8", AnyOf("g8", "k8"));
    expect_reply("h8 h9 i8 a15 k8", AnyOf("g8", "j8", "l8"));
}

TEST_P(AlertLevel, PrefersItsOwnOpenFourToAnsweringAThree) {
    expect_reply("h8 d3 i8 e3 a15 f3 j8", AnyOf("c3", "g3"));
}

INSTANTIATE_TEST_SUITE_P(NormalAndExpert, AlertLevel,
                         ::testing::Values(Level::normal, Level::expert),
                         [](const auto& test) { return std::string(name_of(test.param)); });

TEST(Easy, SometimesOverlooksAFourButStaysNearTheStones) {
    int blocks = 0;
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        const std::string move = reply(Level::easy, "h8 g8 i8 g9 j8 h10 k8", seed);
        blocks += static_cast<int>(move == "l8");
        EXPECT_LE(distance(cell_of(testing::point(move)), cell_of(testing::point("i8"))), 4);
    }
    EXPECT_GT(blocks, 60);
    EXPECT_LT(blocks, 100);
}

TEST(Levels, PlayLegalGamesUnderEveryVariant) {
    std::uint32_t seed = 0;
    for (const Rule rule : ranked_rules) {
        for (const Opening opening : {Opening::free, Opening::swap2}) {
            for (const int lines : {5, 6, 15, 22}) {
                const Level first = ranked_levels[++seed % 3];
                const Level second = ranked_levels[(seed + 1) % 3];
                EXPECT_TRUE(
                    play_out(variant_of(rule, lines, opening), first, second, seed).outcome());
            }
        }
    }
}

TEST(Levels, DifferentSeedsGiveDifferentGames) {
    for (const Level level : ranked_levels) {
        std::set<std::string> games;
        for (std::uint32_t seed = 0; seed < 8; ++seed) {
            games.insert(to_string(play_out({}, level, level, seed).moves()));
        }
        EXPECT_EQ(games.size(), 8) << name_of(level);
    }
}

TEST(Levels, AMoveDoesNotDependOnWhatWasAskedBefore) {
    for (const Level level : ranked_levels) {
        for (Game game = play_out({}, level, level, 7); game.ply() > 0;) {
            const Move played = game.moves().back();
            game.undo();
            ASSERT_EQ(std::get<Move>(*act({.level = level, .seed = 7}, game, [] { return false; })),
                      played);
        }
    }
}

TEST(Swap2, TheChooserTakesTheColourThatIsWellAhead) {
    const Variant swap2{.opening = Opening::swap2};
    const Computer expert{.level = Level::expert};

    EXPECT_TRUE(*act(expert, game_after("h8 a1 i9", swap2)) == Action(Choice::black));
    EXPECT_TRUE(*act(expert, game_after("a1 h8 o15", swap2)) == Action(Choice::white));
}

TEST(Master, PlaysThroughEveryOpeningUnderEveryRule) {
    for (const Opening opening : values_of<Opening>()) {
        for (const Rule rule : values_of<Rule>()) {
            if (!traits_of(opening).goes_with(rule)) continue;

            for (Game game(variant_of(rule, 15, opening)); game.ply() <= game.opening_plies();) {
                ASSERT_TRUE(act_in(game, {.level = Level::master}, [] { return true; }))
                    << name_of(opening) << ", " << name_of(rule) << ": " << to_string(game.moves());
            }
        }
    }
}

TEST(Master, TakesTheColourThatIsWellAheadInSwap2) {
    const auto choice_after = [](std::string_view moves) {
        int polls = 0;
        const Game game = game_after(moves, {.opening = Opening::swap2});
        return *act({.level = Level::master}, game, [&] { return ++polls > 100; });
    };

    EXPECT_TRUE(choice_after("h8 a1 i9") == Action(Choice::black));
    EXPECT_TRUE(choice_after("a1 h8 o15") == Action(Choice::white));
}

TEST(Edition1, RefusesWhatCameAfterIt) {
    EXPECT_TRUE(edition1::knows({.rule = Rule::renju, .opening = Opening::swap2}));
    EXPECT_FALSE(edition1::knows({.rule = Rule{3}}));
    EXPECT_FALSE(edition1::knows({.opening = Opening{2}}));
    EXPECT_FALSE(edition1::choose_action(Level::master, 0, Game(), {}));
}

TEST(Act, SaysWhyThereIsNoAction) {
    const Game ended = game_after("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    EXPECT_EQ(act({}, ended).error(), NoAction::game_over);
    EXPECT_EQ(act({.edition = current_edition + 1}, Game()).error(), NoAction::unknown_edition);
    EXPECT_THAT(editions(), ::testing::Contains(current_edition));
}

TEST(Act, AStoppedLevelGivesUpButMasterStillMoves) {
    Game game = game_after("c3 d5");
    int polls = 0;
    EXPECT_EQ(act({.level = Level::expert}, game, [&] { return ++polls == 2; }).error(),
              NoAction::stopped);
    EXPECT_TRUE(act_in(game, {.level = Level::master}, [] { return true; }));
}

}  // namespace
}  // namespace sebaris::ai
