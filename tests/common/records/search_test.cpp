// Finding the games that reached a position.
#include "sebaris/records/search.hpp"

#include "reading.hpp"

namespace sebaris::records {
namespace {

/// `2: i7 1 1-0-0`: the games, and then each reply with its games, wins for each side and draws.
std::string found(std::string_view file, std::string_view moves, int lines = 15) {
    const Game game =
        *Game::replay({Rule::renju, Opening::free, *BoardSize::of(lines)}, *parse_moves(moves));
    PositionSearch search(game.board(), game.next_stone());
    const Reading reading = *read(file, native_platform());
    for (const Record& record : reading.games) {
        search.visit(record);
    }

    std::string text = std::to_string(search.total().games) + ':';
    for (const Reply& reply : search.replies()) {
        text += ' ' + to_string(reply.at) + ' ' + std::to_string(reply.games) + ' ' +
                std::to_string(reply.black) + '-' + std::to_string(reply.white) + '-' +
                std::to_string(reply.draws);
    }
    return text;
}

TEST(PositionSearch, FindsAnyOrderOfMovesAndCountsResults) {
    const std::string file =
        "(;GM[4]RE[B+];B[hh];W[hg];B[jf];W[aa])(;GM[4]RE[0];B[jf];W[hg];B[hh];W[aa])"
        "(;GM[4]RE[W+];B[hh];W[hg];B[jf];W[bb])(;GM[4];B[hh];W[jf];B[hg];W[cc])";
    EXPECT_EQ(found(file, "h8 h9 j10"), "3: a15 2 1-0-1 b14 1 0-1-0");
}

TEST(PositionSearch, GivesRepliesInTheAskersOrientation) {
    EXPECT_EQ(found("h8h9j10g7", "h8 h9 j10"), "1: g7 1 0-0-0");
    EXPECT_EQ(found("h8h9j10g7", "h8 h7 j6"), "1: g9 1 0-0-0");
    EXPECT_EQ(found("h8h9j10g6", "h8 g8 f10"), "1: j7 1 0-0-0");
    EXPECT_EQ(found("(;GM[4]SZ[20];B[ab];W[cd])", "t2", 20), "1: r4 1 0-0-0");
}

TEST(PositionSearch, RepliesThatAreAlikeAreOne) {
    EXPECT_EQ(found("h8i9\nh8g7\nh8h9\n", "h8"), "3: i9 2 0-0-0 h9 1 0-0-0");
}

TEST(PositionSearch, AGameThatEndsThereHasNoReply) {
    EXPECT_EQ(found("h8i9\nh8\n", "h8 i9"), "1:");
    EXPECT_EQ(found("h8i9\nh8\n", ""), "2: h8 2 0-0-0");
}

TEST(PositionSearch, MindsWhoseTurnItIsAndTheBoard) {
    EXPECT_EQ(found("h8passi9", "h8"), "1: pass 1 0-0-0");
    EXPECT_EQ(found("h8passi9\nh8h9", "h8 pass"), "1: i9 1 0-0-0");
    EXPECT_EQ(found("(;GM[4]SZ[19];B[hl])", "h8"), "0:");
}

TEST(PositionSearch, CountsEachLineOfATree) {
    EXPECT_EQ(found("(;GM[4]RE[B+];B[hh](;W[ig])(;W[hg](;B[hf])(;B[hi])))", "h8"),
              "3: h9 2 0-0-0 i9 1 1-0-0");
}

}  // namespace
}  // namespace sebaris::records
