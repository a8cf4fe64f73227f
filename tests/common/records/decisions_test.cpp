// What files keep of Renju's openings: the swaps, the count and the proposed fifth stones.
#include "reading.hpp"

namespace sebaris::records {
namespace {

using testing::HasSubstr;

Record opened(Opening opening, std::string_view moves, std::string_view decisions) {
    return record_of(
        *Game::restore({Rule::renju, opening}, *parse_moves(moves), *parse_decisions(decisions)));
}

std::string written(const Record& game, Output output) {
    return write(std::span(&game, 1), output);
}

std::string decisions_in_rif(const std::string& rule, const std::string& attributes,
                             const std::string& moves) {
    const std::string rules =
        R"(<rules><rule id="1" category="1" name=")" + rule + R"("/></rules>)";
    const std::string game =
        R"(<game rule="1" )" + attributes + "><move>" + moves + "</move></game>";
    const Record record =
        only_game("<database>" + rules + "<games>" + game + "</games></database>");

    EXPECT_EQ(record.moves, *parse_moves(moves));
    return std::string(name_of(record.opening)) + ' ' + to_string(record.decisions);
}

TEST(Decisions, ComeBackFromSgfAndRif) {
    const std::string ten = "a1a2a3a4a5a6a7b1b2g8";
    for (const Record& game : {
             opened(Opening::taraguchi10, "h8 h9 i8 g8 g9 f7", "black,black,white,white,white"),
             opened(Opening::taraguchi10, "h8 h9 h7 h6 a3 f7", "white,white,black," + ten),
             opened(Opening::taraguchi10, "h8 h9 h7 h6", "white,white,black," + ten),
             opened(Opening::soosyrv8, "h8 i9 i7 a1 g9 f7", "black,white,3,g7g9j8"),
             opened(Opening::soosyrv8, "h8 i9 i7 a1 g9", "white,black,1,g9"),
             opened(Opening::soosyrv8, "h8 i9 i7", "black"),
         }) {
        EXPECT_EQ(only_game(written(game, Output::sgf)), game);
        EXPECT_EQ(only_game(written(game, Output::rif)), game);
        EXPECT_EQ(only_game(written(game, Output::psq)).opening, game.opening);
    }
}

TEST(Decisions, AreWrittenAsRenjuNetWritesThem) {
    const Record direct =
        opened(Opening::taraguchi10, "h8 h9 i8 g8 g9", "black,black,white,white,white");
    EXPECT_THAT(written(direct, Output::rif), HasSubstr(R"(opening="19" alt="" swap="R--R-")"));

    const Record indirect = opened(Opening::soosyrv8, "h8 i9 i7 a1 g9", "white,white,3,g7g9j8");
    EXPECT_THAT(written(indirect, Output::rif), HasSubstr(R"(opening="7" alt="g7,j8" swap="-R")"));
    EXPECT_THAT(
        to_json(Reading{.games = {indirect}}),
        HasSubstr(R"("choices":["white","white"],"declared":3,"proposed":["g7","g9","j8"])"));
}

TEST(Decisions, AreReadWithOrWithoutThePickAmongTheAlternatives) {
    for (const std::string alt : {"j8,g7", "G7 G9 J8"}) {
        EXPECT_EQ(decisions_in_rif("Soosyrv 8", R"(swap="r-" alt=")" + alt + '"', "h8 i9 i7 a1 g9"),
                  "soosyrv8 black,black,3,g7g9j8");
    }
}

TEST(Decisions, ThatTheMovesDoNotBearOutAreLeftOutAndTheGameIsKept) {
    const std::string moves = "h8 h9 i8 g8 g9 f7";
    EXPECT_EQ(decisions_in_rif("Taraguchi-10", R"(swap="R--R-" alt="51")", moves),
              "taraguchi10 black,black,white,white,white");
    EXPECT_EQ(decisions_in_rif("Taraguchi-10", R"(swap="R-")", moves), "taraguchi10 ");
    EXPECT_EQ(decisions_in_rif("Taraguchi-10", R"(swap="-----")", "a1 a2"), "taraguchi10 ");
    EXPECT_EQ(decisions_in_rif("Soosyrv-5", R"(swap="R-" alt="a1")", moves), "free ");

    EXPECT_EQ(only_game("(;GM[4]RU[Soosyrv-8]OD[white,9];B[hh];W[hg];B[ih])").decisions.size(), 0U);
}

}  // namespace
}  // namespace sebaris::records
