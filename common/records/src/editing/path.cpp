#include "sebaris/records/path.hpp"

#include <algorithm>

namespace sebaris::records {
namespace {

std::optional<Tree::Node> set_up_of(const Tree& tree, const Path& path) {
    if (path.set_up == 0) return Tree::root;

    const std::vector<Move> stones = path.up_to(0).moves;
    for (const Tree::Node end : sequels_of(tree, Tree::root)) {
        if (tree.is_set_up(end) && tree.line_to(end) == stones) return end;
    }
    return std::nullopt;
}

}  // namespace

Path Path::up_to(std::size_t plies) const {
    const auto count = static_cast<std::ptrdiff_t>(std::clamp(plies, set_up, moves.size()));
    return {.moves = {moves.begin(), moves.begin() + count}, .set_up = set_up};
}

Path path_to(const Tree& tree, Tree::Node node) {
    Path path{.moves = tree.line_to(node)};
    for (; node != Tree::root; node = tree.parent(node)) {
        if (tree.is_set_up(node)) ++path.set_up;
    }
    return path;
}

Tree::Node nearest_node(const Tree& tree, const Path& path) {
    const auto start = set_up_of(tree, path);
    if (!start) return Tree::root;

    Tree::Node node = *start;
    for (std::size_t ply = path.set_up; ply < path.moves.size(); ++ply) {
        const auto next = tree.child(node, path.moves[ply]);
        if (!next) break;
        node = *next;
    }
    return node;
}

std::optional<Tree::Node> node_at(const Tree& tree, const Path& path) {
    const Tree::Node node = nearest_node(tree, path);
    return path_to(tree, node) == path ? std::optional(node) : std::nullopt;
}

Tree tree_along(const Path& path, const Notes& notes) {
    Tree tree;
    Tree::Node node = Tree::root;
    for (std::size_t ply = 0; ply < path.moves.size(); ++ply) {
        node = tree.add(node, path.moves[ply], ply < path.set_up);
    }
    tree.set_notes(node, notes);
    return tree;
}

Tree::Node head_of(const Tree& tree, Tree::Node node) {
    while (tree.is_set_up(node) && tree.parent(node) != Tree::root) {
        node = tree.parent(node);
    }
    return node;
}

std::vector<Tree::Node> sequels_of(const Tree& tree, Tree::Node node) {
    std::vector<Tree::Node> sequels;
    for (auto child = tree.first_child(node); child; child = tree.next_sibling(*child)) {
        sequels.push_back(tree.end_of_set_up(*child));
    }
    return sequels;
}

}  // namespace sebaris::records
