// What hosts and clubs ask of games and points.
#include "sebaris/points/sql/oversight.hpp"

#include "sebaris/points/sql/ratings.hpp"

#include "store_fixture.hpp"

namespace sebaris::server::store {
namespace {

class Oversight : public Contract {
protected:
    Rating rating_of(PlayerId player) {
        return await(store->read(read_rating, player, Rule::freestyle));
    }

    /// Each entry's rank and name.
    std::string board_among(const BoardQuery& query, const std::vector<PlayerId>& players) {
        std::string text;
        for (const BoardEntry& entry :
             await(store->read(board_page_among, query, players)).entries) {
            text += std::to_string(entry.rank) + entry.name + ' ';
        }
        return text;
    }
};
INSTANTIATE_TEST_SUITE_P(Store, Oversight, testing::ValuesIn(implementations()),
                         testing::PrintToStringParamName());

TEST_P(Oversight, UndoingRatedGamesGivesOpponentsBackWhatTheyLost) {
    const PlayerId cheat = add("cheat");
    const PlayerId cy = add("cy");
    play_rated(ana, ben, Seat::first);
    const Rating before = rating_of(ana);
    play_rated(cheat, ana, Seat::first);
    play_rated(ana, cheat, Seat::second);
    play_rated(cheat, cy, Seat::second);
    ASSERT_LT(rating_of(ana).rounded(), before.rounded());

    const UndoneGames undone = await(store->write(undo_rated_games, cheat));
    EXPECT_EQ(undone.games, 3);
    EXPECT_THAT(undone.opponents, ElementsAre(ana, cy));
    EXPECT_EQ(rating_of(ana).rounded(), before.rounded());
    EXPECT_EQ(rating_of(ana).games, 1);
    EXPECT_EQ(rating_of(cheat), Rating());
    EXPECT_THAT(names_on({.board = RatingBoard{.with_provisional = true}, .limit = 9}),
                ElementsAre("ana", "ben"));

    EXPECT_EQ(await(store->write(undo_rated_games, cheat)).games, 0);
    EXPECT_EQ(rating_of(ana).rounded(), before.rounded());
}

TEST_P(Oversight, EarnersAreRankedByTheirBestSixtySeconds) {
    for (const Millis time : {50s, 59s, 61s, 70s}) {
        judge(new_claim(ana, Level::normal, 9, today + time));
    }
    for (const Millis time : {-1h, 0h, 1h, 2h}) {
        judge(new_claim(ben, Level::expert, 9, today + time));
    }

    const auto earners = await(store->read(fastest_earners, today, 5));
    ASSERT_EQ(earners.size(), 2);
    EXPECT_EQ(std::tuple(earners[0].name, earners[0].best_minute), std::tuple("ana"s, 120));
    EXPECT_EQ(std::tuple(earners[1].wins, earners[1].points, earners[1].best_minute),
              std::tuple(3, 300, 100));

    await(store->write(void_wins, ana, std::nullopt, today));
    EXPECT_EQ(await(store->read(fastest_earners, today, 5)).at(0).name, "ben");
}

TEST_P(Oversight, GamesAreCountedByTheDayOnWhichTheyEnded) {
    for (const Millis time : {-1h, 0h, 23h, 49h}) {
        play_rated(ana, ben, Seat::first, Rule::freestyle, today + time);
    }

    const auto days = await(store->read(games_by_day, today));
    ASSERT_EQ(days.size(), 2);
    EXPECT_EQ(std::pair(days[0].day, days[0].games), std::pair(today, std::int64_t{2}));
    EXPECT_EQ(days[1].day, today + 48h);
}

TEST_P(Oversight, ASetOfPlayersHasItsOwnRanksAndPages) {
    const PlayerId cy = add("cy");
    const PlayerId di = add("di");
    judge(new_claim(add("outsider"), Level::expert));
    judge(new_claim(ana, Level::easy));
    judge(new_claim(cy, Level::normal));
    judge(new_claim(ben, Level::normal));
    play_rated(di, ana, Seat::first);

    const std::vector club{ana, ben, cy, di};
    BoardQuery query{.board = PointsBoard{"all"}, .limit = 2};
    EXPECT_EQ(board_among(query, club), "1cy 1ben ");
    query.from = await(store->read(board_page_among, query, club)).next.value();
    EXPECT_EQ(board_among(query, club), "3ana ");
    query.from = ana;
    EXPECT_EQ(board_among(query, club), "1ben 3ana ");
    query.from = di;
    EXPECT_EQ(board_among(query, club), "");

    EXPECT_EQ(board_among({.board = RatingBoard{}, .limit = 5}, club), "");
    EXPECT_EQ(board_among({.board = RatingBoard{.with_provisional = true}, .limit = 5}, club),
              "1di 2ana ");
}

TEST_P(Oversight, ASetOfPlayersHasItsGamesInPlayEachOnce) {
    const PlayerId cy = add("cy");
    create(new_game("both", ana, ben));
    create(new_game("waiting", ana, std::nullopt));
    create(new_game("others", cy, add("di")));
    create(new_game("one", cy, ben));

    const std::vector club{ana, ben};
    EXPECT_THAT(await(store->read(games_in_play_of, club, 5)), ElementsAre("one", "both"));
    EXPECT_THAT(await(store->read(games_in_play_of, club, 1)), ElementsAre("one"));
}

}  // namespace
}  // namespace sebaris::server::store
