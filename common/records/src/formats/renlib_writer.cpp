// Writes games as one RenLib library, in which lines that begin alike share their nodes.
#include <utility>

#include "../draft.hpp"
#include "formats.hpp"
#include "renlib.hpp"

namespace sebaris::records {
namespace {

void append_string(std::string& bytes, std::string_view text) {
    if (text.empty()) return;
    bytes += text;
    bytes.append(2 - (text.size() % 2), '\0');
}

void append_node(std::string& bytes, Move move, unsigned flags, std::string_view comment,
                 std::string_view board_text) {
    if (!comment.empty()) flags |= renlib::has_comment;
    if (!board_text.empty()) flags |= renlib::has_more_flags;

    const auto point = move.point();
    const int code =
        point ? 1 + (renlib::row_stride * row_from_top(*point, {})) + point->column() : 0;
    bytes += {static_cast<char>(code), static_cast<char>(flags)};
    if (!board_text.empty()) bytes += {'\0', static_cast<char>(renlib::has_board_text >> 8)};

    append_string(bytes, comment);
    append_string(bytes, board_text);
}

/// The first line becomes the title, and the others end as they do on Windows.
std::string as_comment(std::string_view lines) {
    std::string comment;
    bool is_title = true;
    for (const char c : lines) {
        if (c != '\n') {
            comment += c;
        } else {
            comment += std::exchange(is_title, false) ? std::string{renlib::after_title} : "\r\n";
        }
    }
    return comment;
}

class LibraryWriter {
public:
    LibraryWriter(std::string& bytes, const Tree& tree) : bytes_(bytes), tree_(tree) {}

    void enter(Tree::Node node) {
        const Notes& notes = tree_.notes(node);
        const auto point = tree_.move(node).point();
        // The labels that no child has taken will follow the children, as nodes of their own.
        std::map<Point, std::string> spare = notes.labels;
        for (auto child = tree_.first_child(node); child && !spare.empty();
             child = tree_.next_sibling(*child)) {
            if (const auto taken = tree_.move(*child).point()) spare.erase(*taken);
        }

        unsigned flags = notes.is_start ? renlib::is_start : 0;
        if (point && notes.marks.contains(*point)) flags |= renlib::is_marked;
        if (!tree_.first_child(node) && spare.empty()) flags |= renlib::is_leaf;
        if (node != Tree::root && (tree_.next_sibling(node) || !spare_labels_.back().empty())) {
            flags |= renlib::has_sibling;
        }

        append_node(bytes_, tree_.move(node), flags, as_comment(notes.comment), label_of(node));
        spare_labels_.push_back(std::move(spare));
    }

    void leave() {
        std::size_t left = spare_labels_.back().size();
        for (const auto& [point, label] : spare_labels_.back()) {
            const unsigned more = --left > 0 ? renlib::has_sibling : 0;
            append_node(bytes_, point, renlib::is_no_move | renlib::is_leaf | more, {}, label);
        }
        spare_labels_.pop_back();
    }

private:
    std::string_view label_of(Tree::Node node) const {
        const auto point = tree_.move(node).point();
        const auto& labels = tree_.notes(tree_.parent(node)).labels;
        const auto found = point ? labels.find(*point) : labels.end();
        return found == labels.end() ? std::string_view() : found->second;
    }

    std::string& bytes_;
    const Tree& tree_;
    /// For each node from the root to the one that is being written.
    std::vector<std::map<Point, std::string>> spare_labels_;
};

}  // namespace

std::string write_renlib(std::span<const Record> games) {
    Tree tree;
    for (const Record& game : games) {
        if (game.size != BoardSize()) continue;

        if (games.size() == 1) {
            tree = tree_of(game);
        } else {
            tree.merge(tree_of(game));
        }
    }

    std::string bytes(renlib::signature);
    bytes += {renlib::major_version, renlib::minor_version};
    bytes.resize(renlib::header_bytes, '\xFF');

    LibraryWriter writer(bytes, tree);
    tree.walk(
        Tree::root, [&](Tree::Node node) { writer.enter(node); },
        [&](Tree::Node) { writer.leave(); });
    return bytes;
}

}  // namespace sebaris::records
