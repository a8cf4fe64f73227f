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

std::string black_of(const std::string& properties, std::string_view code_page = {}) {
    return only_game("(;GM[4]" + properties + ";B[hh])", code_page).black;
}

TEST(CodePage, IsTheOneThatTheFileOrTheUserNames) {
    EXPECT_EQ(black_of("CA[Big5]PB[\xB3\x5C]"), "許");
    EXPECT_EQ(black_of("CA[gb2312]PB[\x81\x5D]"), "乚");
    EXPECT_EQ(black_of("CA[Shift_JIS]PB[\x95\x5C\\]]"), "表]");
    EXPECT_EQ(black_of("CA[gb2312]PB[\xA3ukasz]", "Windows-1250"), "Łukasz");
    EXPECT_EQ(black_of("CA[gb2312]PB[李明]"), "李明");

    EXPECT_EQ(read("h8", native_platform(), "klingon").error().cause, Cause::unknown_encoding);
}

TEST(CodePage, IsOtherwiseGuessedWithAWarning) {
    EXPECT_EQ(black_of("PB[Jos\xE9]PW[Milo\x9A]"), "José");
    EXPECT_EQ(black_of("CA[UTF-8]PB[\xC0\xEE\xC3\xF7]"), "李明");
    EXPECT_EQ(black_of("PB[\xC8\xE2\xE0\xED]"), "Иван");
    EXPECT_EQ(black_of("PB[\xCE\xCB\xDF]"), "ОЛЯ");
    EXPECT_EQ(black_of("PB[\xC9]PW[\xC8]"), "É");
    EXPECT_EQ(black_of("PB[\x8E\x52\x93\x63]"), "山田");
    EXPECT_EQ(summary("(;PB[Jos\xE9];B[hh])"), "h8 | ?encoding_guessed 0 windows-1252");
}

TEST(CodePage, OneBadByteDoesNotSpoilUtf8) {
    EXPECT_EQ(black_of("PB[李明\xFF]"), "李明\uFFFD");
}

TEST(Utf16, KeepsCharactersOfTwoUnits) {
    const std::string file = "\xFF\xFE" + in_utf16("(;PB[", false) + "\x42\xD8\xB7\xDF";
    EXPECT_EQ(only_game(file + in_utf16("])", false)).black, "𠮷");
}

TEST(Names, HoldNoControlCharactersAndAreCutBetweenCharacters) {
    EXPECT_EQ(black_of("PB[ a\x1B[2J\n\u202E\u202C\u009Bb ]"), "a [2J b");
    EXPECT_EQ(black_of("PB[" + repeated("李", 100) + "]"), repeated("李", 85));
}

}  // namespace
}  // namespace sebaris::records
