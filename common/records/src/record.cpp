#include "sebaris/records/record.hpp"

#include <utility>

namespace sebaris::records {

Record record_of(const Game& game) {
    const auto& [rule, opening, size] = game.variant();
    Record record{.size = size, .rule = rule, .opening = opening, .moves = game.moves()};
    keep_decisions(record, game.decisions());

    if (const auto& outcome = game.outcome()) {
        record.verdict = outcome->winner ? win_for(*outcome->winner) : Verdict::draw;
    }
    return record;
}

Tree tree_of(const Record& record) {
    if (record.tree) return *record.tree;

    Tree tree;
    Tree::Node node = Tree::root;
    for (std::size_t ply = 0; ply < record.moves.size(); ++ply) {
        node = tree.add(node, record.moves[ply], ply < record.setup_plies);
    }
    return tree;
}

void set_tree(Record& record, Tree tree) {
    const Tree::Node end = tree.end_of_line();
    record.moves = tree.line_to(end);
    record.setup_plies = 0;
    bool is_bare_line = tree.all_notes().empty();
    for (Tree::Node node = end; node != Tree::root; node = tree.parent(node)) {
        if (tree.is_set_up(node)) ++record.setup_plies;
        if (tree.next_sibling(node)) is_bare_line = false;
    }

    record.tree = is_bare_line ? std::nullopt : std::optional(std::move(tree));
}

std::size_t count_lines(const Record& record) {
    return record.tree ? record.tree->line_ends().size() : 1;
}

}  // namespace sebaris::records
