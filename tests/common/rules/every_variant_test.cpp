// What holds for every opening and every rule. A new one is tested here without being named.
#include <algorithm>

#include <gtest/gtest.h>

#include "sebaris/rules/symmetry.hpp"
#include "sebaris/testing/boards.hpp"

namespace sebaris::testing {
namespace {

/// The moves after the opening that each path is followed for.
constexpr std::size_t plies_of_play = 3;

/// The legal point nearest to the centre, where every opening allows stones.
Point central_point(const Game& game) {
    const Point centre = Point::centre(game.variant().size);
    std::vector<Point> legal = game.board().free_points();
    std::erase_if(legal, [&](Point each) { return game.objection_to(each).has_value(); });

    return std::ranges::min(legal, {}, [&](Point each) {
        return std::abs(each.column() - centre.column()) + std::abs(each.row() - centre.row());
    });
}

/// The games that are one action on: one for each allowed choice, one with a declaration or a
/// proposal if that is allowed, or else one with another stone.
std::vector<Game> games_after(const Game& game) {
    std::vector<Game> games;
    for (const Choice choice : game.due().choices) {
        EXPECT_TRUE(games.emplace_back(game).choose(choice));
    }
    if (const int count = game.due().most_declared; count > 0) {
        EXPECT_TRUE(games.emplace_back(game).declare({count}));
    }
    if (const int count = game.due().proposals; count > 0) {
        const std::vector<Point> distinct = Symmetry(game.board()).distinct_points();
        EXPECT_TRUE(
            games.emplace_back(game).propose({{distinct.begin(), distinct.begin() + count}}));
    }
    if (games.empty()) {
        EXPECT_TRUE(games.emplace_back(game).play(central_point(game)));
    }
    return games;
}

/// Each step of each path through an opening, under each rule that it goes with.
std::vector<Game> every_path(Opening opening) {
    std::vector<Game> games;
    for (const Rule rule : values_of<Rule>()) {
        if (traits_of(opening).goes_with(rule)) games.emplace_back(Variant{rule, opening});
    }

    for (std::size_t index = 0; index < games.size(); ++index) {
        if (games[index].ply() >= games[index].opening_plies() + plies_of_play) continue;
        std::ranges::move(games_after(games[index]), std::back_inserter(games));
    }
    return games;
}

class EveryOpening : public ::testing::TestWithParam<Opening> {
protected:
    std::vector<Game> games_ = every_path(GetParam());
};

INSTANTIATE_TEST_SUITE_P(, EveryOpening, ::testing::ValuesIn(values_of<Opening>()),
                         [](const auto& test) { return std::string(name_of(test.param)); });

TEST_P(EveryOpening, IsFoundByItsNameAndBeginsWithTheFirstSeatsStone) {
    EXPECT_EQ(from_name<Opening>(traits_of(GetParam()).name), GetParam());

    ASSERT_FALSE(games_.empty());
    EXPECT_EQ(games_.front().seat_to_act(), Seat::first);
    EXPECT_FALSE(games_.front().due().is_choice());
    EXPECT_FALSE(games_.front().has_acted(Seat::first));
}

TEST_P(EveryOpening, AllowsOnlyWhatIsDue) {
    for (const Game& game : games_) {
        const Due& due = game.due();
        for (const Choice choice : values_of<Choice>()) {
            EXPECT_EQ(!game.objection_to(choice), std::ranges::count(due.choices, choice) == 1);
        }

        const Point free_point = game.board().free_points().front();
        EXPECT_EQ(game.objection_to(free_point) == Illegal::must_choose, due.is_decision());
        EXPECT_EQ(game.objection_to(Declaration{1}).has_value(), due.most_declared == 0);
        EXPECT_EQ(game.objection_to(Proposal{}),
                  due.proposals > 0 ? Illegal::wrong_count : Illegal::choice_not_allowed);
        EXPECT_EQ(!game.objection_to(Move::pass()),
                  traits_of(game.variant().rule).allows_passes && !due.in_opening() &&
                      game.ply() >= traits_of(GetParam()).stones_before_passes);
    }
}

TEST_P(EveryOpening, CountsEachActionAndRemembersWhoseItWas) {
    for (const Game& game : games_) {
        const Due& due = game.due();
        EXPECT_EQ(due.ply, game.moves().size());
        EXPECT_EQ(due.step, game.decisions().size());
        EXPECT_EQ(game.decision(due.step), std::nullopt);

        for (const Game& next : games_after(game)) {
            EXPECT_TRUE(next.has_acted(due.seat));
            EXPECT_EQ(next.has_acted(opposite(due.seat)), game.has_acted(opposite(due.seat)));
            EXPECT_EQ(next.history().back().due, due);
            if (due.is_decision()) {
                EXPECT_EQ(next.decision(due.step), next.history().back());
            } else {
                EXPECT_EQ(next.seat_of_ply(due.ply), due.seat);
            }
        }
    }
}

TEST_P(EveryOpening, EndsForGoodAndLeavesEachPlayerTheirOwnColour) {
    for (const Game& game : games_) {
        EXPECT_EQ(game.due().is_opening_stone(), game.ply() < game.opening_plies());
        if (game.due().in_opening()) continue;

        EXPECT_EQ(game.color_of(game.seat_to_act()), game.next_stone());
        const Game next = games_after(game).front();
        EXPECT_FALSE(next.due().in_opening());
        EXPECT_EQ(next.seat_of(Color::black), game.seat_of(Color::black));
    }
}

TEST_P(EveryOpening, SaysTrulyWhetherTheFirstSeatMayEndUpWithWhite) {
    const bool swaps = std::ranges::any_of(
        games_, [](const Game& game) { return game.color_of(Seat::first) == Color::white; });
    EXPECT_EQ(traits_of(GetParam()).chooses_colors, swaps);
}

TEST_P(EveryOpening, IsUndoneAndReplayedOneActionAtATime) {
    for (const Game& game : games_) {
        EXPECT_EQ(*Game::restore(game.variant(), game.moves(), game.decisions()), game);
        EXPECT_EQ(parse_decisions(to_string(game.decisions())), game.decisions());

        Game again(game.variant());
        for (const Answer& answer : game.history()) {
            EXPECT_TRUE(again.act(answer.action));
        }
        EXPECT_EQ(again, game);

        for (Game& next : games_after(game)) {
            EXPECT_TRUE(next.undo());
            EXPECT_EQ(next, game);
        }
    }
}

class EveryRule : public ::testing::TestWithParam<Rule> {};

INSTANTIATE_TEST_SUITE_P(, EveryRule, ::testing::ValuesIn(values_of<Rule>()),
                         [](const auto& test) { return std::string(name_of(test.param)); });

Board board_with(Color color, std::string_view stones) {
    Board board;
    for (const Point stone : points(stones))
        board.place(stone, color);
    return board;
}

TEST_P(EveryRule, IsFoundByItsName) {
    EXPECT_EQ(from_name<Rule>(traits_of(GetParam()).name), GetParam());
}

TEST_P(EveryRule, LetsFiveWinAndSixOnlyWhereItsRowSaysSo) {
    for (const Color color : values_of<Color>()) {
        const auto wins = [&](std::string_view stones) {
            return !winning_line(board_with(color, stones), point("e8"), color, GetParam()).empty();
        };
        EXPECT_FALSE(wins("c8 d8 f8"));
        EXPECT_TRUE(wins("c8 d8 f8 g8"));
        EXPECT_EQ(wins("c8 d8 f8 g8 h8"), traits_of(GetParam()).of(color).overline_wins);
    }
}

TEST_P(EveryRule, ForbidsADoubleThreeOnlyWhereItsRowSaysSo) {
    for (const Color color : values_of<Color>()) {
        const Board board = board_with(color, "f8 g8 h9 h10");
        const bool has_fouls = traits_of(GetParam()).of(color).has_fouls;

        EXPECT_EQ(is_forbidden(board, point("h8"), color, GetParam()), has_fouls);
        EXPECT_EQ(forbidden_points(board, color, GetParam()), points(has_fouls ? "h8" : ""));
    }
}

}  // namespace
}  // namespace sebaris::testing
