#include "sebaris/records/edit.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "sebaris/records/write.hpp"

#include "../text.hpp"

namespace sebaris::records {
namespace {

/// The line to `top`, and all below it with its notes.
Tree branch_at(const Tree& tree, Tree::Node top) {
    Tree branch = tree_along(path_to(tree, top));
    Tree::Node here = branch.end_of_line();
    const auto enter = [&](Tree::Node node) {
        if (node != top) here = branch.add(here, tree.move(node));
        branch.add_notes(here, tree.notes(node));
    };
    tree.walk(top, enter, [&](Tree::Node) { here = branch.parent(here); });
    return branch;
}

std::vector<Edit> graft_lines(Tree& tree, const Path& path, const Tree& lines) {
    const Path known = path_to(tree, nearest_node(tree, path));
    tree.merge(lines);
    if (known == path) return {};

    const std::size_t first_new = known.set_up == path.set_up ? known.moves.size() + 1 : 0;
    return {{.kind = Edit::Kind::remove, .path = path.up_to(first_new)}};
}

std::vector<Edit> remove_branch(Tree& tree, const Path& path) {
    const auto node = node_at(tree, path);
    if (!node || node == Tree::root) return {};

    const Tree::Node head = head_of(tree, *node);
    std::vector<Edit> back;
    back.push_back({.kind = Edit::Kind::graft, .path = path, .lines = branch_at(tree, *node)});
    back.push_back({.kind = Edit::Kind::rank, .path = path, .rank = tree.rank(head)});
    tree.remove(head);
    return back;
}

std::vector<Edit> rank_branch(Tree& tree, const Path& path, std::size_t rank) {
    const auto node = node_at(tree, path);
    if (!node || node == Tree::root) return {};

    const Tree::Node head = head_of(tree, *node);
    const std::size_t old = tree.rank(head);
    tree.set_rank(head, rank);
    if (tree.rank(head) == old) return {};
    return {{.kind = Edit::Kind::rank, .path = path, .rank = old}};
}

template <typename Signs>
void change_signs(Signs& signs, const Signs& before, const Signs& after) {
    for (const auto& [point, sign] : before) {
        if (!after.contains(point)) signs.erase(point);
    }
    for (const auto& [point, sign] : after) {
        const auto old = before.find(point);
        if (old == before.end() || old->second != sign) signs.insert_or_assign(point, sign);
    }
}

Notes changed_notes(Notes notes, const Notes& before, const Notes& after) {
    if (notes.comment == before.comment) {
        notes.comment = after.comment;
    } else if (after.comment != before.comment) {
        notes.add({.comment = after.comment});
    }
    change_signs(notes.labels, before.labels, after.labels);
    change_signs(notes.marks, before.marks, after.marks);
    return notes;
}

std::vector<Edit> annotate_node(Tree& tree, const Edit& edit) {
    std::vector<Edit> back = graft_lines(tree, edit.path, tree_along(edit.path));
    const Tree::Node node = nearest_node(tree, edit.path);
    const Notes old = tree.notes(node);
    const Notes notes = changed_notes(old, edit.before, edit.after);
    tree.set_notes(node, notes);

    if (back.empty() && notes != old) {
        back.push_back(
            {.kind = Edit::Kind::annotate, .path = edit.path, .before = notes, .after = old});
    }
    return back;
}

}  // namespace

Names names_of(Edit::Kind /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"graft", "remove", "rank", "annotate", "rule"});
    return names;
}

std::vector<Edit> apply_edit(const Edit& edit, Tree& tree, std::optional<Rule>& rule) {
    switch (edit.kind) {
        case Edit::Kind::graft: return graft_lines(tree, edit.path, edit.lines);
        case Edit::Kind::remove: return remove_branch(tree, edit.path);
        case Edit::Kind::rank: return rank_branch(tree, edit.path, edit.rank);
        case Edit::Kind::annotate: return annotate_node(tree, edit);
        case Edit::Kind::rule: break;
    }
    if (rule == edit.rule) return {};
    return {{.kind = Edit::Kind::rule, .rule = std::exchange(rule, edit.rule)}};
}

/// The path is in the first game's main line. Its number is a graft's length, and otherwise a rank.
std::string write_edit(const Edit& edit, BoardSize size) {
    const bool is_graft = edit.kind == Edit::Kind::graft;
    std::vector<Record> games(edit.kind == Edit::Kind::annotate ? 2 : 1,
                              {.size = size, .rule = edit.rule});
    set_tree(games.front(), is_graft ? edit.lines : tree_along(edit.path, edit.before));
    if (games.size() > 1) set_tree(games.back(), tree_along(edit.path, edit.after));

    const std::size_t number = is_graft ? edit.path.moves.size() : edit.rank;
    return std::string(name_of(edit.kind)) + ' ' + std::to_string(number) + ' ' +
           write(games, Output::sgf);
}

std::optional<Edit> read_edit(std::string_view text, const Platform& platform) {
    const auto kind = from_name<Edit::Kind>(take_word(text));
    const auto number = integer(take_word(text));
    const auto reading = read(text, platform, "utf-8");
    if (!kind || !number || !reading || !reading->errors.empty()) return std::nullopt;

    const Record& first = reading->games.front();
    Edit edit{.kind = *kind,
              .path = {.moves = first.moves, .set_up = first.setup_plies},
              .lines = tree_of(first),
              .rank = static_cast<std::size_t>(*number),
              .rule = first.rule};
    if (kind == Edit::Kind::graft) edit.path = edit.path.up_to(edit.rank);
    if (kind == Edit::Kind::annotate) {
        const Tree after = tree_of(reading->games.back());
        edit.before = edit.lines.notes(edit.lines.end_of_line());
        edit.after = after.notes(after.end_of_line());
    }
    return edit;
}

}  // namespace sebaris::records
