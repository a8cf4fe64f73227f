// Text in the encoding that the user or the file names, and text that is in another.
#include "reading.hpp"

namespace sebaris::records {
namespace {

using namespace std::string_literals;

struct Sample {
    std::string language;
    std::string encoding;
    std::string bytes;
    std::string text;
};

void PrintTo(const Sample& sample, std::ostream* out) {
    *out << sample.encoding;
}

/// From the fourth on, each has a character whose second byte is `\` or `]`.
const std::vector<Sample> samples{
    {"Korean", "euc-kr", "\xB1\xE8\xB9\xCE\xBC\xF6", "김민수"},
    {"Czech", "windows-1250",
     "Ji\xF8\xED \x8A\x9D"
     "astn\xFD",
     "Jiří Šťastný"},
    {"Gbk", "gb2312", "\xC0\xEE\xC3\xF7", "李明"},
    {"Big5EndingInBackslash", "Big5", "\xB3\x5C\xA6\xA8\xA5\x5C", "許成功"},
    {"Big5WithBracket", "Big5", "\xA5\x5D\xA4j\xA4\xE5", "包大文"},
    {"ShiftJisEndingInBackslash", "Shift_JIS",
     "\x8ER\x93"
     "c\x94\x5C",
     "山田能"},
    {"ShiftJisEndingInBracket", "Shift_JIS", "\x91\xE5\x8D\x5D", "大江"},
    {"GbkWithBoth", "GBK", "\x81\x5D\xC0\xEE\xE5\x5C", "乚李錦"},
};

std::string sgf(const std::string& properties) {
    return "(;GM[4]" + properties + ";B[hh];W[ig])";
}

std::string black_of(const std::string& properties, std::string_view encoding = {}) {
    return only_game(sgf(properties), encoding).black;
}

class EncodedName : public testing::TestWithParam<Sample> {};

INSTANTIATE_TEST_SUITE_P(, EncodedName, testing::ValuesIn(samples),
                         [](const auto& test) { return test.param.language; });

TEST_P(EncodedName, IsReadInTheEncodingThatTheUserOrTheFileNames) {
    const auto& [language, encoding, bytes, text] = GetParam();
    const std::string declared = "CA[" + encoding + "]PB[" + bytes + "]";
    const std::string rif = "<?xml version='1.0' encoding = '" + encoding + "'?><database>" +
                            "<player id='1' name='" + bytes + "'/><game black='1'/></database>";

    EXPECT_EQ(black_of("PB[" + bytes + "]", encoding), text);
    EXPECT_EQ(black_of(declared), text);
    EXPECT_EQ(summary(sgf(declared)), "h8 i9");
    EXPECT_EQ(only_game(rif).black, text);
}

TEST_P(EncodedName, IsOtherwiseNotGuessedAndCostsNoMove) {
    const std::string value = '[' + GetParam().bytes + ']';

    EXPECT_THAT(black_of("PB" + value), testing::HasSubstr("\uFFFD"));
    EXPECT_EQ(summary(sgf("\nPB" + value + "PW" + value)), "h8 i9 | ?not_decoded 2 utf-8");
    EXPECT_EQ(summary("(;B[hh]C" + value + ";W[ig]C" + value + ")"),
              "h8 i9 | ?not_decoded 1 utf-8");
}

TEST_P(EncodedName, CostsNoMoveInUtf8UnderAnOldDeclaration) {
    const std::string value = '[' + GetParam().text + ']';
    const std::string file =
        "(;CA[" + GetParam().encoding + "]PB" + value + ";B[hh]C" + value + ";W[ig]C" + value + ")";

    EXPECT_EQ(to_string(only_game(file).moves), "h8i9");
    EXPECT_EQ(only_game(file).black, GetParam().text);
    EXPECT_EQ(to_string(only_game(file, GetParam().encoding).moves), "h8i9");
    EXPECT_EQ(only_game(file, "utf-8").black, GetParam().text);
}

TEST(Encoding, IsThatOfTheByteOrderMarkThenTheUsersThenTheDeclaredOne) {
    EXPECT_EQ(only_game("\uFEFF" + sgf("CA[gb2312]PB[李明]"), "big5").black, "李明");
    EXPECT_EQ(black_of("CA[gb2312]PB[\xA3ukasz]", "Windows-1250"), "Łukasz");
    EXPECT_EQ(black_of("CA[Big5]PB[\xB3\x5C]"), "許");
    EXPECT_EQ(black_of("CA[gb2312]PB[\x81\x5D]"), "乚");
    EXPECT_EQ(black_of("CA[Shift_JIS]PB[\x95\x5C\\]]"), "表]");
    EXPECT_EQ(black_of("CA[windows-1258]PB[L\xEA]"), "Lê");

    EXPECT_EQ(read("h8", native_platform(), "klingon").error().cause, Cause::unknown_encoding);
}

TEST(Encoding, IsUtf8WhereTheDeclarationCannotBeTrue) {
    EXPECT_EQ(black_of("CA[klingon]PB[李明]"), "李明");
    EXPECT_EQ(black_of("CA[UTF-16]PB[李明]"), "李明");
    EXPECT_EQ(black_of("C[Africa[big5]PB[李明]"), "李明");
    EXPECT_EQ(only_game("Piskvorky 15x15\n8,8\nx CA[big5]\n李明\n-1\n").white, "李明");
}

TEST(Encoding, ThatSwallowsABracketGetsAWarning) {
    EXPECT_EQ(summary(sgf("CA[gb2312]PW[\xC0\xEE]PB[李]")), "h8 i9 | ?not_decoded 1 gb2312");
    for (const std::string move : {"b[ig]", "W [ig]", "White[ig]"}) {
        const std::string first = move.starts_with('b') ? "W[hh]" : "B[hh]";
        const std::string file = "(;CA[gb2312];" + first + "C[好];" + move + ")";

        EXPECT_EQ(only_game(file, "gb2312").moves, only_game(file).moves) << file;
        EXPECT_EQ(to_string(only_game(file).moves.back()), "i9") << file;
    }
    EXPECT_EQ(summary(sgf("CA[gb2312]C[\xC0\xEE;W[aa\\]]")), "h8 i9");
}

TEST(Encoding, ThatSwallowsABackslashYieldsToUtf8OrIsBlamed) {
    EXPECT_EQ(summary(sgf("CA[gb2312]C[[黑\\] x]")), "h8 i9");
    EXPECT_THAT(summary(sgf("CA[gb2312]PW[\xC0\xEE]C[[黑\\] x]")),
                testing::HasSubstr("!moves_in_doubt 1 gb2312"));
}

TEST(BadBytes, BecomeReplacementCharactersAndSpoilNothingElse) {
    EXPECT_EQ(black_of("PB[李明\xFF]"), "李明\uFFFD");
    EXPECT_EQ(black_of("PB[Jos\xE9]PW[Milo\x9A]"), "Jos\uFFFD");
    EXPECT_EQ(black_of("PB[a\xF4\x90\x80\x80]").substr(0, 4), "a\uFFFD");
    EXPECT_EQ(black_of("PB[(\xE9\\]) b]"), "(\uFFFD]) b");
    EXPECT_EQ(
        only_game("<database><player id='1' name='&#xD800;'/><game black='1'/></database>").black,
        repeated("\uFFFD", 3));
    EXPECT_EQ(summary(sgf("CA[UTF-8]PB[\xC0\xEE\xC3\xF7]")), "h8 i9 | ?not_decoded 1 utf-8");
}

TEST(BadBytes, AreNotTheReplacementCharactersThatAFileHolds) {
    EXPECT_EQ(summary(sgf("PB[\uFFFD]")), "h8 i9");
}

TEST(BadBytes, PassForMarksBetweenMoves) {
    for (const auto* line : {"h8\xA0i9 \xBD-\xBD",
                             "1.\xA0h8\x96i9 1\x96"
                             "0",
                             "h8\xA3\xACi9\xA0"
                             "1-0"}) {
        EXPECT_EQ(summary(line), "h8 i9 | ?not_decoded 1 utf-8");
    }
}

TEST(BadBytes, RefuseOnlyTheGameWhoseMovesTheyLeaveInDoubt) {
    const std::string refused = "h8 i9 | !moves_in_doubt 1 utf-8 | ?not_decoded 1 utf-8";

    // The last move is either that, or the end of a comment.
    EXPECT_EQ(summary("(;B[hh]C[\x95\x5C]!;W[ig])" + sgf("")), refused);
    EXPECT_EQ(summary("(;B[hh]C[\x8D\x5D!;W[ig])" + sgf("")), refused);
    // In UTF-16 the character 専 holds a backslash.
    EXPECT_EQ(summary("(;B[hh]C[\x02\x5C]\0;W[ig])"s + sgf("")), refused);
    // In GBK the second move is a full-width j9.
    EXPECT_EQ(summary("h8 \xA3\xEA\xA3\xB9 a1\nh8 i9"), refused);
    EXPECT_EQ(to_string(only_game("h8 \xA3\xEA\xA3\xB9 a1", "gbk").moves), "h8j9a1");

    EXPECT_EQ(summary("\xA3\xE8\xA3\xB8"), "!!moves_in_doubt 1 utf-8");
    EXPECT_THAT(summary("h8 i9\0\0\0\0a1"s), testing::StartsWith("!!unknown_format"));
}

TEST(BadBytes, AreReportedWithTheWayOut) {
    for (const Cause cause : {Cause::not_decoded, Cause::moves_in_doubt}) {
        EXPECT_THAT(to_string(Problem{.cause = cause, .text = "utf-8"}),
                    testing::ContainsRegex("not valid utf-8.*--encoding"));
    }
}

}  // namespace
}  // namespace sebaris::records
