#include "sebaris/pairing/arena.hpp"

#include <map>
#include <numeric>

#include <gtest/gtest.h>

#include "notation.hpp"
#include "random_tournament.hpp"

namespace sebaris::pairing {
namespace {

std::string next_games(const History& history, const std::string& waiting) {
    std::vector<Player> players;
    for (const char name : waiting)
        players.push_back(player(name));
    return text_of({.games = pair_arena(history, players)});
}

TEST(Arena, PairsNeighboursInTheStandings) {
    EXPECT_EQ(next_games(history_of(Format::arena, 4), "dbca"), "ab dc");
    EXPECT_EQ(next_games(history_of(Format::arena, 4, {"a>b c<d"}), "abcd"), "da bc");
}

TEST(Arena, NeverRepeatsEitherPlayersLastGame) {
    EXPECT_EQ(next_games(history_of(Format::arena, 2, {"a>b"}), "ab"), "");
    EXPECT_EQ(next_games(history_of(Format::arena, 3, {"a>b", "c>a"}), "ab"), "");
    EXPECT_EQ(next_games(history_of(Format::arena, 3, {"a>b", "c>a", "b>c"}), "ab"), "ab");
}

TEST(Arena, SwapsTheFirstMoveInARepeatThatIsAllowed) {
    const History history = history_of(Format::arena, 2, {"a>b"});
    const std::vector both{player('a'), player('b')};
    EXPECT_EQ(text_of({.games = pair_arena(history, both, Repeats::allowed)}), "ba");
}

TEST(Arena, LeavesOutWhoeverCameLast) {
    EXPECT_EQ(next_games(history_of(Format::arena, 3), "cab"), "ac");
}

TEST(Arena, PassesOverThePausedAndThoseAtPlay) {
    History history = history_of(Format::arena, 5, {"ab"});
    history.entrants[player('c')].is_active = false;
    EXPECT_EQ(next_games(history, "abcde"), "de");
    EXPECT_EQ(next_games(history, ""), "");
}

TEST(Arena, KeepsAllAtPlayWithoutARepeat) {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        SCOPED_TRACE(seed);
        RandomTournament tournament(seed, 4 + (seed * 4));
        tournament.history.format = Format::arena;
        std::vector<Player> all(tournament.history.entrants.size());
        std::iota(all.begin(), all.end(), Player{0});

        std::map<Player, Player> last_opponent;
        while (tournament.history.rounds.size() < 15) {
            const std::vector<Game> games = pair_arena(tournament.history, all);
            std::map<Player, Player> opponent;
            for (const Game& game : games) {
                opponent[game.first] = game.second;
                opponent[game.second] = game.first;
            }

            ASSERT_EQ(opponent.size(), all.size());
            for (const auto& [one, other] : last_opponent)
                ASSERT_NE(opponent[one], other);
            last_opponent = opponent;
            tournament.play({.games = games});
        }
    }
}

}  // namespace
}  // namespace sebaris::pairing
