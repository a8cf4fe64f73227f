#include <algorithm>
#include <array>
#include <random>

#include "sebaris/rules/board.hpp"

#include "reading.hpp"

namespace sebaris::records {
namespace {

/// Each means something in one of the formats.
constexpr auto fragments = std::to_array<std::string_view>({"]",
                                                            "\\",
                                                            "<",
                                                            "&",
                                                            "&amp;",
                                                            "\"",
                                                            "'",
                                                            ">",
                                                            "?",
                                                            ",",
                                                            "-1",
                                                            "8,8,0",
                                                            "1,Renju",
                                                            "ana",
                                                            "李",
                                                            "é",
                                                            "(;GM[4];B[aa])",
                                                            "</game>",
                                                            "Piskvorky 9x9",
                                                            "[Black \"x\"]",
                                                            "h8 i9",
                                                            "CA[big5]"});

class Maker {
public:
    explicit Maker(unsigned seed) : random_(seed) {}

    Record game() {
        Record game{.size = *BoardSize::of(5 + below(18))};
        if (below(4) > 0) game.rule = static_cast<Rule>(below(3));
        if (below(4) > 0) game.verdict = static_cast<Verdict>(below(3));
        game.opening = static_cast<Opening>(below(2));
        for (std::string* text : {&game.black, &game.white, &game.event, &game.date}) {
            *text = name();
        }

        std::vector<Point> free = Board(game.size).free_points();
        for (int plies = 2 + below(game.size.area() - 1); plies > 0; --plies) {
            std::swap(free[below(static_cast<int>(free.size()))], free.back());
            game.moves.push_back(below(20) == 0 ? Move::pass() : free.back());
            free.pop_back();
        }
        return game;
    }

private:
    int below(int bound) { return static_cast<int>(random_() % bound); }

    std::string name() {
        std::string text;
        for (int count = below(4); count > 0; --count) {
            text += fragments[below(fragments.size())];
        }
        return text;
    }

    std::mt19937 random_;
};

void check_round_trips(Output output, void (*forget)(Record&)) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        Maker maker(seed);
        std::vector<Record> games{maker.game(), maker.game(), maker.game()};

        auto reading = read(write(games, output), native_platform());
        ASSERT_TRUE(reading) << "seed " << seed;
        ASSERT_EQ(name_of(reading->format), name_of(output)) << "seed " << seed;

        std::ranges::for_each(games, forget);
        std::ranges::for_each(reading->games, forget);
        ASSERT_EQ(reading->games, games) << "seed " << seed;
    }
}

TEST(RoundTrip, SgfKeepsEverything) {
    check_round_trips(Output::sgf, [](Record&) {});
}

TEST(RoundTrip, RifKeepsEverything) {
    check_round_trips(Output::rif, [](Record&) {});
}

TEST(RoundTrip, PsqKeepsAllButTheEventAndTheDate) {
    check_round_trips(Output::psq, [](Record& game) { game.event = game.date = ""; });
}

TEST(RoundTrip, MovesKeepTheMoves) {
    check_round_trips(Output::moves, [](Record& game) { game = Record{.moves = game.moves}; });
}

TEST(RoundTrip, SgfKeepsSetUpStones) {
    const Record game = only_game("(;GM[4]AB[aa][cc][ee]AW[bb];B[hh])");
    EXPECT_EQ(write({&game, 1}, Output::sgf),
              "(;GM[4]FF[4]CA[UTF-8]SZ[15]AB[aa][cc][ee]AW[bb]PL[B]\n;B[hh])\n");
    EXPECT_EQ(only_game(write({&game, 1}, Output::sgf)), game);
}

TEST(Json, HasTheGamesAndTheProblems) {
    const auto reading = read("(;GM[4]PB[\"\\\\]RE[0];B[hh])\n(;GM[4];B[zz])", native_platform());

    EXPECT_EQ(to_json(*reading),
              "{\n  \"format\": \"sgf\",\n  \"games\": [\n    "
              R"({"size":15,"rule":null,"opening":"free","black":"\"\\","white":null,)"
              R"("event":null,"date":null,"result":"draw","setup_plies":0,"moves":["h8"]})"
              "\n  ],\n  \"errors\": [\n    "
              R"({"cause":"off_board","game":2,"line":2,"text":"B[zz]",)"
              R"("message":"game 2, line 2: \"B[zz]\" is off the board"})"
              "\n  ],\n  \"warnings\": []\n}\n");
}

}  // namespace
}  // namespace sebaris::records
