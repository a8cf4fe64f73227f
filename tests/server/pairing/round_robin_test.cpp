#include "sebaris/pairing/round_robin.hpp"

#include <map>

#include <gmock/gmock.h>

#include "arbiter.hpp"
#include "notation.hpp"

namespace sebaris::pairing {
namespace {

History whole_round_robin(std::size_t players, bool is_double) {
    History history = history_of(Format::round_robin, players);
    history.is_double = is_double;
    while (history.rounds.size() < round_robin_rounds(players, is_double))
        history.rounds.push_back(pair_round_robin(history));
    return history;
}

std::vector<std::string> schedule(std::size_t players, bool is_double = false) {
    std::vector<std::string> lines;
    for (const Round& round : whole_round_robin(players, is_double).rounds)
        lines.push_back(text_of(round));
    return lines;
}

TEST(RoundRobin, FollowsBergersTables) {
    using testing::ElementsAre;
    EXPECT_THAT(schedule(6),
                ElementsAre("af be cd", "fd ec ab", "bf ca de", "fe ad bc", "cf db ea"));
    EXPECT_THAT(schedule(3), ElementsAre("bc a", "ab c", "ca b"));
    EXPECT_THAT(schedule(2, true), ElementsAre("ab", "ba"));
    EXPECT_THAT(schedule(4, true),
                ElementsAre("ad bc", "bd ca", "dc ab", "da cb", "cd ba", "db ac"));
}

TEST(RoundRobin, HasNoRoundAfterTheLastOrForOnePlayer) {
    EXPECT_EQ(pair_round_robin(whole_round_robin(5, true)), Round{});
    EXPECT_EQ(pair_round_robin(history_of(Format::round_robin, 1)), Round{});
}

TEST(RoundRobin, HasAllMeetOnceACycleAndSharesOutTheFirstMove) {
    for (std::size_t players = 2; players <= 21; ++players) {
        for (const bool is_double : {false, true}) {
            SCOPED_TRACE(testing::Message() << players << " players, double: " << is_double);
            std::set<std::pair<Player, Player>> games;
            std::map<Player, std::string> moves;

            for (const Round& round : whole_round_robin(players, is_double).rounds) {
                ASSERT_EQ((round.games.size() * 2) + round.byes.size(), players);
                for (const Game& game : round.games) {
                    ASSERT_TRUE(games.emplace(game.first, game.second).second);
                    ASSERT_TRUE(is_double || !games.contains({game.second, game.first}));
                    EXPECT_TRUE(Arbiter::is_fair(moves[game.first] += '1'));
                    EXPECT_TRUE(Arbiter::is_fair(moves[game.second] += '2'));
                }
            }
            EXPECT_EQ(games.size(), players * (players - 1) / (is_double ? 1 : 2));
        }
    }
}

TEST(RoundRobin, ForfeitsTheGamesOfThoseWhoLeft) {
    History history = history_of(Format::round_robin, 7);
    for (const char left : {'a', 'b', 'd', 'e', 'f'})
        history.entrants[player(left)].is_active = false;
    EXPECT_EQ(pair_round_robin(history), round_from("b-g c+f d0e"));
}

}  // namespace
}  // namespace sebaris::pairing
