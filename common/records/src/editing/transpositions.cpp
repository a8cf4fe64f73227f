#include "sebaris/records/transpositions.hpp"

#include <algorithm>
#include <bit>

#include "sebaris/rules/symmetry.hpp"

namespace sebaris::records {
namespace {

/// A node whose stones are all in the position that is sought.
struct Candidate {
    Tree::Node node = Tree::root;
    /// A bit for each of `orientations` that turns them onto it.
    unsigned ways = (1U << orientations.size()) - 1;
    int stones = 0;
    Color mover = Color::black;
};

std::optional<Candidate> after_move(Candidate before, Tree::Node node, Move move,
                                    const Board& sought) {
    Candidate after{node, before.ways, before.stones, opposite(before.mover)};
    const auto point = move.point();
    if (!point) return after;

    ++after.stones;
    for (std::size_t way = 0; way < orientations.size(); ++way) {
        const Point image = turned(*point, orientations[way], sought.size());
        if (sought.at(image) != before.mover) after.ways &= ~(1U << way);
    }
    return after.ways == 0 ? std::nullopt : std::optional(after);
}

/// In the tree's order.
std::vector<Candidate> nodes_with(const Tree& tree, const Board& sought, Color mover) {
    std::vector<Candidate> found;
    for (std::vector<Candidate> open(1); !open.empty();) {
        const Candidate here = open.back();
        open.pop_back();
        const bool is_alike = here.stones == sought.stone_count() && here.mover == mover;
        if (is_alike && tree.end_of_set_up(here.node) == here.node) found.push_back(here);

        const auto siblings = std::ssize(open);
        for (auto child = tree.first_child(here.node); child; child = tree.next_sibling(*child)) {
            if (const auto next = after_move(here, *child, tree.move(*child), sought)) {
                open.push_back(*next);
            }
        }
        std::reverse(open.begin() + siblings, open.end());
    }
    return found;
}

Notes turned_notes(const Notes& notes, Orientation orientation, BoardSize size) {
    Notes image{.comment = notes.comment};
    for (const auto& [point, label] : notes.labels) {
        image.labels.emplace(turned(point, orientation, size), label);
    }
    for (const auto& [point, mark] : notes.marks) {
        image.marks.emplace(turned(point, orientation, size), mark);
    }
    return image;
}

}  // namespace

Transposed transposed_to(const Tree& tree, Tree::Node node, BoardSize size) {
    Board board(size);
    Color mover = Color::black;
    for (const Move move : tree.line_to(node)) {
        if (const auto point = move.point()) board.place(*point, mover);
        mover = opposite(mover);
    }

    Transposed transposed;
    for (const Candidate& twin : nodes_with(tree, board, mover)) {
        const bool is_bare = !tree.first_child(twin.node) && tree.notes(twin.node) == Notes();
        if (twin.node == node || is_bare) continue;

        const Orientation orientation = orientations[std::countr_zero(twin.ways)];
        transposed.node = transposed.node.value_or(twin.node);
        transposed.notes.add(turned_notes(tree.notes(twin.node), orientation, size));
        for (auto child = tree.first_child(twin.node); child; child = tree.next_sibling(*child)) {
            const auto point = tree.move(*child).point();
            if (!point || tree.is_set_up(*child)) continue;

            const Point image = turned(*point, orientation, size);
            const bool is_known = std::ranges::count(transposed.next, image) > 0;
            if (!is_known && !tree.child(node, image)) transposed.next.push_back(image);
        }
    }
    return transposed;
}

}  // namespace sebaris::records
