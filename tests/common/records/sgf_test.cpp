#include "reading.hpp"

namespace sebaris::records {
namespace {

TEST(Sgf, CountsRowsFromTheTopOfItsOwnBoard) {
    EXPECT_EQ(summary("(;GM[4]SZ[15];B[aa];W[ob];B[co])"), "a15 o14 c1");
    EXPECT_EQ(summary("(;GM[4]SZ[20];B[aa];W[tt];B[])"), "a20 t1 pass");
    EXPECT_EQ(summary("(;GM[5];B[ab];W[tt])"), "a14 pass");
}

TEST(Sgf, ReadsWhoPlayedAndWhoWon) {
    const Record game = only_game("(;GM[4]RU[Yamaguchi]PB[a\\]\\\\b]PW[be\\\nn]RE[W+Resign])");
    EXPECT_EQ(game, (Record{.rule = Rule::renju,
                            .rule_name = "Yamaguchi",
                            .black = "a]\\b",
                            .white = "ben",
                            .verdict = Verdict::white,
                            .won_by = "Resign"}));

    EXPECT_EQ(only_game("(;RE[B+1])").verdict, Verdict::black);
    EXPECT_EQ(only_game("(;RE[0])").verdict, Verdict::draw);
    EXPECT_EQ(only_game("(;RE[Void])").verdict, std::nullopt);
    EXPECT_EQ(only_game("(;GM[4]GN[ana-ben(B) : RIF rule])").rule, Rule::renju);
}

TEST(Sgf, TakesWhatRealProgramsWrite) {
    EXPECT_EQ(summary("(;GM[4]5A[aa][bb]B[hh]W[ig]B[gj];)---"), "h8 i9 g6");
    EXPECT_EQ(summary("(;GaMe[4];Black[hh];White [ig])"), "h8 i9");
    EXPECT_EQ(summary("(;gm[4];b[HH]C[(;W[aa\\])];w[IG])"), "h8 i9");
}

TEST(Sgf, ReadsGomocupsNumbersForRulesAndWarnsOfOthers) {
    EXPECT_EQ(only_game("(;GM[4]RU[0])").rule, Rule::freestyle);
    EXPECT_EQ(only_game("(;GM[4]RU[1])").rule, Rule::standard);
    EXPECT_EQ(only_game("(;GM[4]RU[4])").rule, Rule::renju);
    EXPECT_EQ(summary("(;GM[4]RU[8];B[hh])"), "h8 | ?unknown_rule 1 8");
    EXPECT_EQ(summary("(;GM[1]SZ[15]RU[Japanese];B[hh])"), "h8");
}

TEST(Sgf, KeepsABracketThatWasNotEscapedWithAWarning) {
    for (const std::string name : {"Siti[2k]", "[2k] Siti", "Siti [2k] (MAS)", "Si]ti"}) {
        const std::string file = "(;GM[4]PB[" + name + "]PW[Lim];B[hh])";

        EXPECT_EQ(summary(file), "h8 | ?bracket_kept 1 " + name);
        EXPECT_EQ(only_game(file).black, name);
    }
    EXPECT_EQ(summary("(;GM[4]C[:-[]B[hh])"), "h8");
    EXPECT_THAT(summary("(;GM[4]C[" + repeated("]", 200) + ")"), testing::StartsWith("!malformed"));
}

TEST(Sgf, SkipsStrayTextUnlessItMayBeWhatIsLeftOfAMove) {
    EXPECT_EQ(summary("(;GM[4];B[hh]\n***\n;W[ii] page 2 B[aa])"),
              "h8 i7 a15 | ?text_skipped 2 *** | ?text_skipped 3 page 2");

    for (const char* rest : {";Wii)", ";-ii])", "W-[ii])", " fine (a guess) ;W[ii])"}) {
        EXPECT_THAT(summary(std::string("(;GM[4];B[hh]") + rest), testing::StartsWith("!malformed"))
            << rest;
    }
}

TEST(Sgf, TheFirstVariationIsTheMainLine) {
    EXPECT_EQ(summary("(;B[hh](;W[ig](;B[aa])(;B[bb]))(;W[cc]))(;B[gg](;W[hh]))"),
              "h8 i9 a15 | g9 h8");
}

TEST(Sgf, SetUpStonesKeepTheirColours) {
    EXPECT_EQ(summary("(;GM[4]AB[aa][bb]AW[cc][dd])"), "a15 c13 b14 d12");
    EXPECT_EQ(summary("(;GM[4]AB[aa]AW[cc]PL[W])"), "a15 c13 pass");
    EXPECT_EQ(summary("(;GM[4]AB[aa:ac]AW[cc];AE[ab];B[hh])"), "a15 c13 a13 pass h8");
    EXPECT_EQ(only_game("(;GM[4]AB[aa][bb];W[hh])").setup_plies, 3U);
    EXPECT_EQ(summary("(;GM[4];B[hh];AE[hh])"), "!late_setup 1 AE[hh]");
}

TEST(Sgf, RefusesGoButNotGomokuThatCallsItselfGo) {
    EXPECT_EQ(summary("(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])"), "!go_game 1");
    EXPECT_EQ(summary("(;SZ[9];B[ee])"), "!go_game 1");
    EXPECT_EQ(summary("(;GM[1];B[dd];W[qd])"), "!go_game 1");
    EXPECT_EQ(summary("(;GM[3];B[aa])"), "!other_game 1 GM[3]");

    EXPECT_EQ(summary("(;GM[1]SZ[15]KM[6.5];B[hh])"), "h8");
    EXPECT_EQ(summary("(;GM[1]SZ[19]RU[Renju];B[aa])"), "a19");
    EXPECT_EQ(summary("(;GM[1]SZ[9];B[aa]W[ab]B[ba]W[bb]B[ca]W[cb]B[da]W[db]B[ea])"),
              "a9 a8 b9 b8 c9 c8 d9 d8 e9");
}

TEST(Sgf, NamesTheLineOfABadGameAndKeepsTheRest) {
    const auto between = [](const std::string& bad) {
        return summary("(;GM[4];B[aa])\n(;GM[4]\n" + bad + "\n(;GM[4];B[bb])");
    };

    EXPECT_EQ(between(";B[hh];W[hh])"), "a15 | b14 | !occupied 3 W[hh]");
    EXPECT_EQ(between(";B[hh];B[ii])"), "a15 | b14 | !out_of_turn 3 B[ii]");
    EXPECT_EQ(between(";B[hp])"), "a15 | b14 | !off_board 3 B[hp]");
    EXPECT_EQ(between(";B[h8])"), "a15 | b14 | !not_a_move 3 B[h8]");
    EXPECT_EQ(between("SZ[15:19])"), "a15 | b14 | !bad_size 3 SZ[15:19]");
    EXPECT_EQ(between(";B[hh];Wii])"), "a15 | b14 | !malformed 3 Wii])");
    EXPECT_EQ(between(";B[hh]"), "a15 | b14 | !cut_short 4");
}

TEST(Sgf, IsNeverShortenedInSilence) {
    EXPECT_EQ(summary("(;GM[4];B[hh];W[i"), "!cut_short 1");
    EXPECT_EQ(summary("(;GM[4];B[hh])\n;W[ii])"), "h8 | !malformed 2 ;W[ii])");
}

TEST(Sgf, HasLimitsOnNestingAndLength) {
    const auto nested = [](std::size_t depth) {
        return repeated("(;C[]", depth) + ";B[hh]" + repeated(")", depth);
    };
    EXPECT_EQ(summary(nested(limits::nesting)), "h8");
    EXPECT_EQ(summary(nested(limits::nesting + 1)), "!!too_deep 1 2000");
    EXPECT_EQ(summary("(" + repeated(";B[];W[]", limits::plies) + ")"), "!too_many_moves 1 1000");
}

}  // namespace
}  // namespace sebaris::records
