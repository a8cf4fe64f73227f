#include "sebaris/records/editor.hpp"

#include <random>

#include "sebaris/records/outline.hpp"
#include "sebaris/records/transpositions.hpp"

#include "reading.hpp"

namespace sebaris::records {
namespace {

using testing::ElementsAre;

Path path_of(std::string_view moves, std::size_t set_up = 0) {
    return {.moves = *parse_moves(moves), .set_up = set_up};
}

Point point_named(std::string_view name) {
    return *Point::parse(name);
}

Editor editor_with(std::initializer_list<std::string_view> lines) {
    const Record empty;
    Editor editor = *Editor::open({&empty, 1});
    for (const std::string_view line : lines) {
        EXPECT_TRUE(editor.add(path_of(line)));
    }
    editor.take_journal();
    return editor;
}

Editor editor_of_file(std::string_view bytes) {
    return *Editor::open(read(bytes, native_platform())->games);
}

std::vector<std::string> lines_held(const Editor& editor) {
    std::vector<std::string> lines;
    for (const Tree::Node end : editor.tree().line_ends()) {
        lines.push_back(to_string(editor.tree().line_to(end), " "));
    }
    return lines;
}

const Notes& notes_held(const Editor& editor, std::string_view moves) {
    return editor.tree().notes(*node_at(editor.tree(), path_of(moves)));
}

void replay_in(Editor& editor, const std::vector<std::string>& journal) {
    for (const std::string& text : journal) {
        const auto edit = read_edit(text, native_platform());
        ASSERT_TRUE(edit) << text;
        editor.replay(*edit);
    }
}

TEST(Editor, UndoCannotTakeAnothersLinesAway) {
    Editor mine = editor_with({"h8 i9"});
    Editor theirs = editor_with({"h8 i9"});
    ASSERT_TRUE(theirs.add(path_of("h8 i9 j10")));

    mine.replay(*read_edit(theirs.take_journal().at(0), native_platform()));
    EXPECT_FALSE(mine.undo());
    EXPECT_THAT(lines_held(mine), ElementsAre("h8 i9 j10"));
}

TEST(Editor, RefusesAMergeThatWouldCutAComment) {
    Editor mine = editor_with({"h8"});
    Editor theirs = editor_with({"h8"});
    ASSERT_TRUE(mine.set_comment(path_of("h8"), std::string(40'000, 'a')));
    ASSERT_TRUE(theirs.set_comment(path_of("h8"), std::string(40'000, 'b')));

    const Record other = theirs.record();
    EXPECT_EQ(mine.merge({&other, 1}).error(), EditFault::study_too_large);
}

TEST(Editor, AChangeOfRuleOutlastsTheFilesOwnNameForIt) {
    Editor editor = editor_of_file("(;GM[4]RU[Renju RIF];B[hh])");
    ASSERT_TRUE(editor.set_up({}, path_of("h8"), Rule::standard));

    const Record game = editor.record();
    EXPECT_EQ(editor_of_file(write({&game, 1}, Output::sgf)).rule(), Rule::standard);
}

TEST(Editor, UndoBringsARemovedBranchBackInItsPlaceWithItsNotes) {
    Editor editor = editor_with({"h8 h9", "h8 i9 j10", "h8 i9 g7", "h8 a1"});
    ASSERT_TRUE(editor.set_comment(path_of("h8 i9 g7"), "quiet"));
    const Tree before = editor.tree();

    editor.remove(path_of("h8 i9"));
    EXPECT_THAT(lines_held(editor), ElementsAre("h8 h9", "h8 a1"));
    EXPECT_TRUE(editor.tree().all_notes().empty());

    EXPECT_EQ(editor.undo(), path_of("h8 i9"));
    EXPECT_TRUE(editor.tree() == before);
    editor.redo();
    EXPECT_THAT(lines_held(editor), ElementsAre("h8 h9", "h8 a1"));
}

TEST(Editor, PromotesOnePlaceOrToTheMainLine) {
    Editor editor = editor_with({"h8 h9", "h8 a1", "h8 i9 j10", "h8 i9 g7 f6"});
    editor.promote(path_of("h8 i9 j10"));
    EXPECT_THAT(lines_held(editor), ElementsAre("h8 h9", "h8 i9 j10", "h8 i9 g7 f6", "h8 a1"));

    editor.make_main_line(path_of("h8 i9 g7 f6"));
    EXPECT_THAT(lines_held(editor), ElementsAre("h8 i9 g7 f6", "h8 i9 j10", "h8 h9", "h8 a1"));
    EXPECT_EQ(editor.record().moves, path_of("h8 i9 g7 f6").moves);
}

TEST(Editor, FollowingTheTreeIsNoEditAndKeepsRedo) {
    Editor editor = editor_with({"h8 h9", "h8 i9"});
    editor.undo();
    editor.take_journal();

    ASSERT_TRUE(editor.add(path_of("h8 h9")));
    editor.promote(path_of("h8 h9"));
    EXPECT_TRUE(editor.take_journal().empty());
    EXPECT_TRUE(editor.can_redo());

    ASSERT_TRUE(editor.add(path_of("h8 a1")));
    EXPECT_FALSE(editor.can_redo());
}

TEST(Editor, TypingOneCommentIsOneStep) {
    Editor editor = editor_with({"h8"});
    for (const auto* typed : {"G", "Go", "Good ", "Good \r\n]\\"}) {
        ASSERT_TRUE(editor.set_comment(path_of("h8"), typed));
    }
    editor.undo();
    EXPECT_EQ(notes_held(editor, "h8").comment, "");
    editor.redo();
    EXPECT_EQ(notes_held(editor, "h8").comment, "Good \n]\\");
}

TEST(Editor, KeepsAProofAsOneStepBesideWhatWasWritten) {
    Editor editor = editor_with({"h8 h9"});
    ASSERT_TRUE(editor.set_comment(path_of("h8 h9"), "Mine"));
    const Tree before = editor.tree();

    const std::vector proof{path_of("h9 a1 a2").moves, path_of("h9 b1 b2").moves};
    ASSERT_TRUE(editor.add(path_of("h8"), proof, "Wins"));
    EXPECT_THAT(lines_held(editor), ElementsAre("h8 h9 a1 a2", "h8 h9 b1 b2"));
    EXPECT_EQ(notes_held(editor, "h8 h9").comment, "Mine\n\nWins");

    editor.undo();
    EXPECT_TRUE(editor.tree() == before);
}

TEST(Editor, RefusesWhatNoFileCouldHold) {
    Editor editor = editor_with({"h8"});
    EXPECT_EQ(editor.add(path_of("h8 h8")).error(), EditFault::bad_position);
    EXPECT_EQ(editor.add(path_of("h8 p16")).error(), EditFault::bad_position);
    EXPECT_EQ(editor.set_label({}, point_named("p16"), "A").error(), EditFault::bad_position);
    EXPECT_EQ(editor.add(path_of(repeated("pass ", limits::plies + 1))).error(),
              EditFault::line_too_long);

    const Record larger{.size = *BoardSize::of(20)};
    EXPECT_EQ(editor.merge({&larger, 1}).error(), EditFault::other_board_size);
    EXPECT_THAT(lines_held(editor), ElementsAre("h8"));
}

TEST(Editor, JoinsVariationsThatBeginWithTheSameMove) {
    const Editor editor = editor_of_file("(;GM[4];B[hh](;W[ii]C[a];B[aa])(;W[ii]C[b];B[bb]))");
    EXPECT_THAT(lines_held(editor), ElementsAre("h8 i7 a15", "h8 i7 b14"));
    EXPECT_EQ(notes_held(editor, "h8 i7").comment, "a\n\nb");
}

TEST(Editor, MergingKeepsBothVersionsAndNothingTwice) {
    Editor editor = editor_of_file("(;GM[4]GN[x]AB[aa]C[both\n\nours];W[hh]LB[bb:A])");
    const Record theirs = only_game("(;GM[4]GN[x]AB[aa]C[both\n\ntheirs];W[ii]TR[aa])");
    ASSERT_TRUE(editor.merge({&theirs, 1}));
    ASSERT_TRUE(editor.merge({&theirs, 1}));

    const Record merged =
        only_game("(;GM[4]GN[x]AB[aa]C[both\n\nours\n\ntheirs](;W[hh]LB[bb:A])(;W[ii]TR[aa]))");
    EXPECT_EQ(editor.record(), merged);
}

TEST(Editor, CopiesThatWereEditedApartKeepWhatEachWrote) {
    Editor ours = editor_with({"h8 h9 i9"});
    Editor theirs = editor_with({"h8 h9 i9"});
    ASSERT_TRUE(ours.set_comment(path_of("h8"), "ours"));
    ASSERT_TRUE(ours.set_label(path_of("h8"), point_named("a1"), "A"));
    ours.remove(path_of("h8 h9"));
    ASSERT_TRUE(theirs.set_comment(path_of("h8"), "theirs"));
    ASSERT_TRUE(theirs.set_label(path_of("h8"), point_named("b1"), "B"));
    ASSERT_TRUE(theirs.set_comment(path_of("h8 h9"), "kept"));

    replay_in(ours, theirs.take_journal());
    EXPECT_THAT(lines_held(ours), ElementsAre("h8 h9"));
    EXPECT_EQ(notes_held(ours, "h8").comment, "ours\n\ntheirs");
    EXPECT_EQ(notes_held(ours, "h8").labels.size(), 2);
    EXPECT_EQ(notes_held(ours, "h8 h9").comment, "kept");
}

TEST(Editor, ReadsTheEditsThatBrowsersHaveStored) {
    Editor editor = editor_with({});
    replay_in(editor, {"graft 1 (;GM[4];B[hh](;W[aa])(;W[bb])(;W[cc]))", "rule 0 (;GM[4]RU[Renju])",
                       "remove 0 (;GM[4];B[hh];W[aa])", "rank 0 (;GM[4];B[hh];W[cc])",
                       "annotate 0 (;GM[4];B[hh])(;GM[4];B[hh]C[new])"});
    EXPECT_EQ(editor.record(), only_game("(;GM[4]RU[Renju];B[hh]C[new](;W[cc])(;W[bb]))"));
    EXPECT_FALSE(read_edit("shuffle 0 (;GM[4])", native_platform()));
    EXPECT_FALSE(read_edit("graft 0 (;GM[4];B[", native_platform()));
}

void edit_at_random(Editor& editor, std::mt19937& random) {
    const auto pick = [&](const auto& items) { return items[random() % items.size()]; };
    const Path line = path_to(editor.tree(), pick(editor.tree().line_ends()));
    Path path = line.up_to(random() % (line.moves.size() + 2));
    const Point point = *Point::at(static_cast<int>(random() % 3), static_cast<int>(random() % 3));
    const std::string text = pick(std::vector<std::string>{"", "a", "a]\\:b", "一\n\n二", "(;B["});
    const std::vector set_ups{path_of("pass", 1), path_of("h8 pass i9 pass", 4), path_of("h8", 1)};

    switch (random() % 14) {
        case 0: return editor.remove(path);
        case 1: return editor.promote(path);
        case 2: return editor.make_main_line(path);
        case 3: return (void)editor.set_comment(path, text);
        case 4: return (void)editor.set_label(path, point, text);
        case 5: return (void)editor.toggle_mark(path, point, pick(values_of<Mark>()));
        case 6: return (void)editor.set_up(path, pick(set_ups), pick(values_of<Rule>()));
        case 7: return (void)editor.undo();
        case 8: return (void)editor.redo();
        case 9: path.moves.push_back(Move::pass()); break;
        default: path.moves.emplace_back(point);
    }
    (void)editor.add(path);
}

TEST(Editor, TheJournalAndTheFileRepeatAnyEditsAndUndoTakesThemAllBack) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        Editor editor = editor_with({});
        Editor copy = editor_with({});
        for (int step = 0; step < 150; ++step) {
            edit_at_random(editor, random);
            replay_in(copy, editor.take_journal());
            ASSERT_TRUE(copy.tree() == editor.tree() && copy.rule() == editor.rule()) << step;
        }

        const Record last = editor.record();
        ASSERT_TRUE(editor_of_file(write({&last, 1}, Output::sgf)).tree() == editor.tree());

        int steps = 0;
        while (editor.undo()) {
            ++steps;
        }
        ASSERT_EQ(editor.record(), Record());
        for (; steps > 0; --steps) {
            editor.redo();
        }
        ASSERT_TRUE(editor.tree() == tree_of(last));
    }
}

Transposed transposed_at(const Editor& editor, std::string_view moves) {
    return transposed_to(editor.tree(), *node_at(editor.tree(), path_of(moves)), editor.size());
}

TEST(Transpositions, TurnTheMovesAndNotesOfAnotherOrientationAndOrder) {
    Editor editor = editor_with({"h8 h9 j10 k11", "h8 h9 j10 a2", "f6 h7 h8", "f6 h7 h8 o14"});
    ASSERT_TRUE(editor.set_comment(path_of("h8 h9 j10"), "sure win"));
    ASSERT_TRUE(editor.set_label(path_of("h8 h9 j10"), point_named("k11"), "A"));

    const Transposed found = transposed_at(editor, "f6 h7 h8");
    EXPECT_EQ(found.node, node_at(editor.tree(), path_of("h8 h9 j10")));
    EXPECT_THAT(found.next, ElementsAre(point_named("e5")));
    EXPECT_EQ(found.notes, (Notes{.comment = "sure win", .labels = {{point_named("e5"), "A"}}}));
}

TEST(Transpositions, NeedTheSameColoursAndTheSameSideToMove) {
    const Editor editor = editor_with({"h8 h9 a1", "h9 h8", "h8 h7 pass"});
    EXPECT_FALSE(transposed_at(editor, "h9 h8").node);
    EXPECT_FALSE(transposed_at(editor, "h8 h7 pass").node);
    EXPECT_THAT(transposed_at(editor, "h8 h7").next, ElementsAre(point_named("a15")));
}

/// Each row as its indent, its moves, and `…` for a preview or `+N` for what is folded.
std::vector<std::string> outline_at(const Editor& editor, std::string_view moves) {
    const Tree& tree = editor.tree();
    const Tree::Node here = *node_at(tree, path_of(moves));
    std::vector<std::string> rows;
    for (const OutlineRow& row : outline_of(tree, here, tree.end_of_line(here))) {
        std::string text(row.depth, '>');
        for (const Tree::Node node : row.nodes) {
            text += to_string(tree.move(node));
        }
        if (row.kind == OutlineRow::Kind::preview) text += "…";
        if (row.kind == OutlineRow::Kind::folded) text += '+' + std::to_string(row.left_out);
        rows.push_back(text);
    }
    return rows;
}

TEST(Outline, ShowsASmallTreeWhole) {
    const Editor editor = editor_with({"h8 h9 a1", "h8 i9 b1 b2", "h8 i9 c1"});
    EXPECT_THAT(outline_at(editor, ""), ElementsAre("h8h9", ">i9b1", ">>c1", ">b2", "a1"));
}

TEST(Outline, OpensALargeTreeOnlyAlongTheLine) {
    const std::string long_line = "h8 a1 " + repeated("pass ", whole_outline_moves);
    const Editor editor =
        editor_with({"h8 h9 i9 j9", long_line, "h8 a2", "h8 a3", "h8 a4 b4 c4", "h8 a4 b5"});
    const std::string first = ">a1passpasspasspass…";

    EXPECT_THAT(outline_at(editor, "h8"),
                ElementsAre("h8h9", first, ">a2…", ">a3…", ">a4b4c4…", "i9j9"));
    EXPECT_THAT(outline_at(editor, "h8 a4 b4"),
                ElementsAre("h8h9", first, ">a2…", ">a4b4", ">>b5…", ">c4", ">h8+1", "i9j9…"));
}

}  // namespace
}  // namespace sebaris::records
