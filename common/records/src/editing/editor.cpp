#include "sebaris/records/editor.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "../text.hpp"

namespace sebaris::records {
namespace {

/// Counts as SGF's reader does.
std::size_t items_in(const Tree& tree) {
    std::size_t items = 0;
    tree.walk(Tree::root, [&](Tree::Node) { ++items; }, [](Tree::Node) {});
    for (const auto& [node, notes] : tree.all_notes()) {
        items += notes.labels.size() + notes.marks.size() + notes.others.size();
        items += (notes.comment.empty() ? 0 : 1) + (notes.is_start ? 1 : 0);
    }
    return items;
}

bool has_room_for_stones(const Path& path, BoardSize size) {
    Board board(size);
    return std::ranges::all_of(path.moves, [&](Move move) {
        return move.is_pass() || board.place(*move.point(), Color::black);
    });
}

Edit graft_of(const Path& path) {
    return {.kind = Edit::Kind::graft, .path = path, .lines = tree_along(path)};
}

/// The forks on the way to `path` at which it is not the first, the last of them first.
std::vector<Edit> ranks_along(const Tree& tree, const Path& path) {
    std::vector<Edit> ranks;
    for (Tree::Node node = nearest_node(tree, path); node != Tree::root;) {
        const Tree::Node head = head_of(tree, node);
        if (const std::size_t rank = tree.rank(head); rank > 0) {
            ranks.push_back({.kind = Edit::Kind::rank, .path = path_to(tree, node), .rank = rank});
        }
        node = tree.parent(head);
    }
    return ranks;
}

}  // namespace

Names names_of(EditFault /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"bad_position", "line_too_long", "study_too_large", "other_board_size"});
    return names;
}

Result<Editor, EditFault> Editor::open(std::span<const Record> games) {
    Editor editor;
    editor.details_ = games.front();
    editor.details_.tree.reset();

    // Merging also joins siblings that make the same move, which a path could not tell apart.
    if (const Outcome merged = editor.merge(games); !merged) return merged.error();
    return editor;
}

Editor::Outcome Editor::merge(std::span<const Record> games) {
    const auto fits = [&](const Record& game) { return game.size == size(); };
    if (!std::ranges::all_of(games, fits)) return EditFault::other_board_size;

    Tree merged = tree_;
    for (const Record& game : games) {
        if (game.tree) {
            merged.merge(*game.tree);
        } else {
            merged.merge(tree_of(game));
        }
        if (merged.size() > tree_.size() + limits::nodes) return EditFault::study_too_large;
    }

    const std::size_t items = items_in(merged);
    const bool has_long_comment = std::ranges::any_of(merged.all_notes(), [](const auto& noted) {
        return noted.second.comment.size() > limits::comment_bytes;
    });
    if (items > most_items || has_long_comment) return EditFault::study_too_large;
    tree_ = std::move(merged);
    items_bound_ = items;
    return Done();
}

Record Editor::record() const {
    Record record = details_;
    set_tree(record, tree_);
    if (record.moves != details_.moves) {
        record.misplays.clear();
        keep_decisions(record, std::exchange(record.decisions, {}));
    }
    return record;
}

Editor::Outcome Editor::add(const Path& path, std::span<const std::vector<Move>> lines,
                            std::string_view comment) {
    if (const Outcome admitted = admit(path, path.moves.size()); !admitted) return admitted;

    std::vector<Edit> step{graft_of(path)};
    for (const std::vector<Move>& line : lines) {
        Path whole = path;
        whole.moves.insert(whole.moves.end(), line.begin(), line.end());
        if (const Outcome admitted = admit(whole, line.size() + 1); !admitted) return admitted;
        step.push_back(graft_of(whole));
        if (comment.empty()) continue;

        // With nothing before it, the comment joins one that is there.
        step.push_back({.kind = Edit::Kind::annotate,
                        .path = whole.up_to(path.moves.size() + 1),
                        .after = {.comment = tidy_lines(comment)}});
    }
    commit_at(path, std::move(step));
    return Done();
}

Editor::Outcome Editor::set_up(const Path& from, const Path& path, Rule rule) {
    const Outcome admitted = admit(path, path.moves.size());
    if (admitted) commit({{graft_of(path), {.kind = Edit::Kind::rule, .rule = rule}}, from, path});
    return admitted;
}

void Editor::remove(const Path& path) {
    commit_at(path, {{.kind = Edit::Kind::remove, .path = path}});
}

void Editor::promote(const Path& path) {
    std::vector<Edit> step = ranks_along(tree_, path);
    if (step.empty()) return;

    step.resize(1);
    --step.front().rank;
    commit_at(path, std::move(step));
}

void Editor::make_main_line(const Path& path) {
    std::vector<Edit> step = ranks_along(tree_, path);
    for (Edit& edit : step) {
        edit.rank = 0;
    }
    commit_at(path, std::move(step));
}

Editor::Outcome Editor::set_comment(const Path& path, std::string_view comment) {
    Notes notes = notes_at(path);
    if (std::exchange(notes.comment, tidy_lines(comment)) == tidy_lines(comment)) return Done();

    const bool goes_on =
        typing_at_ == path && undos_.back().edits.front().kind == Edit::Kind::annotate;
    const Outcome outcome = annotate(path, notes);
    if (!outcome) return outcome;

    if (goes_on) {
        undos_.pop_back();
        undos_.back().edits.front().before = notes;
    }
    typing_at_ = path;
    return Done();
}

Editor::Outcome Editor::set_label(const Path& path, Point point, std::string_view text) {
    if (!point.is_on(size())) return EditFault::bad_position;

    Notes notes = notes_at(path);
    notes.labels[point] = tidy(text, limits::label_bytes);
    if (notes.labels[point].empty()) notes.labels.erase(point);
    return annotate(path, notes);
}

Editor::Outcome Editor::toggle_mark(const Path& path, Point point, Mark mark) {
    if (!point.is_on(size())) return EditFault::bad_position;

    Notes notes = notes_at(path);
    const auto [entry, is_new] = notes.marks.try_emplace(point, mark);
    if (!is_new && std::exchange(entry->second, mark) == mark) notes.marks.erase(entry);
    return annotate(path, notes);
}

std::optional<Path> Editor::undo() {
    return travel(undos_, redos_);
}

std::optional<Path> Editor::redo() {
    return travel(redos_, undos_);
}

std::vector<std::string> Editor::take_journal() {
    return std::exchange(journal_, {});
}

void Editor::replay(const Edit& edit) {
    apply_edit(edit, tree_, details_.rule);
    items_bound_ += items_in(edit.lines) + 1;

    undos_.clear();
    redos_.clear();
    typing_at_.reset();
}

Notes Editor::notes_at(const Path& path) const {
    const auto node = node_at(tree_, path);
    return node ? tree_.notes(*node) : Notes();
}

Editor::Outcome Editor::admit(const Path& path, std::size_t new_items) {
    if (path.moves.size() > limits::plies) return EditFault::line_too_long;
    if (!has_room_for_stones(path, size())) return EditFault::bad_position;

    if (items_bound_ + new_items > most_items) items_bound_ = items_in(tree_);
    if (items_bound_ + new_items > most_items) return EditFault::study_too_large;
    return Done();
}

Editor::Outcome Editor::annotate(const Path& path, const Notes& notes) {
    const Outcome admitted = admit(path, 1);
    if (!admitted) return admitted;

    commit_at(
        path,
        {{.kind = Edit::Kind::annotate, .path = path, .before = notes_at(path), .after = notes}});
    return Done();
}

/// Gives the step that takes this one back.
Editor::Step Editor::perform(const Step& step) {
    Step back{.from = step.to, .to = step.from};
    for (const Edit& edit : step.edits) {
        std::vector<Edit> inverse = apply_edit(edit, tree_, details_.rule);
        // A graft onto a line that is there has no inverse, but may still bring lines and notes.
        const bool is_branch =
            edit.kind == Edit::Kind::graft && edit.lines != tree_along(edit.path);
        if (inverse.empty() && !is_branch) continue;

        journal_.push_back(write_edit(edit, size()));
        items_bound_ += items_in(edit.lines) + 1;
        back.edits.insert(back.edits.begin(), std::move_iterator(inverse.begin()),
                          std::move_iterator(inverse.end()));
    }
    return back;
}

void Editor::commit(const Step& step) {
    Step back = perform(step);
    if (back.edits.empty()) return;

    if (undos_.size() == undo_steps) undos_.pop_front();
    undos_.push_back(std::move(back));
    redos_.clear();
    typing_at_.reset();
}

void Editor::commit_at(const Path& path, std::vector<Edit> edits) {
    commit({.edits = std::move(edits), .from = path, .to = path});
}

std::optional<Path> Editor::travel(std::deque<Step>& from, std::deque<Step>& to) {
    if (from.empty()) return std::nullopt;

    const Step step = std::move(from.back());
    from.pop_back();
    typing_at_.reset();
    if (Step back = perform(step); !back.edits.empty()) to.push_back(std::move(back));
    return step.to;
}

}  // namespace sebaris::records
