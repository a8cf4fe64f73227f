#include "sebaris/pairing/standings.hpp"

#include <gmock/gmock.h>

#include "notation.hpp"

namespace sebaris::pairing {
namespace {

using testing::ElementsAre;

/// Rank, player, score, Buchholz, Sonneborn-Berger and the direct result.
std::vector<std::string> lines_of(const History& history) {
    std::vector<std::string> lines;
    for (const Standing& standing : standings(history)) {
        std::ostringstream line;
        line << standing.rank << ' ' << letter(standing.player) << ' ' << standing.score << ' '
             << standing.buchholz << ' ' << standing.sonneborn_berger << ' ' << standing.direct;
        lines.push_back(line.str());
    }
    return lines;
}

TEST(Standings, BreakTiesByBuchholz) {
    EXPECT_THAT(lines_of(history_of(Format::swiss, 6, {"a>d e<b c=f", "b<a f<e d<c"})),
                ElementsAre("1 a 2 1 1 0", "2 c 1.5 0.5 0.25 0", "3 b 1 3 1 0", "4 e 1 1.5 0.5 0",
                            "5 f 0.5 2.5 0.75 0", "6 d 0 3.5 0 0"));
}

TEST(Standings, ThenBySonnebornBergerAndTheDirectResult) {
    EXPECT_THAT(lines_of(history_of(Format::round_robin, 4, {"a>d b>c", "d>c a<b", "b<d c<a"})),
                ElementsAre("1 a 2 4 2 1", "1 b 2 4 2 1", "1 d 2 4 2 1", "4 c 0 6 0 0"));
    EXPECT_THAT(lines_of(history_of(Format::round_robin, 4, {"a>d b>c", "d>c a<b", "b<d c>a"})),
                ElementsAre("1 d 2 4 3 0", "2 b 2 4 2 0", "3 a 1 5 2 0", "4 c 1 5 1 0"));

    const History level_but_for_their_game =
        history_of(Format::round_robin, 5, {"b>e c>d", "e>c a<b", "c<a d>e", "a<d b<c", "d>b e<a"});
    EXPECT_THAT(
        lines_of(level_but_for_their_game),
        ElementsAre("1 d 3 7 5 0", "2 c 2 8 5 0", "3 b 2 8 3 1", "4 a 2 8 3 0", "5 e 1 9 2 0"));
}

TEST(Standings, ShareARankWhenTheTiedHaveNotAllMet) {
    EXPECT_THAT(lines_of(history_of(Format::swiss, 4, {"a=c d=b"})),
                ElementsAre("1 a 0.5 0.5 0.25 0", "1 b 0.5 0.5 0.25 0", "1 c 0.5 0.5 0.25 0",
                            "1 d 0.5 0.5 0.25 0"));
}

TEST(Standings, CountUnplayedSwissGamesAsTheDocsState) {
    // The example in docs/pairing.md: d does not show up for round 1, and misses round 2.
    EXPECT_THAT(
        lines_of(history_of(Format::swiss, 5, {"a>c d-b e", "e<a b>c"})),
        ElementsAre("1 b 2 2 2 0", "2 a 2 1 1 0", "3 e 1 3 1 0", "4 c 0 4 0 0", "5 d 0 0 0 0"));
}

TEST(Standings, CountTheRoundsThatAnOpponentMissedAsDraws) {
    EXPECT_EQ(lines_of(history_of(Format::swiss, 4, {"a>b c>d", "c<a", "a>d"})).front(),
              "1 a 3 3 3 0");
}

TEST(Standings, CountARoundRobinsForfeitsAsGamesAndItsByesAsNone) {
    EXPECT_THAT(lines_of(history_of(Format::round_robin, 3, {"b+c a", "a>b c", "c0a b"})),
                ElementsAre("1 a 2 3 2 0", "2 b 2 3 1 0", "3 c 1 4 0 0"));
}

TEST(Standings, CountBothGamesOfADoubleRoundAndNoneThatGoesOn) {
    History history = history_of(Format::swiss, 5, {"a>b b=a c>d dc e"});
    history.is_double = true;
    EXPECT_THAT(lines_of(history), ElementsAre("1 a 1.5 1 0.75 0", "2 e 1 2 1 0", "3 c 1 0 0 0",
                                               "4 b 0.5 3 0.75 0", "5 d 0 1 0 0"));
}

Standing in_arena(const char* games) {
    const std::vector<Standing> all = standings(history_of(Format::arena, 3, {games}));
    return *std::ranges::find(all, player('a'), &Standing::player);
}

TEST(Standings, DoubleAnArenasPointsAfterTwoWins) {
    EXPECT_EQ(in_arena("a>b a=c a<b").score, 2 + 1 + 0);
    EXPECT_EQ(in_arena("a>b a>c a>b a=c a>b").score, 2 + 2 + 4 + 2 + 2);
    EXPECT_TRUE(in_arena("a>b c<a ab").is_on_streak);
    EXPECT_FALSE(in_arena("a>b c<a a-b").is_on_streak);
}

TEST(Standings, NeitherDoubleAForfeitNorBuildAStreakOfIt) {
    EXPECT_EQ(in_arena("a+b a+c a>b").score, 2 + 2 + 2);
    EXPECT_EQ(in_arena("a>b a>c a+b a>c").score, 2 + 2 + 2 + 4);
}

TEST(Standings, BreakAnArenasTiesByWins) {
    EXPECT_THAT(lines_of(history_of(Format::arena, 4, {"a=b c<d b=a"})),
                ElementsAre("1 d 2 0 0 0", "2 a 2 0 0 0", "2 b 2 0 0 0", "4 c 0 0 0 0"));
}

}  // namespace
}  // namespace sebaris::pairing
