// Move strings, in the many ways that people set them out.
#include "reading.hpp"

namespace sebaris::records {
namespace {

TEST(Moves, AreAGameALineInAnyStyle) {
    EXPECT_EQ(summary("h8i9\nH8, I9,,\n\"h8\";\"g7\"\nh8-i9-j10 1-0"),
              "h8 i9 | h8 i9 | h8 g7 | h8 i9 j10");
    EXPECT_EQ(summary("1. h8 i9 j10\n2. g7 g8 g9"), "h8 i9 j10 | g7 g8 g9");
}

TEST(Moves, MayBeJoinedByUnderscores) {
    EXPECT_EQ(summary("h8_g7_k12_"), "h8 g7 k12");
}

TEST(Moves, AreTakenFromALink) {
    for (const char* link :
         {"https://a1.example/#/h8g7k12", "<http://example.org/v2?id=a1&mv=h8_g7_k12&x=1>",
          "https://example.org/review#moves=h8g7k12&black=a1"}) {
        EXPECT_EQ(summary(link), "h8 g7 k12") << link;
    }

    EXPECT_EQ(summary("https://example.org/#g1\nh8 i9"),
              "h8 i9 | ?text_skipped 1 https://example.org/#g1");
    EXPECT_THAT(summary("https://example.org/analysis#black=a1&moves=h8g7"),
                testing::StartsWith("!"));
}

TEST(Moves, NumbersCarryAGameOverLines) {
    EXPECT_EQ(summary("1. h8 i9\n2. j10 g7\n3. a1\n1. b2"), "h8 i9 j10 g7 a1 | b2");
    EXPECT_EQ(summary("1. h8 i9 2.\nj10 g7 3. a1\nb2"), "h8 i9 j10 g7 a1 b2");
    EXPECT_EQ(summary("1. h8\n2. i9\n3. g7"), "h8 i9 g7");
    EXPECT_EQ(summary("1. h8 i9\n4. j10 g7"), "!misnumbered 2 4");
}

TEST(Moves, SayWhatWasAssumed) {
    EXPECT_EQ(summary("h8\ni9\ng7"), "h8 i9 g7 | ?lines_joined 1");
    EXPECT_EQ(summary("h8 p3"), "h8 p3 | ?size_assumed 1 20");
    EXPECT_EQ(summary("Opening D4\nh8 h9"), "h8 h9 | ?text_skipped 1 Opening D4");
}

TEST(Moves, AMistypedGameIsNoHeading) {
    EXPECT_EQ(summary("hh8 i9 j10\nh8 i9 oops\nh8 h8\nh8 z9\na1 a2"),
              "a1 a2 | !not_a_move 1 hh8 | !not_a_move 2 oops | !occupied 3 h8 | !off_board 4 z9");
}

TEST(Moves, NumbersInAnyStyleCarryAGameOverLines) {
    for (const char* text : {
             "1 h8 i9\n2 j10",
             "1: h8\n2: i9\n3: j10",
             "1) h8 i9\n2) j10",
             "1 - h8 - i9\n2 - j10",
             "1-h8\n2-i9\n3-j10",
             "1,h8,i9\n2,j10,",
             "1\th8\ti9\n2\tj10",
             "\"1\";\"h8\"\n\"2\";\"i9\"\n\"3\";\"j10\"",
             "|---|---|\n| 1 | h8 | i9 |\n| 2 | j10 |",
             "0. h8\n1. i9\n2. j10",
             "01.h8 i9\n02.j10",
             "1. h8\n1... i9\n2. j10",
             "1. h8\ni9\n2. j10",
             "1.\nh8\ni9\n2.\nj10",
             "1\nh8\ni9\n2\nj10",
             "h8 i9\t2. j10",
             "h8 i9\n2. j10",
             "１．Ｈ８，ｉ９、\n２．ｊ１０",
             "1. h 8 i 9\n2. j 10",
             "1. h8 i9\n2. j10 resigns 1-0",
         }) {
        EXPECT_EQ(summary(text), "h8 i9 j10") << text;
    }
    EXPECT_EQ(summary("1 h8 i9 j10 g7\n3 a1 b2 c3 d5"), "h8 i9 j10 g7 a1 b2 c3 d5");
    EXPECT_EQ(summary("1 h8 pass 2 j10"), "h8 pass j10");
}

TEST(Moves, ACommentDoesNotEndANumberedGame) {
    EXPECT_EQ(summary("1. h8 i9\n# sharp\n2. j10"), "h8 i9 j10 | ?text_skipped 2 # sharp");
    EXPECT_EQ(summary("1. h8 i9\nPage two\n2. j10"), "h8 i9 j10 | ?text_skipped 2 Page two");
    EXPECT_EQ(summary("1. h8 i9\nor g7, 2. g8\n2. j10"),
              "h8 i9 j10 | ?text_skipped 2 or g7, 2. g8");
    EXPECT_EQ(summary("1. h8 {or g7} i9\n2. j10 // a1"),
              "h8 i9 j10 | ?text_skipped 1 {or g7} | ?text_skipped 2 // a1");
}

TEST(Moves, NumbersShowWhatIsMissing) {
    EXPECT_EQ(summary("1. h8 i9\n2. j10\n4. g7"), "!misnumbered 3 4");
    EXPECT_EQ(summary("1. h8\n2. i9\n2. g7\n1. a1"), "a1 | !misnumbered 3 2");
    EXPECT_EQ(summary("5. h8 i9\n6. j10 g7"), "!misnumbered 1 5");
    EXPECT_EQ(summary("5. h8 i9 a1 a2\n7. j10 g7 b1 b2"), "!misnumbered 1 5");
    EXPECT_EQ(summary("1. h8 i9 2. j10 g7 4. a1"), "!misnumbered 1 4");
    EXPECT_EQ(summary("1. h8 i9\n2. jj gg\n3. a1"), "!not_a_move 2 jj");
    EXPECT_EQ(summary("h8 i1 2"), "!misnumbered 1 2");
}

TEST(Moves, NumbersMayCountGames) {
    EXPECT_EQ(summary("1 h8 i9 j10\n2 h8 g8\n3 h8"), "h8 i9 j10 | h8 g8 | h8");
    EXPECT_EQ(summary("17,h8,i9,j10\n42,h8,g8,g9"), "h8 i9 j10 | h8 g8 g9");
    EXPECT_EQ(summary("1. h8 i9 j10\na1 a2\n2. h8 g8 g9"),
              "h8 i9 j10 a1 a2 | h8 g8 g9 | ?lines_joined 1");
    EXPECT_EQ(summary("1. h8 i9\n2. g7 g8 g9"), "h8 i9 g7 g8 g9 | ?lines_joined 1");
    EXPECT_EQ(summary("h8 i9\n2019\ng7 g8\n3. a1"), "h8 i9 | g7 g8 a1 | ?text_skipped 2 2019");
    EXPECT_EQ(summary("2019\n1. h8 i9 1-0\n1. h8 g7"), "h8 i9 | h8 g7 | ?text_skipped 1 2019");
}

TEST(Moves, AColumnIsOneGameUpToItsResult) {
    for (const char* text : {"h8\ni9\ng7\n1-0", "h8\ni9\ng7 (1:0)", "h8\n\ni9\n\ng7\n½-½\n",
                             "h8\ni9\ng7\n-----", "[\"h8\",\n\"i9\",\n\"g7\"\n]"}) {
        EXPECT_EQ(summary(text), "h8 i9 g7 | ?lines_joined 1") << text;
    }
    EXPECT_EQ(summary("h8\ni9 j10\ng7"), "h8 i9 j10 g7 | ?lines_joined 1");
    EXPECT_EQ(summary("h8\n# sharp\ni9"), "h8 i9 | ?text_skipped 2 # sharp | ?lines_joined 1");

    const std::string two = "h8 i9 | h8 g7 | ?lines_joined 1 | ?lines_joined 4";
    EXPECT_EQ(summary("h8\ni9\n1-0\nh8\ng7"), two);
    EXPECT_EQ(summary("h8\ni9\n\nh8\ng7"), two);
}

TEST(Moves, AMistypedColumnIsRefusedAndNotTakenApart) {
    EXPECT_EQ(summary("h8\ni9\ng7\ni9"), "!occupied 4 i9");
    EXPECT_EQ(summary("h8\ni9\nii\ng7"), "!not_a_move 3 ii");
    EXPECT_EQ(summary("Club night\nh8\nii\ng7"), "!not_a_move 3 ii | ?text_skipped 1 Club night");
}

TEST(Moves, LinesWithNoNumbersAreOneGameWhereSomethingShowsIt) {
    EXPECT_EQ(summary("h8 i9 j10\ng7 a1 1-0"), "h8 i9 j10 g7 a1 | ?lines_joined 1");
    EXPECT_EQ(summary("h8 i9\nj10 g7\na1"), "h8 i9 j10 g7 a1 | ?lines_joined 1");
    EXPECT_EQ(summary("a1 b1 a2 b2 a3\nb3 a4 b4 a5"),
              "a1 b1 a2 b2 a3 b3 a4 b4 a5 | ?lines_joined 1");

    EXPECT_EQ(summary("h8 i9 j10\ng7 a1"), "h8 i9 j10 | g7 a1");
    EXPECT_EQ(summary("h8i9\nj10g7\na1a2"), "h8 i9 | j10 g7 | a1 a2");
    EXPECT_EQ(summary("h8 i9\na1 b1 a2 b2 a3 b3 a4 b4 a5"), "h8 i9 | a1 b1 a2 b2 a3 b3 a4 b4 a5");
}

}  // namespace
}  // namespace sebaris::records
