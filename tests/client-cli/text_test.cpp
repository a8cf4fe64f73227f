#include <gmock/gmock.h>

#include "sebaris/cli/text/plain.hpp"
#include "sebaris/cli/text/verbs.hpp"
#include "sebaris/cli/text/wording.hpp"
#include "sebaris/testing/boards.hpp"

#include "speaking.hpp"

namespace sebaris::cli {
namespace {

using namespace std::chrono_literals;
using protocol::TimeControl;
using ::testing::ElementsAre;

TEST(Printable, ReplacesWhatATerminalWouldObey) {
    EXPECT_EQ(printable("a\x1B[2Jb\r\n\x7F"), "a\uFFFD[2Jb\uFFFD\uFFFD\uFFFD");
    EXPECT_EQ(printable(encoded(std::wstring{0x9B, 0x202E, 0x2066})), "\uFFFD\uFFFD\uFFFD");
}

TEST(Printable, ReplacesBytesThatAreNotUtf8) {
    EXPECT_EQ(printable("\x9B-\xC0\x9B-\xE4\xBA"), "\uFFFD-\uFFFD\uFFFD-\uFFFD\uFFFD");
}

TEST(Printable, KeepsOtherScripts) {
    EXPECT_EQ(printable("五子棋 é 🙂"), "五子棋 é 🙂");
}

TEST(Wrapped, BreaksAtSpacesAndInsideLongWords) {
    EXPECT_THAT(wrapped("  five in a row", 9), ElementsAre("  five in", "  a row"));
    EXPECT_THAT(wrapped("abcdefg", 3), ElementsAre("abc", "def", "g"));
    EXPECT_THAT(wrapped("ab", 0), ElementsAre("a", "b"));
}

TEST(Wrapped, FillsLinesOfWideCharactersThatHaveNoSpaces) {
    const InUnicodeLocale locale;
    EXPECT_THAT(wrapped("在 h8 形成活三和冲四", 11), ElementsAre("在 h8 形成", "活三和冲四"));
    EXPECT_THAT(wrapped("🙂黑方下在 h10", 12), ElementsAre("🙂黑方下在", "h10"));
    EXPECT_THAT(wrapped("黑方 白方", 5), ElementsAre("黑方", "白方"));
    EXPECT_THAT(wrapped("禁手", 1), ElementsAre("禁", "手"));
}

TEST(Wrapped, KeepsWidePunctuationWithItsWord) {
    const InUnicodeLocale locale;
    EXPECT_THAT(wrapped("先活三，再冲四。", 6), ElementsAre("先活", "三，再", "冲四。"));
    EXPECT_THAT(wrapped("花月（D4）", 8), ElementsAre("花月", "（D4）"));
}

TEST(Tabulated, CountsAWideCharacterAsTwoColumns) {
    const InUnicodeLocale locale;
    const Lines lines = tabulated({{"棋手", "积分"}, {"ana", "5"}}, "lr");
    EXPECT_THAT(lines, ElementsAre(Line{"棋手  积分", Tone::heading}, Line{"ana      5"}));
}

TEST(Tabulated, AlignsEachColumnItsOwnWay) {
    const Lines lines = tabulated({{"#", "Name"}, {"10", "ana"}}, "rl");
    EXPECT_THAT(lines, ElementsAre(Line{" #  Name", Tone::heading}, Line{"10  ana"}));
}

TEST(TypedCommands, AreUnderstoodInBothLanguagesAndAnyCase) {
    EXPECT_EQ(parse_command(" UNDO "), TypedCommand{Verb::undo});
    EXPECT_EQ(parse_command("Buat asal"), TypedCommand{Verb::undo});
    EXPECT_EQ(parse_command("kata  Good Luck"), (TypedCommand{Verb::say, "Good Luck"}));
    EXPECT_EQ(parse_command("resign never"), std::nullopt);
    EXPECT_EQ(parse_command("n1"), std::nullopt);
}

TEST(TypedCommands, EveryShownWordMeansItsOwnVerb) {
    for (const Language each : values_of<Language>()) {
        const Speaking speaking(each);
        for (const Verb verb : values_of<Verb>()) {
            EXPECT_EQ(parse_command(word_for(verb)), TypedCommand{verb}) << word_for(verb);
        }
    }
}

TEST(Clocks, AreReadInMinutesOrSeconds) {
    EXPECT_EQ(parse_clock("5+3"), (TimeControl{300, 3}));
    EXPECT_EQ(parse_clock(" 0.25 + 0"), (TimeControl{15, 0}));
    EXPECT_EQ(parse_clock("45s+180"), (TimeControl{45, 180}));
    EXPECT_EQ(parse_clock("180"), (TimeControl{10800, 0}));
}

TEST(Clocks, OutsideTheServersBoundsAreRefused) {
    for (const char* text : {"", "14s", "181", "5+181", "5+-1", "5+", "+3", "nan", "1e99", "5m"}) {
        EXPECT_EQ(parse_clock(text), std::nullopt) << text;
    }
}

TEST(Clocks, ShowZeroOnlyWhenTheTimeIsGone) {
    EXPECT_EQ(clock_face(1ms), "0:01");
    EXPECT_EQ(clock_face(-5s), "0:00");
    EXPECT_EQ(clock_face(1h + 65s), "1:01:05");
}

TEST(Explain, NamesTheRenjuFoul) {
    const Game game = testing::game_after("g8 a1 i8 a3 h7 a5 h9 a7", {.rule = Rule::renju});
    EXPECT_EQ(explain(Illegal::forbidden_point, game, testing::point("h8")),
              "h8 is forbidden to Black: it makes a double three.");
}

TEST(Refusal, OfAnUnknownCodeShowsTheServersDetail) {
    EXPECT_EQ(refusal("new_code", "not today").message, "The server refused: not today");
}

}  // namespace
}  // namespace sebaris::cli
