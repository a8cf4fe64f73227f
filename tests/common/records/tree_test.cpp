// Records that are trees: what SGF and RenLib keep of them, and what the other formats warn of.
#include <random>

#include "reading.hpp"

namespace sebaris::records {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

Point point(std::string_view text) {
    return Point::parse(text).value();
}

std::string lines_of(const Record& game) {
    const Tree tree = tree_of(game);
    std::string lines;
    for (const Tree::Node end : tree.line_ends()) {
        lines += (lines.empty() ? "" : " ") + to_string(tree.line_to(end));
    }
    return lines;
}

Notes notes_after(const Record& game, std::string_view moves) {
    const Tree tree = tree_of(game);
    for (Tree::Node node = Tree::root; node < tree.size(); ++node) {
        if (to_string(tree.line_to(node)) == moves) return tree.notes(node);
    }
    ADD_FAILURE() << "no such line: " << moves;
    return {};
}

std::string losses_in(const Record& game, Output output) {
    std::string causes;
    for (const Problem& loss : losses({&game, 1}, output)) {
        causes += (causes.empty() ? "" : " ") + std::string(name_of(loss.cause));
    }
    return causes;
}

std::string library(const std::string& nodes) {
    return "\xFFRenLib\xFF\3\4"s + std::string(10, '\xFF') + nodes;
}

TEST(SgfTree, HasEveryVariationInOrder) {
    const Record game = only_game("(;GM[4];B[hh](;W[ig](;B[aa])(;B[bb]))(;W[cc]))");
    EXPECT_EQ(lines_of(game), "h8i9a15 h8i9b14 h8c13");
    EXPECT_EQ(to_string(game.moves), "h8i9a15");
    EXPECT_FALSE(only_game("(;GM[4]AP[editor];B[hh](;W[ig]))").tree);
}

TEST(SgfTree, NotesBelongToThePositionAfterTheirNodesMove) {
    const Record game = only_game(
        "(;GM[4]C[Title]PC[Ipoh];C[one\\]\r\n "
        "two]B[hh]LB[ig:A][aa:x:y];TR[aa:ab]MA[oo]HO[1]W[ig])");

    EXPECT_EQ(notes_after(game, ""), (Notes{.comment = "Title", .others = {{"PC", "Ipoh"}}}));
    EXPECT_EQ(
        notes_after(game, "h8"),
        (Notes{.comment = "one]\n two", .labels = {{point("i9"), "A"}, {point("a15"), "x:y"}}}));
    EXPECT_EQ(notes_after(game, "h8i9"), (Notes{.marks = {{point("a15"), Mark::triangle},
                                                          {point("a14"), Mark::triangle},
                                                          {point("o1"), Mark::cross}},
                                                .is_start = true}));
}

TEST(SgfTree, ACommentKeepsNothingThatATerminalWouldObey) {
    EXPECT_EQ(notes_after(only_game("(;GM[4];B[hh]C[a\x1B[2J\\]b])"), "h8").comment, "a [2J]b");
}

TEST(Notes, JoinedCommentsLeaveNoBlankLinesAtTheirEnd) {
    Notes notes{.comment = "a"};
    notes.add({.comment = "b\n\n\n\na"});
    EXPECT_EQ(notes.comment, "a\n\nb");
}

TEST(SgfTree, ABadVariationIsCutAndCostsNoOther) {
    const std::string file = "(;GM[4];B[hh](;W[ig])\n(;W[aa];B[hh];W[bb](;B[cc]))(;W[dd]))";
    EXPECT_EQ(summary(file), "h8 i9 | ?variation_cut 2 B[hh]");
    EXPECT_EQ(lines_of(only_game(file)), "h8i9 h8a15 h8d12");
}

TEST(SgfTree, ASideThatMovesTwiceInAVariationHasBeenPassedTo) {
    EXPECT_EQ(lines_of(only_game("(;GM[4];B[hh](;W[ig])(;B[ii]))")), "h8i9 h8passi7");
}

TEST(SgfTree, EachProblemOfACollectionHasItsOwnSetUp) {
    const Record game =
        only_game("(;GM[4]C[Two](;AB[aa]C[first](;W[bb])(;W[cc]))(;AW[dd]C[second];B[ee]))");

    EXPECT_EQ(lines_of(game), "a15b14 a15c13 passd12e11");
    EXPECT_EQ(game.setup_plies, 1U);
    EXPECT_EQ(notes_after(game, "a15").comment, "first");
    EXPECT_EQ(notes_after(game, "passd12").comment, "second");
    EXPECT_EQ(only_game(write({&game, 1}, Output::sgf)), game);
}

TEST(SgfTree, AnEndlessCommentIsCutWithAWarning) {
    const std::string file = "(;GM[4];B[hh]C[" + std::string(limits::comment_bytes + 1, 'x') + "])";
    EXPECT_EQ(summary(file), "h8 | ?comment_cut 1 64");
    EXPECT_EQ(notes_after(only_game(file), "h8").comment.size(), limits::comment_bytes);
}

TEST(RenLibTree, HasEveryLineCommentAndBoardText) {
    const Record game =
        only_game(library("\x78\x1C"
                          "Title\bone\r\ntwo\0\0"
                          "\x69\x81\0\x01"
                          "A\0"
                          "\x5A\x40\x68\x80\x58\xC0\x88\x40\x01\x43\0\x01"
                          "B\0"s));

    EXPECT_EQ(lines_of(game), "h8i9j10 h8h9h10 h8h9h7");
    EXPECT_EQ(notes_after(game, "h8"), (Notes{.comment = "Title\none\ntwo",
                                              .labels = {{point("i9"), "A"}, {point("a15"), "B"}},
                                              .marks = {{point("h8"), Mark::triangle}},
                                              .is_start = true}));
}

TEST(RenLibTree, DamageAfterTheMainLineCostsOnlyWhatIsDamaged) {
    EXPECT_EQ(summary(library("\x78\0\x69\xC0\x68"s)), "h8 i9 | ?ends_early 0");

    const std::string file = library("\x78\0\x69\xC0\x78\x80\x01\x40\x68\x40"s);
    EXPECT_EQ(summary(file), "h8 i9 | ?variation_cut 0 h8");
    EXPECT_EQ(lines_of(only_game(file)), "h8i9 h8h9");
}

TEST(RenLibTree, TextInAnotherEncodingIsNamedAsSuch) {
    const std::string file = library("\x78\x48\xBA\xDA\xCA\xA4\0\0"s);
    EXPECT_EQ(summary(file), "h8 | ?not_decoded 0 utf-8");
    EXPECT_EQ(notes_after(only_game(file, "gbk"), "h8").comment, "黑胜");
    EXPECT_EQ(read(file, native_platform(), "klingon").error().cause, Cause::unknown_encoding);
}

TEST(RenLibTree, GamesAreWrittenAsOneLibrary) {
    const auto games = read("h8i9j10\nh8h9\nh8i9i7\n", native_platform())->games;
    EXPECT_EQ(lines_of(only_game(write(games, Output::renlib))), "h8i9j10 h8i9i7 h8h9");
}

TEST(Losses, EachFormatSaysWhatItLeavesOut) {
    const Record game = only_game("(;GM[4]EV[Cup]AB[aa](;W[ig]C[黑]SQ[bb])(;W[cc]))");
    const std::string tree = "variations_left_out notes_left_out setup_as_moves";

    EXPECT_EQ(losses_in(game, Output::sgf), "");
    EXPECT_EQ(losses_in(game, Output::moves), tree);
    EXPECT_EQ(losses_in(game, Output::rif), tree);
    EXPECT_EQ(losses_in(game, Output::psq), tree + " details_left_out");
    EXPECT_EQ(losses_in(game, Output::renlib),
              "marks_left_out setup_as_moves details_left_out written_as_utf8");
    EXPECT_EQ(losses_in(only_game("(;GM[4]SZ[19];B[aa])"), Output::renlib), "size_left_out");
}

TEST(Json, HasATreeAsAListOfNodes) {
    const auto reading =
        read("(;GM[4];B[hh]C[a\n\"b\"](;W[ig]LB[aa:1]CR[ig])(;W[cc]))", native_platform());

    EXPECT_THAT(
        to_json(*reading),
        HasSubstr(R"("moves":["h8","i9"],"lines":2,"nodes":[{"parent":null,"move":null},)"
                  R"({"parent":0,"move":"h8","comment":"a\n\"b\""},)"
                  R"({"parent":1,"move":"i9","labels":{"a15":"1"},"marks":{"i9":"circle"}},)"
                  R"({"parent":1,"move":"c13"}]})"));
    EXPECT_THAT(to_json(*reading, Detail::main_lines), HasSubstr(R"("lines":2})"));
}

/// Makes trees with all that a format can hold.
class TreeMaker {
public:
    TreeMaker(unsigned seed, Output output) : random_(seed), is_sgf_(output == Output::sgf) {}

    Record record() {
        Record record{.size = *BoardSize::of(is_sgf_ ? 5 + below(18) : 15)};
        points_ = Board(record.size).free_points();

        Tree tree;
        std::vector<Tree::Node> nodes{Tree::root};
        if (is_sgf_ && below(3) == 0) nodes = {set_up(tree)};
        if (is_sgf_ && below(8) == 0) nodes = {Tree::root, nodes.back()};

        for (int left = below(80); left > 0; --left) {
            const Tree::Node parent = below(3) > 0 ? nodes.back() : any_of(nodes);
            const Move move = below(20) == 0 ? Move::pass() : any_of(points_);
            const bool is_taken =
                !move.is_pass() && std::ranges::count(tree.line_to(parent), move) > 0;
            if (!is_taken && !tree.child(parent, move)) nodes.push_back(tree.add(parent, move));
        }
        for (const Tree::Node node : nodes) {
            if (below(3) == 0) tree.set_notes(node, notes(tree.move(node)));
        }

        set_tree(record, std::move(tree));
        return record;
    }

private:
    int below(std::size_t bound) { return static_cast<int>(random_() % bound); }

    template <typename Items>
    Items::value_type any_of(const Items& items) {
        return items[below(items.size())];
    }

    Tree::Node set_up(Tree& tree) {
        Tree::Node node = Tree::root;
        for (int stone = below(9); stone >= 0; --stone) {
            node = tree.add(node, points_[stone], true);
        }
        return node;
    }

    std::string text(std::string_view between) {
        static constexpr auto words = std::to_array<std::string_view>(
            {"]", "\\", ":", "(;B[aa])", "CA[big5]", "\"", "活三", "é", "a", "<b>", ";"});
        std::string made(any_of(words));
        for (int left = below(4); left > 0; --left) {
            made += std::string(below(2) == 0 ? between : "") + std::string(any_of(words));
        }
        return made;
    }

    Notes notes(Move move) {
        Notes made{.is_start = below(8) == 0};
        if (below(2) == 0) made.comment = text(below(2) == 0 ? "\n" : "\n\n  ");
        for (int left = below(3); left > 0; --left) {
            made.labels[below(2) == 0 ? points_.front() : any_of(points_)] = text(" ");
        }

        if (is_sgf_) {
            made.marks[any_of(points_)] = any_of(values_of<Mark>());
            if (below(3) == 0) made.others.emplace_back("GC", text("\n"));
        } else if (const auto point = move.point(); point && below(2) == 0) {
            made.marks[*point] = Mark::triangle;
        }
        return made;
    }

    std::mt19937 random_;
    bool is_sgf_;
    std::vector<Point> points_;
};

TEST(RoundTrip, OfATreeLosesNothing) {
    for (const Output output : {Output::sgf, Output::renlib}) {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Record game = TreeMaker(seed, output).record();
            const std::string file = write({&game, 1}, output);

            ASSERT_EQ(only_game(file), game) << name_of(output) << ", seed " << seed << '\n'
                                             << file;
            ASSERT_THAT(read(file, native_platform())->warnings, testing::IsEmpty());
        }
    }
}

TEST(RoundTrip, RifKeepsWhatRenjuNetSaysOfAGameUnderAnyRule) {
    const Record game = only_game(R"(<database>
        <rules><rule id="1" name="Yamaguchi" category="1"/></rules>
        <players><player id="1" name="Ana Mei" surname="Lim"/></players>
        <games><game round="F2" rule="1" black="1" opening="17" alt="g9,j9" swap="R">
        <move>h8 h9 i9 g7 i7</move></game></games></database>)");
    const std::string file = write({&game, 1}, Output::rif);

    EXPECT_EQ(only_game(file), game);
    EXPECT_THAT(file, HasSubstr(R"(name="Yamaguchi" category="1")"));
    EXPECT_THAT(file, HasSubstr(R"(name="Ana Mei" surname="Lim")"));
    EXPECT_THAT(file, HasSubstr(R"(round="F2")"));
    EXPECT_THAT(file, HasSubstr(R"(opening="17" alt="g9,j9" swap="R")"));

    EXPECT_THAT(write({&game, 1}, Output::sgf), HasSubstr("RU[Yamaguchi]PB[Ana Mei Lim]RO[F2]"));
    EXPECT_EQ(losses_in(game, Output::sgf), "details_left_out");
}

}  // namespace
}  // namespace sebaris::records
