#include "editor_view.hpp"

#include <algorithm>

#include "sebaris/records/outline.hpp"
#include "sebaris/records/transpositions.hpp"

#include "json.hpp"

namespace sebaris::wasm {
namespace {

using records::Tree;

/// The outline has the beginning of each comment.
constexpr std::size_t gist_bytes = 120;

std::string gist_of(const std::string& comment) {
    if (comment.size() <= gist_bytes) return comment;

    std::size_t end = gist_bytes;
    while ((static_cast<unsigned char>(comment[end]) & 0xC0U) == 0x80U) {
        --end;
    }
    return comment.substr(0, end) + "…";
}

std::string notes_json(const records::Notes& notes) {
    const auto label = [](const auto& each) {
        return object({{"at", json_of(Move(each.first))}, {"text", in_quotes(each.second)}});
    };
    const auto mark = [](const auto& each) {
        return object({{"at", json_of(Move(each.first))}, {"shape", json_of(each.second)}});
    };
    return object({{"comment", in_quotes(notes.comment)},
                   {"labels", array_of(notes.labels, label)},
                   {"marks", array_of(notes.marks, mark)}});
}

std::string row_json(const Tree& tree, const records::OutlineRow& row) {
    const auto item = [&](Tree::Node node) {
        return object({{"node", std::to_string(node)},
                       {"move", tree.is_set_up(node) ? "null" : json_of(tree.move(node))},
                       {"gist", in_quotes(gist_of(tree.notes(node).comment))}});
    };
    const records::Path first = path_to(tree, row.nodes.front());
    return object({{"kind", json_of(row.kind)},
                   {"depth", std::to_string(row.depth)},
                   {"ply", std::to_string(first.moves.size())},
                   {"setUp", std::to_string(first.set_up)},
                   {"items", array_of(row.nodes, item)},
                   {"leftOut", std::to_string(row.left_out)}});
}

std::vector<Move> moves_after(const Tree& tree, Tree::Node node) {
    std::vector<Move> moves;
    for (const Tree::Node sequel : sequels_of(tree, node)) {
        if (!tree.is_set_up(sequel)) moves.push_back(tree.move(sequel));
    }
    return moves;
}

/// A set-up does not go on from the empty board as a move does.
Tree::Node end_of_moves(const Tree& tree, Tree::Node node) {
    const std::vector<Move> next = moves_after(tree, node);
    return next.empty() ? node : tree.end_of_line(*tree.child(node, next.front()));
}

/// The plies on the way to `end`, which is at `ply`, after which the tree has several moves.
std::vector<int> forks_before(const Tree& tree, Tree::Node end, std::size_t ply) {
    std::vector<int> forks;
    for (; end != Tree::root && !tree.is_set_up(end); end = tree.parent(end)) {
        --ply;
        if (moves_after(tree, tree.parent(end)).size() > 1) forks.push_back(static_cast<int>(ply));
    }
    std::ranges::reverse(forks);
    return forks;
}

bool is_on_main_line(const Tree& tree, Tree::Node node) {
    while (node != Tree::root && tree.rank(node) == 0) {
        node = tree.parent(node);
    }
    return node == Tree::root;
}

std::string transposed_json(const records::Transposed& transposed) {
    if (!transposed.node) return "null";
    return object({{"node", std::to_string(*transposed.node)},
                   {"next", json_of(transposed.next)},
                   {"notes", notes_json(transposed.notes)}});
}

}  // namespace

std::string cursor_json(const records::Path& path) {
    return object({{"moves", json_of(path.moves)},
                   {"setUp", std::to_string(path.set_up)},
                   {"ply", std::to_string(path.moves.size())}});
}

std::string view_json(const records::Editor& editor, const records::Path& line, std::size_t ply) {
    const Tree& tree = editor.tree();
    const Tree::Node end = end_of_moves(tree, nearest_node(tree, line));
    const Tree::Node here = nearest_node(tree, line.up_to(ply));
    const records::Path whole = path_to(tree, end);
    const bool is_move = here != Tree::root && !tree.is_set_up(here);
    const auto row = [&](const records::OutlineRow& each) { return row_json(tree, each); };

    return object({
        {"rule", json_of(editor.rule())},
        {"size", json_of(editor.size().lines())},
        {"moves", json_of(whole.moves)},
        {"setUp", std::to_string(whole.set_up)},
        {"ply", std::to_string(tree.line_to(here).size())},
        {"node", std::to_string(here)},
        {"notes", notes_json(tree.notes(here))},
        {"next", json_of(moves_after(tree, here))},
        {"siblings", is_move ? json_of(moves_after(tree, tree.parent(here))) : "[]"},
        {"forks", json_of(forks_before(tree, end, whole.moves.size()))},
        {"transposed", transposed_json(transposed_to(tree, here, editor.size()))},
        {"rows", array_of(outline_of(tree, here, end), row)},
        {"isMainLine", json_of(is_on_main_line(tree, here))},
        {"canUndo", json_of(editor.can_undo())},
        {"canRedo", json_of(editor.can_redo())},
    });
}

}  // namespace sebaris::wasm
