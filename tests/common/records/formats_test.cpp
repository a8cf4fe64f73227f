#include "findings.hpp"
#include "reading.hpp"

namespace sebaris::records {
namespace {

using namespace std::string_literals;

TEST(Unknown, FilesAreRefusedWithTheirFirstLine) {
    EXPECT_EQ(summary("\nRound: 3\n\n4,9\n5,9\n"), "!!unknown_format 2 Round: 3");
    EXPECT_EQ(summary("\xEF\xBB\xBF \r\n"), "!!empty 0");
    EXPECT_EQ(summary(""), "!!empty 0");
    EXPECT_THAT(summary("%PDF\3\4 h8 i9"), testing::StartsWith("!!unknown_format"));
    EXPECT_THAT(summary("<?xml version='1.0'?><svg/>"), testing::StartsWith("!!unknown_format"));
}

TEST(Unknown, AnArchiveIsToBeUnpacked) {
    EXPECT_EQ(summary("\x1F\x8B\x08\0\0\0\0\0\x02\x03"s), "!!compressed 0 gzip");
    EXPECT_EQ(summary("PK\3\4 h8 i9"), "!!compressed 0 zip");
    EXPECT_EQ(summary("BZh91AY&SY"), "!!compressed 0 bzip2");
}

std::string psq(const std::string& body) {
    return "Piskvorky 20x20, 11:11, 0\n" + body;
}

TEST(Psq, CountsFromOneAndFromTheTop) {
    EXPECT_EQ(summary(psq("1,1,0\n20,2\n3,20,17\n")), "a20 t19 c1");
    EXPECT_EQ(summary("Piskvorky 15x20, 0:0, 0\n1,1"), "!bad_size 1 15x20");
}

TEST(Psq, TheBoardNamesTheWinnerAndNotTheTrailer) {
    const Record game =
        only_game(psq("1,1\n1,9\n2,1\n2,9\n3,1\n3,9\n4,1\n4,9\n5,1\na.zip\nb.zip\n-1\n2,Renju\n"));
    EXPECT_EQ(game.verdict, Verdict::black);
    EXPECT_EQ(game.rule, Rule::renju);
    EXPECT_EQ(game.black, "a.zip");
    EXPECT_EQ(game.white, "b.zip");

    EXPECT_EQ(only_game(psq("1,1\na\nb\n-1\n2,Renju\n")).verdict, std::nullopt);
    EXPECT_EQ(only_game(psq("1,1\n1,1\na\nb\n-1\n2,Renju\n")).verdict, Verdict::black);
    EXPECT_EQ(only_game(psq("1,1\na\nb\n-1\n0,Renju\n")).verdict, Verdict::draw);
}

TEST(Psq, PlayAfterSixInARowMeansStandard) {
    const std::string six = "1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1\n";
    EXPECT_EQ(only_game(psq(six)).rule, Rule::freestyle);
    EXPECT_EQ(only_game(psq(six + "9,12\n")).rule, Rule::standard);
}

TEST(Psq, AnEnginesIllegalMoveIsNamed) {
    EXPECT_EQ(summary(psq("1,1\n1,1,5\na\nb\n")), "a20 | ?last_move_illegal 3 1,1,5");
    EXPECT_EQ(summary(psq("1,1\n0,0,5\n")), "a20 | ?last_move_illegal 3 0,0,5");
    EXPECT_EQ(summary(psq("1,1\n-1,0,6\n2,2\n")), "a20 pass b19 | ?turn_lost 3 -1,0,6");
    EXPECT_EQ(summary(psq("1,1\n1,1\n2,2\n")), "!occupied 3 1,1");
    EXPECT_EQ(summary(psq("-2147483648,1\n2,2\n")), "!off_board 2 -2147483648,1");
}

TEST(Psq, OnlyAMoveStringShowsAnIllegalMove) {
    const auto written = [](const std::string& body, Output output) {
        const Record game = only_game(psq(body));
        return write({&game, 1}, output);
    };

    EXPECT_EQ(written("1,1\n2,2\n1,1\n", Output::moves), "a20b19a20\n");
    EXPECT_EQ(written("1,1\n-1,0\n2,2\n-1,-1\n0,0\n", Output::moves), "a20??b19pass??\n");
    EXPECT_EQ(summary(written("1,1\n-1,0\n2,2\n1,1\n", Output::sgf)), "a20 pass b19");
}

TEST(Psq, ADamagedMoveIsNotTakenForAName) {
    EXPECT_EQ(summary(psq("1,1\nwhat\n2,2\n")), "!not_a_move 3 what");
    EXPECT_EQ(summary(psq("1,1\n2,x,0\na\nb\n")), "!not_a_move 3 2,x,0");
    EXPECT_EQ(summary(psq("1,1\n12,")), "!not_a_move 3 12,");
}

TEST(Psq, GivesPiskvorkTwoPeopleAndNoPathOfAnEngine) {
    const Record game{.moves = *parse_moves("h8"), .black = "ana", .white = "8,8"};
    const std::string file = write({&game, 1}, Output::psq);

    EXPECT_EQ(file, "Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n\n-1,Sebaris\nBlack: ana\nWhite: 8,8\n");
    EXPECT_EQ(only_game(file), game);
}

TEST(Psq, ReadsTheNamesThatEarlierVersionsWrote) {
    const Record game = only_game(psq("1,1,0\n'8,8'\n?\n-1\n1,Sebaris Renju\n"));
    EXPECT_EQ(game.black, "8,8");
    EXPECT_EQ(game.white, "");
    EXPECT_EQ(only_game(psq("1,1,0\nhomo-1\npela.exe\n0\n")).black, "");
}

TEST(C5, ReadsTheHeaderAndTheMoves) {
    EXPECT_EQ(only_game("{[C5][Kelab [A]][乙队][后手胜][2023.08.05 09:30 Melaka][Piala];\n"
                        "B(J,10)MARK[1];W(a, 1);}"),
              (Record{.moves = *parse_moves("j10a1"),
                      .black = "Kelab [A]",
                      .white = "乙队",
                      .event = "Piala",
                      .date = "2023-08-05",
                      .verdict = Verdict::white}));
    EXPECT_EQ(summary("{[C5][\xBC\xD7][\xD2\xD2];B(H,8)}"), "h8 | ?not_decoded 1 utf-8");
}

TEST(C5, KeepsTheGamesAroundABadOne) {
    const auto between = [](const std::string& bad) {
        return summary("{[C5][a][b];B(A,1)}\n" + bad + "\n{[C5];B(B,2)}");
    };

    EXPECT_EQ(between("{[C5];B(H,8);B(H,9)}"), "a1 | b2 | !out_of_turn 2 B(H,9)");
    EXPECT_EQ(between("{[C5];B(H,8);W(H,8)}"), "a1 | b2 | !occupied 2 W(H,8)");
    EXPECT_EQ(between("{[C5];B(H,16)}"), "a1 | b2 | !off_board 2 B(H,16)");
    EXPECT_EQ(between("{[C5];B(H,8)W(H,9)}"), "a1 | b2 | !not_a_move 2 B(H,8)W(H,9)");
    EXPECT_EQ(between("{[C5];B(H,8);W("), "a1 | b2 | !cut_short 2");
    EXPECT_EQ(between("{[C6];B(J,10)}"), "a1 | b2 | !other_game 2 C6");
}

std::string playok(const std::string& moves) {
    return "[Black \"ana\"]\n[White \"ben\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n" + moves;
}

TEST(PlayOk, SeatsBecomeColoursAfterTheChoice) {
    const auto black_and_winner = [](const std::string& moves) {
        const Record game = only_game(playok(moves));
        return game.black + ' ' + std::string(name_of(game.verdict.value()));
    };

    EXPECT_EQ(black_and_winner("1. a1 a2 2. a3 white 3. -- a4 1-0"), "ana black");
    EXPECT_EQ(black_and_winner("1. a1 a2 2. a3 black 3. a4 1-0"), "ben white");
    EXPECT_EQ(black_and_winner("1. a1 a2 2. a3 a4 3. a5 -- 4. black a6 1-0"), "ana black");
    EXPECT_EQ(black_and_winner("1. a1 a2 2. a3 a4 3. a5 -- 4. white -- 1-0"), "ben white");
}

TEST(PlayOk, DashesAreNoPassAndAMissingScoreIsNoted) {
    EXPECT_EQ(
        summary(playok("1. a1 -- 2.\na2 1-0\n\n") + playok("1. b1 b1 1-0\n") + playok("1. c1")),
        "a1 a2 | c1 | !occupied 14 b1 | ?no_ending 20");
    EXPECT_EQ(summary("[GameType \"20\"]\n1. e4 e5 1-0"), "!other_game 1 20");
}

TEST(PlayOk, NumbersShowAMissingMoveOrLine) {
    EXPECT_EQ(summary(playok("1.a1 a2 2.a3 white 3.-- a4 4.a5 1-0")), "a1 a2 a3 a4 a5");
    EXPECT_EQ(summary(playok("1. a1 2. a3 a4 1-0")), "!misnumbered 6 2");
    EXPECT_EQ(summary(playok("1. a1 a2 2.\n9. b1 b2 1-0")), "!misnumbered 7 9");
    EXPECT_EQ(summary(playok("9. b1 b2 1-0")), "!misnumbered 6 9");
    EXPECT_EQ(summary(playok("1. a1 a2\n1. b1 b2 1-0")), "!misnumbered 7 1");
}

std::string rif(const std::string& games) {
    return R"(<database><rules><rule id="7" name="Classic" category="1"/></rules>
        <players><player id="1" name="ana" surname="&lt;b&gt;"/></players>
        <games>
)" + games;
}

TEST(Rif, GamesReferToTables) {
    const Record game = only_game(rif(R"(<game rule="7" black="9" white="1" bresult="0">
        <move>h8 <!-- a note --> i9</move></game></games></database>)"));

    EXPECT_EQ(game, (Record{.rule = Rule::renju,
                            .rule_name = "Classic",
                            .moves = *parse_moves("h8i9"),
                            .white = "ana <b>",
                            .white_given_bytes = 3,
                            .verdict = Verdict::white}));
}

TEST(Dates, LeaveOutWhatIsUnknown) {
    const auto of_tournament = [](const std::string& attributes) {
        return only_game("<database><tournament id='1' " + attributes +
                         "/><game tournament='1'/></database>")
            .date;
    };

    EXPECT_EQ(of_tournament("year='2016' start='2016-10-20'"), "2016-10-20");
    EXPECT_EQ(of_tournament("year='2016' start='2016-10-00'"), "2016-10");
    EXPECT_EQ(of_tournament("year='2016' start='0000-00-00'"), "2016");
    EXPECT_EQ(of_tournament("start='0000-00-00'"), "");
    EXPECT_EQ(only_game("(;GM[4]DT[2016-00-00])").date, "2016");
    EXPECT_EQ(only_game("[Date \"????.??.??\"]\n1. h8 *").date, "");
}

TEST(Rif, KeepsTheGamesAroundABadOne) {
    const auto between = [](const std::string& bad) {
        return summary(rif("<game><move>a1</move></game>\n" + bad +
                           "\n<game><move>b2</move></game></games></database>"));
    };

    EXPECT_EQ(between("<game><move/></game>"), "a1 |  | b2");
    EXPECT_EQ(between("<game><move>h8 p8</move></game>"), "a1 | b2 | !off_board 5 p8");
    EXPECT_EQ(between("<game><move>h8 <b>i9</b></move></game>"), "a1 | b2 | !malformed 5 i9");
    EXPECT_THAT(between("<game><move>h8</game>"), testing::StartsWith("a1 | b2 | !malformed 5"));
}

TEST(Rif, JoinedDatabasesKeepTheirOwnPlayers) {
    const Record first{.black = "ana"};
    const Record second{.black = "ben"};
    const std::string file = write({&first, 1}, Output::rif) + write({&second, 1}, Output::rif);

    EXPECT_THAT(read(file, native_platform())->games, testing::ElementsAre(first, second));
}

TEST(Rif, JoinedDatabasesKeepTheirOwnPlayersAroundDamage) {
    const Record first{.black = "ana"};
    const Record second{.rule = Rule::renju, .black = "ben"};
    const std::string file = write({&first, 1}, Output::rif) +
                             "<database><games><game><move h8</game></games></database>\n" +
                             write({&second, 1}, Output::rif);

    const auto reading = read(file, native_platform());
    EXPECT_THAT(reading->games, testing::ElementsAre(first, second));
    EXPECT_THAT(reading->errors, testing::ElementsAre(testing::Field(&Problem::game, 2)));
}

TEST(Rif, JoinedDatabasesAreReadByAParserThatWantsOneRoot) {
    Platform strict = native_platform();
    strict.parse_xml = [](std::string_view document, const XmlVisitor& visit) {
        const bool has_two = document.find("<?xml") != std::string_view::npos;
        return has_two ? XmlFault{} : parse_with_pugixml(document, visit);
    };
    const Record first{.black = "ana"};
    const Record second{.black = "ben"};

    const auto reading =
        read(write({&first, 1}, Output::rif) + write({&second, 1}, Output::rif), strict);
    EXPECT_THAT(reading->games, testing::ElementsAre(first, second));
    EXPECT_THAT(reading->errors, testing::IsEmpty());
}

TEST(Rif, ADownloadThatBrokeOffKeepsItsWholeGames) {
    const std::string file = rif("<game white='1'><move>a1</move></game>\n<game><move>h8 i");
    EXPECT_THAT(summary(file), testing::StartsWith("a1 | !malformed 5"));
    EXPECT_EQ(read(file, native_platform())->games.at(0).white, "ana <b>");
}

TEST(Rif, ExpandsNoEntityAndLimitsNesting) {
    EXPECT_EQ(summary("<?xml version='1.0'?><!DOCTYPE database [<!ENTITY e 'h8'>]>"
                      "<database><game><move>&e;</move></game></database>"),
              "!not_a_move 1 &e");
    EXPECT_EQ(summary("<database>" + repeated("<a>", limits::nesting) +
                      repeated("</a>", limits::nesting) + "</database>"),
              "!!too_deep 1 2000");
}

TEST(Sav, HasTheRowFirst) {
    EXPECT_EQ(summary("15\n15\n2\n0 1\n14 2\n"), "b15 c1");
    EXPECT_EQ(summary("15\n15\n3\n0 1\n14 2\n"), "!wrong_count 3 3");
    EXPECT_EQ(summary("15\n15\n1\n0 1\n14 2\n"), "!wrong_count 3 1");
}

std::string lib(const std::string& nodes, char version = 3) {
    return "\xFFRenLib\xFF"s + version + std::string(11, '\xFF') + nodes;
}

TEST(RenLib, ReadsTheFirstLinePastCommentsAndLabels) {
    EXPECT_EQ(summary(lib("\0\0\x02\x08"
                          "ab\0\0"
                          "\0\0\xE1\x81\0\x01"
                          "A\0"
                          "\x11\x02\x78\x40\x79\x40"s)),
              "b15 pass a1 h8");
}

TEST(RenLib, TheLastNodeNeedsNoLeafFlagUnlessMoreIsDue) {
    EXPECT_EQ(summary(lib("\x78\0\x79\0"s)), "h8 i8");
    EXPECT_EQ(summary(lib("\x78\x80\x79\0"s)), "!cut_short 0");
    EXPECT_EQ(summary(lib("\x78\x08xy"s)), "!cut_short 0");
}

TEST(RenLib, RefusesWhatItCannotRead) {
    EXPECT_EQ(summary(lib("\x78\0\x79"s)), "!cut_short 0");
    EXPECT_EQ(summary(lib("\x10\x40")), "!off_board 0 move 1");
    EXPECT_EQ(summary(lib("\x78\x40", 4)), "!!newer_version 0 4");
}

TEST(Pos, IsToldFromTextOfTheSameLength) {
    EXPECT_EQ(summary("\x03\x01\xF0\xD2"), "b15 pass a1");
    EXPECT_EQ(summary("\x02\x70\x70"), "!occupied 0 h8");
    EXPECT_EQ(summary("\nh8i9j7k6l5"), "h8 i9 j7 k6 l5");
}

TEST(Limits, AFileIsRefusedPastThem) {
    EXPECT_EQ(summary(std::string(limits::file_bytes + 1, 'x')), "!!too_large 0 128");
    EXPECT_EQ(summary(repeated("(;B[])", limits::games + 1)), "!!too_many_games 0 1000000");
}

TEST(Limits, MarkupIsCountedBeforeItIsParsed) {
    EXPECT_EQ(summary("<database>" + std::string(limits::xml_elements + 1, '<')),
              "!!too_many_elements 0 3000000");
    EXPECT_EQ(summary("<database>" + std::string(limits::xml_attributes + 1, '=')),
              "!!too_many_attributes 0 10000000");
}

TEST(Limits, AnEndlessLineCostsOnlyItsOwnGame) {
    const std::string endless = repeated("h8 ", limits::line_bytes);

    EXPECT_EQ(summary(endless), "!line_too_long 1 64");
    EXPECT_EQ(summary("a1 a2\n" + endless + "\nb1 b2"), "a1 a2 | b1 b2 | !line_too_long 2 64");
    EXPECT_EQ(summary(playok("1. " + repeated("-- ", limits::plies + 1))),
              "!too_many_moves 6 1000");
}

TEST(Limits, TheMovesOfAllGamesAreCounted) {
    const Record longest{.moves = std::vector(limits::plies, Move::pass())};
    Findings findings(Format::sgf);
    for (std::size_t plies = 0; plies <= limits::all_plies; plies += limits::plies) {
        findings.add(longest);
    }

    EXPECT_EQ(std::move(findings).finish().error().cause, Cause::too_many_stones);
}

}  // namespace
}  // namespace sebaris::records
