// Games in their stored form, and searches in it.
#include "sebaris/records/packed.hpp"

#include <random>

#include "sebaris/rules/symmetry.hpp"

#include "reading.hpp"

namespace sebaris::records {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t ample_bytes = 1 << 20;

Packed packed_from(std::string_view file) {
    Packed packed;
    const Reading reading = *read(file, native_platform());
    for (const Record& record : reading.games) {
        EXPECT_TRUE(packed.add(record, ample_bytes));
    }
    return packed;
}

PackedQuery query_after(std::span<const Move> moves, int lines = 15) {
    PackedQuery query{.board = Board(*BoardSize::of(lines)), .listed = 1000};
    for (const Move move : moves) {
        if (const auto point = move.point()) query.board.place(*point, query.mover);
        query.mover = opposite(query.mover);
    }
    return query;
}

PackedQuery query_after(std::string_view moves, int lines = 15) {
    return query_after(*parse_moves(moves), lines);
}

std::vector<std::string> lines_found(const Packed& packed, const PackedQuery& query) {
    std::vector<std::string> lines;
    const auto found = search_packed(packed.lines, query);
    for (const FoundGame& game : found->games) {
        lines.push_back(to_string(game.record.moves, ""));
    }
    return lines;
}

TEST(Packed, KeepsTheLayoutThatBrowsersHaveStored) {
    const Packed packed = packed_from(
        "(;GM[4]RU[renju]RE[W+]PB[Ana]PW[Budi]EV[Cup]RO[3]DT[2020];B[hh](;W[];B[aa])(;W[ih]))"
        "(;GM[4]SZ[20]RU[freestyle]RE[0]AB[ta];W[];B[at])");

    EXPECT_EQ(packed.games, 3U);
    EXPECT_EQ(packed.details, "Ana\tBudi\tCup\t3\t2020\t\t\t\t");
    EXPECT_EQ(packed.lines,
              "\x0F\3\2\0\3\0\0\0\0\0\0\0\x13\0\x77\xFF\x0E"
              "\x0F\3\0\1\2\0\0\0\0\0\0\0\x13\0\x77\x87"
              "\x14\1\3\0\3\0\1\0\x13\0\0\0\4\0\x13\x13\xFF\xFF\0\0"sv);
}

TEST(Packed, ListsAGameAsTheAskerHasItWithItsDetails) {
    const Packed packed =
        packed_from("(;GM[4]PB[Ana];B[aa])(;GM[4]PB[Budi]RE[B+];B[hh];W[hg];B[jf];W[gi])");
    const auto found = search_packed(packed.lines, query_after("j6 h7 h8"));

    ASSERT_EQ(found->games.size(), 1U);
    const FoundGame& game = found->games[0];
    EXPECT_EQ(game.index, 1U);
    EXPECT_EQ(game.ply, 3U);
    EXPECT_EQ(to_string(game.record.moves, " "), "h8 h7 j6 g9");
    EXPECT_EQ(game.record.verdict, Verdict::black);
    EXPECT_EQ(packed.details.substr(game.details_start, game.details_bytes), "Budi\t\t\t\t");
}

TEST(Packed, ListsAPageAndCountsAll) {
    const Packed packed = packed_from("h8a1\nh8a2\na1\nh8a3\nh8a4\n");
    PackedQuery query = query_after("h8");
    query.skipped = 1;
    query.listed = 2;

    EXPECT_THAT(lines_found(packed, query), testing::ElementsAre("h8a2", "h8a3"));
    EXPECT_EQ(search_packed(packed.lines, query)->search.total().games, 4U);
}

TEST(Packed, LeavesOutOnlyGamesThatNameAnotherRule) {
    const Packed packed = packed_from(
        "(;GM[4]RU[renju];B[hh];W[aa])(;GM[4]RU[standard];B[hh];W[ab])(;GM[4];B[hh];W[ac])"
        "(;GM[4]RU[standard];B[aa])");
    PackedQuery query = query_after("h8");
    query.rule = Rule::renju;

    EXPECT_THAT(lines_found(packed, query), testing::ElementsAre("h8a15", "h8a13"));
    EXPECT_EQ(search_packed(packed.lines, query)->under_other_rules, 1U);
}

TEST(Packed, StopsWhenThereIsNoMoreRoom) {
    const Record tree = only_game("(;GM[4];B[hh](;W[aa])(;W[bb])(;W[cc]))");
    EXPECT_TRUE(Packed().add(tree, 52));
    EXPECT_FALSE(Packed().add(tree, 51));
}

TEST(Packed, NoticesLinesThatAreCutOrOfNoBoard) {
    const std::string lines = packed_from("h8i9").lines;
    for (std::size_t length = 1; length < lines.size(); ++length) {
        EXPECT_FALSE(search_packed(lines.substr(0, length), query_after("h8"))) << length;
    }
    EXPECT_FALSE(search_packed('\x17' + lines.substr(1), query_after("h8")));
}

/// The stones and the side to move, the same for all eight orientations.
std::string shape_of(std::span<const Move> moves, int lines) {
    std::vector<std::string> pictures;
    for (const Orientation orientation : orientations) {
        std::string& picture = pictures.emplace_back(static_cast<std::size_t>(lines * lines), '.');
        for (std::size_t ply = 0; ply < moves.size(); ++ply) {
            const Point point = *moves[ply].point();
            const auto [x, y] =
                orientation.of((2 * point.column()) - lines + 1, (2 * point.row()) - lines + 1);
            picture[((x + lines - 1) / 2 * lines) + ((y + lines - 1) / 2)] = "XO"[ply % 2];
        }
    }
    return std::ranges::min(pictures);
}

TEST(Packed, FindsWhatComparingWholeBoardsFinds) {
    std::mt19937 random(7);
    for (const int lines : {15, 20}) {
        const BoardSize size = *BoardSize::of(lines);
        std::vector<Point> middle = Board(size).free_points();
        std::erase_if(middle, [&](Point point) {
            return std::max(std::abs((2 * point.column()) - lines + 1),
                            std::abs((2 * point.row()) - lines + 1)) > 3;
        });

        std::vector<std::vector<Move>> games;
        Packed packed;
        for (int game = 0; game < 300; ++game) {
            std::ranges::shuffle(middle, random);
            games.emplace_back(middle.begin(), middle.begin() + 6);
            packed.add({.size = size, .moves = games.back()}, ample_bytes);
        }

        for (std::size_t ply = 0; ply < 6; ++ply) {
            const auto count_like = [&](std::span<const Move> moves) {
                const std::string shape = shape_of(moves, lines);
                return static_cast<std::size_t>(
                    std::ranges::count(games, shape, [&](const auto& game) {
                        return shape_of(std::span(game).first(moves.size()), lines);
                    }));
            };
            const std::vector<Move> asked(games[ply].begin(), games[ply].begin() + ply);
            const auto found = search_packed(packed.lines, query_after(asked, lines));

            EXPECT_EQ(found->search.total().games, count_like(asked));
            for (const FoundGame& game : found->games) {
                EXPECT_EQ(query_after(std::span(game.record.moves).first(game.ply), lines).board,
                          query_after(asked, lines).board);
            }
        }
    }
}

}  // namespace
}  // namespace sebaris::records
