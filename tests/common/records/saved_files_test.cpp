// Files as people save and paste them.
#include <algorithm>
#include <cctype>

#include "reading.hpp"

namespace sebaris::records {
namespace {

std::string with_line_ends(std::string_view text, std::string_view end) {
    std::string changed;
    for (const char c : text) {
        changed += c == '\n' ? std::string(end) : std::string(1, c);
    }
    return changed;
}

std::string in_utf16(std::string_view ascii, bool is_big_endian) {
    std::string wide;
    for (const char c : ascii) {
        wide += is_big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    }
    return wide;
}

std::string in_capitals(std::string text) {
    std::ranges::transform(text, text.begin(), [](char c) { return std::toupper(c); });
    return text;
}

std::vector<std::string> clean_files() {
    const Record game{.rule = Rule::standard, .moves = *parse_moves("h8i9c12"), .black = "ANA"};
    std::vector<std::string> files{"15\n15\n3\n7 7\n6 8\n3 2\n",
                                   "[Black \"ANA\"]\n\n1. h8 i9 2.\nc12 1-0\n"};
    for (const Output output : {Output::moves, Output::sgf, Output::psq, Output::rif}) {
        files.push_back(write({&game, 1}, output));
    }
    return files;
}

TEST(SavedFile, GivesTheSameGameAsACleanOne) {
    for (const std::string& clean : clean_files()) {
        const Record game = only_game(clean);
        EXPECT_EQ(to_string(game.moves), "h8i9c12");

        for (const std::string& saved : {
                 with_line_ends(clean, "\r\n"),
                 with_line_ends(clean, "\r"),
                 with_line_ends(clean, " \u00A0\n\n"),
                 "\uFEFF" + clean,
                 "\xFF\xFE" + in_utf16(with_line_ends(clean, "\r\n"), false),
                 "\xFE\xFF" + in_utf16(clean, true),
                 "\xFF\xFE" + in_utf16(clean, false) + "\n",
                 in_utf16(with_line_ends(clean, "\r\n"), true),
                 in_utf16(clean, false),
                 in_capitals(clean),
                 "Club night (round 2), 2025\n\n" + clean,
                 "```\n" + clean + "```\n",
                 clean.substr(0, clean.size() - 1),
             }) {
            EXPECT_EQ(only_game(saved), game) << saved;
        }
    }
}

std::string shown_black(const std::string& properties) {
    return only_game("(;GM[4]" + properties + ";B[hh])").black;
}

TEST(Utf16, KeepsCharactersOfTwoUnits) {
    const std::string file = "\xFF\xFE" + in_utf16("(;PB[", false) + "\x42\xD8\xB7\xDF";
    EXPECT_EQ(only_game(file + in_utf16("])", false)).black, "𠮷");
}

TEST(Utf16, LosesOnlyHalfACharacterThatStandsAlone) {
    const std::string file = "\xFF\xFE" + in_utf16("(;PB[", false) + "\x42\xD8";
    EXPECT_EQ(summary(file + in_utf16("];B[hh])", false)), "h8 | ?not_decoded 1 utf-16le");
}

TEST(Utf16, WithNoByteOrderMarkIsKnownByItsSignature) {
    EXPECT_EQ(summary(in_utf16("h8 i9\n", false)), "h8 i9");
    EXPECT_EQ(only_game(in_utf16("(;PB[", false) + "\x14\x5D" + in_utf16("])", false)).black, "崔");
    EXPECT_EQ(
        only_game(in_utf16("(;PB[", true) + "\x9A\xD8\x5C\x71" + in_utf16("];B[hh])", true)).black,
        "高山");
}

TEST(Utf16, WithNoSignatureIsReadWithAWarningOrWhenItIsNamed) {
    EXPECT_EQ(summary("\x4E\x67" + in_utf16("\n(;B[hh];W[ig])", false)),
              "h8 i9 | ?not_decoded 2 utf-8");
    EXPECT_EQ(
        only_game(in_utf16("(;PB[", true) + "\x67\x4E" + in_utf16("])", true), "UTF-16BE").black,
        "李");
}

TEST(Names, HoldNoControlCharactersAndAreCutBetweenCharacters) {
    EXPECT_EQ(shown_black("PB[ a\x1B[2J\n\u202E\u202C\u009Bb ]"), "a [2J b");
    EXPECT_EQ(shown_black("PB[" + repeated("李", 100) + "]"), repeated("李", 85));
}

}  // namespace
}  // namespace sebaris::records
