#include "sebaris/learn/progress.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "sebaris/testing/boards.hpp"

namespace sebaris::learn {
namespace {

using namespace std::chrono_literals;
using Entries = std::vector<std::string>;

constexpr Moment noon = std::chrono::sys_days(std::chrono::days(20'000)) + 12h;
constexpr auto day = 24h;

RatedPuzzle some_puzzle() {
    return *parse_rated_puzzle("1000 win 2 renju 15 h8a1i8passj8a3 k8g8l8");
}

std::string won_against(Rival rival, Moment at, Seat seat = Seat::first) {
    return game_entry({.at = at,
                       .id = "game" + std::to_string(at.time_since_epoch().count()),
                       .rival = rival,
                       .seat = seat,
                       .game = testing::game_after("a1 a3 b1 b3 c1 c3 d1 d3 e1")});
}

std::string lost_against(Rival rival, Moment at) {
    return won_against(rival, at, Seat::second);
}

TEST(ProgressEntries, KeepTheirText) {
    const std::string game =
        "game x-1 1728043200 expert 2 4294967295 second aided renju swap2 15 place_two,white "
        "h8i9j10a1a2";

    const std::string proposed =
        "game x-2 1728043200 3 2 7 first unaided renju soosyrv8 15 white,black,2,g7g9 h8i9i7a1g9";

    EXPECT_EQ(game_entry(*parse_game_entry(game)), game);
    EXPECT_EQ(game_entry(*parse_game_entry(proposed)), proposed);
    EXPECT_EQ(game_entry({.id = "a", .game = Game()}),
              "game a 0 1 0 0 first unaided freestyle free 15 - -");
    EXPECT_TRUE(parse_game_entry(game_entry({.id = "a", .game = Game()})));
    EXPECT_EQ(lesson_entry(Tip::centre, noon), "lesson centre 1728043200");
    EXPECT_EQ(solved_entry("3c0c154f", 1000, noon), "solved 3c0c154f 1728043200 1000");
    EXPECT_EQ(failed_entry(some_puzzle(), noon),
              "failed 1728043200 1000 win 2 renju 15 h8a1i8passj8a3 k8g8l8");
    EXPECT_EQ(missed_entry(some_puzzle().puzzle), "missed win 2 renju 15 h8a1i8passj8a3 k8g8l8");
}

TEST(Progress, SkipsWhatItCannotRead) {
    const Progress progress(Entries{
        "", "badge gold", "solved abc", "solved abc -5 0", "solved abc 99999999999999999999 0",
        "solved abc 5 99999999", "failed 5 1000 win", "missed nothing", "lesson later_tip",
        "game a 5 13 0 0 first unaided freestyle free 15 - -",
        "game a 5 1 0 0 first unaided freestyle free 15 - h8h8", lesson_entry(Tip::centre, {})});

    EXPECT_EQ(progress.lessons(), std::set{Tip::centre});
    EXPECT_TRUE(progress.solved().empty());
    EXPECT_TRUE(progress.missed().empty());
    EXPECT_TRUE(progress.games().empty());
}

TEST(Progress, IsTheSameInAnyOrderAndWithRepeats) {
    Entries entries{won_against(3, noon), lost_against(6, noon + 1h),
                    failed_entry(some_puzzle(), noon), solved_entry("0", 1400, noon + 1min)};
    const Progress first(entries);

    entries.push_back(entries.front());
    std::ranges::sort(entries);
    do {
        const Progress other(entries);
        ASSERT_EQ(other.strength(), first.strength());
        ASSERT_EQ(other.puzzle_rating().rating, first.puzzle_rating().rating);
        ASSERT_EQ(other.games().size(), 2);
    } while (std::ranges::next_permutation(entries).found);
}

TEST(NextRung, ClimbsAfterAWinAndComesDownAfterLosses) {
    Entries entries;
    EXPECT_EQ(Progress(entries).next_rung(), 1);

    entries.push_back(won_against(5, noon));
    EXPECT_EQ(Progress(entries).next_rung(), 6);

    for (int loss = 1; loss <= 6; ++loss) {
        entries.push_back(lost_against(Progress(entries).next_rung(), noon + (loss * 1h)));
    }
    EXPECT_LT(Progress(entries).next_rung(), 5);
    EXPECT_EQ(Progress(entries).tally_against(5).wins, 1);
}

TEST(NextRung, FollowsTheLevelsAndStaysOnTheLadder) {
    const auto after = [](const std::string& entry) {
        return Progress(Entries{entry}).next_rung();
    };

    EXPECT_EQ(after(won_against(Level::normal, noon)), ai::rungs_below(Level::normal) + 1);
    EXPECT_EQ(after(won_against(Level::master, noon)), ai::rung_count);
    EXPECT_EQ(after(lost_against(Level::expert, noon)), 1);
}

TEST(NextRung, IgnoresAnAidedWin) {
    PlayedGame played = *parse_game_entry(won_against(9, noon));
    played.was_aided = true;
    const Progress progress(Entries{game_entry(played)});

    EXPECT_EQ(progress.next_rung(), 1);
    EXPECT_EQ(progress.tally_against(9).wins, 0);
    EXPECT_EQ(progress.games().size(), 1);
}

TEST(NextRung, SeesOnlyTheLastEndingOfAGame) {
    PlayedGame again = *parse_game_entry(lost_against(4, noon));
    again.at += 1min;
    again.was_aided = true;
    const Progress progress(Entries{game_entry(again), lost_against(4, noon)});

    ASSERT_EQ(progress.games().size(), 1);
    EXPECT_TRUE(progress.games().front().was_aided);
}

TEST(PuzzleRating, CountsOnlyTheFirstTry) {
    const int start = Progress({}).puzzle_rating().rating;
    const std::string solved = solved_entry(id_of(some_puzzle().puzzle), 1000, noon);
    const std::string failed = failed_entry(some_puzzle(), noon - 1min);
    const auto rating = [](const Entries& entries) {
        return Progress(entries).puzzle_rating().rating;
    };

    EXPECT_GT(rating({solved}), start);
    EXPECT_LT(rating({failed}), start);
    EXPECT_EQ(rating({failed, solved}), rating({failed}));
    EXPECT_EQ(rating({solved_entry("0", 0, noon)}), start);
}

TEST(PuzzleRating, SettlesWhereThePlayerBeginsToFail) {
    constexpr int skill = 1700;
    Entries entries;
    for (int count = 0; count < 50; ++count) {
        const Progress progress(entries);
        const auto next = progress.new_puzzle(part_text(progress.parts_to_try().front()));
        const Moment at = noon + (count * 1min);
        entries.push_back(next->rating <= skill
                              ? solved_entry(id_of(next->puzzle), next->rating, at)
                              : failed_entry(*next, at));
    }

    EXPECT_NEAR(Progress(entries).puzzle_rating().rating, skill, 60);
    EXPECT_FALSE(Progress(entries).puzzle_rating().is_provisional);
}

TEST(FailedPuzzle, ComesBackAfterADayAndThenAWeek) {
    const std::string id = id_of(some_puzzle().puzzle);
    Entries entries{failed_entry(some_puzzle(), noon), solved_entry(id, 1000, noon + 1min)};
    EXPECT_FALSE(Progress(entries).due_puzzle(noon + 1h));
    EXPECT_EQ(id_of(Progress(entries).due_puzzle(noon + day)->puzzle), id);

    entries.push_back(solved_entry(id, 1000, noon + day));
    EXPECT_FALSE(Progress(entries).due_puzzle(noon + (7 * day)));
    EXPECT_TRUE(Progress(entries).due_puzzle(noon + (8 * day)));

    entries.push_back(solved_entry(id, 1000, noon + (9 * day)));
    EXPECT_FALSE(Progress(entries).due_puzzle(noon + (999 * day)));
}

TEST(Streak, CountsThePlayersOwnDaysUpToYesterday) {
    const Progress progress(Entries{lesson_entry(Tip::centre, noon - (4 * day)),
                                    won_against(1, noon - day), solved_entry("0", 0, noon - 9h),
                                    solved_entry("1", 0, noon + 5h), solved_entry("2", 0, {})});

    EXPECT_EQ(progress.streak(noon + 6h, 0h), 2);
    EXPECT_EQ(progress.streak(noon + 6h, 8h), 3);
    EXPECT_EQ(progress.streak(noon + day, 0h), 2);
    EXPECT_EQ(progress.streak(noon + (2 * day), 0h), 0);
}

}  // namespace
}  // namespace sebaris::learn
