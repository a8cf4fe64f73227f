// Ratings, points, pairing and names: what a player has apart from any one match.
#include <gtest/gtest.h>

#include "sebaris/domain/pairing.hpp"
#include "sebaris/domain/points.hpp"
#include "sebaris/domain/rating.hpp"
#include "sebaris/domain/text.hpp"

#include "played_match.hpp"

namespace sebaris::domain {
namespace {

using std::chrono::days;
using std::chrono::sys_days;
using std::chrono::year_month_day;
using testing::moves;

TEST(Glicko, AgreesWithThePapersWorkedExample) {
    const std::vector<Encounter> games{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
    const Glicko after = after_period({1500, 200, 0.06}, games);

    // The paper rounds as it goes, and so prints 1464.06 for 1464.0507.
    EXPECT_NEAR(after.rating, 1464.06, 0.01);
    EXPECT_NEAR(after.deviation, 151.52, 0.005);
    EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Rating, NewcomersMoveApartEquallyAndStayProvisional) {
    const auto after = after_game({}, Seat::second, {});

    EXPECT_EQ(after.first.rounded(), 1338);
    EXPECT_EQ(after.second.rounded(), 1662);
    EXPECT_TRUE(after.second.is_provisional());
    EXPECT_EQ(after.second.games, 1);
}

TEST(Rating, SettlesWithPlayAndLoosensWithoutIt) {
    BySeat<Rating> ratings;
    for (int game = 0; game < 15; ++game) {
        ratings = after_game(ratings, std::nullopt, {});
    }
    EXPECT_EQ(ratings.first.rounded(), 1500);
    EXPECT_FALSE(ratings.first.is_provisional());

    EXPECT_TRUE(after_game(ratings, std::nullopt, WallTime(days(730))).first.is_provisional());
}

const Win a_win{1, Level::easy, Color::black, 7, moves("a1 b1 a2 b2 a3 b3 a4 b4 a5")};

TEST(Points, AWinMustBeALegalGameThatThePlayerWon) {
    EXPECT_EQ(objection_to(a_win), std::nullopt);
    EXPECT_EQ(a_win.winners_stones(), 5);

    EXPECT_EQ(objection_to({.color = Color::white, .moves = a_win.moves}), Refusal::not_a_win);
    EXPECT_EQ(objection_to({.moves = moves("h8")}), Refusal::not_a_win);
    EXPECT_EQ(objection_to({.moves = moves("h8 h8")}), Refusal::illegal_game);
    EXPECT_EQ(objection_to({.moves = moves("a1 b1 a2 b2 a3 b3 a4 b4 a5 b5")}),
              Refusal::illegal_game);
}

TEST(Points, KeysKeepTheirStoredSpelling) {
    EXPECT_EQ(keys_of(second, a_win),
              (std::vector<std::string>{"seed/2/1/easy/7", "game/2/a15a14b15b14c15c14d15d14e15",
                                        "pair/7/a1b1a2b2a3b3a4b4a5"}));
}

TEST(Points, AMirrorImageIsTheSameGameWhateverItsSeed) {
    for (const char* image : {"o1 n1 o2 n2 o3 n3 o4 n4 o5", "a1 a2 b1 b2 c1 c2 d1 d2 e1",
                              "o15 o14 n15 n14 m15 m14 l15 l14 k15"}) {
        EXPECT_EQ(keys_of(second, {.seed = 8, .moves = moves(image)})[1],
                  keys_of(second, a_win)[1]);
    }
}

TEST(Points, OnlyFiveInFreestyleBeatsTheHostedComputerForPoints) {
    const auto hosted = [](Rule rule) {
        return PlayedMatch(Created{.terms = {.rule = rule},
                                   .players = {opener, PlayerId::computer},
                                   .computer = HostedComputer{Level::easy, 7, 1}});
    };

    for (const Rule rule : {Rule::freestyle, Rule::standard}) {
        PlayedMatch won = hosted(rule);
        won.play("a1 b1 a2 b2 a3 b3 a4 b4 a5");
        EXPECT_EQ(win_in(*won), rule == Rule::freestyle ? std::optional(a_win) : std::nullopt);
    }

    PlayedMatch lost = hosted(Rule::freestyle);
    lost.play("o1 b1 a2 b2 a3 b3 a4 b4 a5 b5");
    EXPECT_EQ(win_in(*lost), std::nullopt);
}

TEST(Periods, AreUtcMonthsAndIsoWeeks) {
    const auto week_of = [](year_month_day date) {
        return period_at(Period::week, sys_days(date));
    };

    EXPECT_EQ(period_at(Period::month, sys_days(2027y / 1 / 1) - 1ms), "2026-12");
    EXPECT_EQ(period_at(Period::month, sys_days(2027y / 1 / 1)), "2027-01");
    EXPECT_EQ(week_of(2027y / 1 / 3), "2026-W53");
    EXPECT_EQ(week_of(2027y / 1 / 4), "2027-W01");
    EXPECT_EQ(week_of(2024y / 12 / 30), "2025-W01");
}

std::string pairs_of(const std::vector<Seek>& seeks, Millis waited = {}, bool blocked = false) {
    std::string text;
    for (const Pair& pair : pair_up(seeks, Instant(waited), [&](auto, auto) { return blocked; })) {
        text += pair.older.id + pair.newer.id;
    }
    return text;
}

TEST(Pairing, TakesTheNearestRatingOnTheSameTerms) {
    EXPECT_EQ(
        pairs_of({{"a", opener, {}, 1500}, {"b", second, {}, 1600}, {"c", outsider, {}, 1450}}),
        "ac");
    EXPECT_EQ(pairs_of({{"a", opener, {}, 1500}, {"b", second, one_plus_two, 1500}}), "");
}

TEST(Pairing, ReachesFurtherAsASeekWaits) {
    const std::vector<Seek> seeks{{"a", opener, {}, 1500}, {"b", second, {}, 1900}};

    EXPECT_EQ(pairs_of(seeks, 4s), "");
    EXPECT_EQ(pairs_of(seeks, 5s), "ab");
    EXPECT_EQ(pairs_of(seeks, 5s, true), "");
}

TEST(Pairing, NeverSeatsAPlayerTwice) {
    EXPECT_EQ(pairs_of({{"a", opener},
                        {"b", opener, one_plus_two},
                        {"c", second},
                        {"d", outsider, one_plus_two}}),
              "ac");
}

TEST(Text, NamesAreShortAndAscii) {
    for (const char* name : {"ab", "Ana_9-x", "12345678901234567890"}) {
        EXPECT_TRUE(is_valid_name(name)) << name;
    }
    for (const char* name : {"", "a", "123456789012345678901", "a b", "Guest~1", "anä"}) {
        EXPECT_FALSE(is_valid_name(name)) << name;
    }
}

TEST(Text, LengthsCountCharactersNotBytes) {
    EXPECT_FALSE(is_valid_password("五目並べ五目並"));
    EXPECT_TRUE(is_valid_password("五目並べ五目並べ"));
    EXPECT_FALSE(is_valid_password(std::string(257, 'x')));
    EXPECT_TRUE(is_one_line("五目🙂", 3));
    EXPECT_FALSE(is_one_line("五目🙂!", 3));
}

TEST(Text, ALineHasNothingThatSteersAScreen) {
    for (const char* text : {"", "  ", "a\nb", "\x1b[2J", "\xc2\x9b", "a\xe2\x80\xa8"}) {
        EXPECT_FALSE(is_one_line(text, 10));
    }
}

}  // namespace
}  // namespace sebaris::domain
