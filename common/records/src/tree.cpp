#include "sebaris/records/tree.hpp"

#include <algorithm>
#include <array>

namespace sebaris::records {
namespace {

std::vector<Tree::Node> in_order(const Tree& tree) {
    std::vector<Tree::Node> nodes;
    tree.walk(Tree::root, [&](Tree::Node node) { nodes.push_back(node); }, [](Tree::Node) {});
    return nodes;
}

}  // namespace

Names names_of(Mark /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"triangle", "square", "circle", "cross"});
    return names;
}

void Notes::add(const Notes& more) {
    if (!more.comment.empty() && more.comment != comment) {
        comment += (comment.empty() ? "" : "\n\n") + more.comment;
    }
    labels.insert(more.labels.begin(), more.labels.end());
    marks.insert(more.marks.begin(), more.marks.end());
    is_start = is_start || more.is_start;
    others.insert(others.end(), more.others.begin(), more.others.end());
}

Tree::Node Tree::add(Node parent, Move move, bool is_set_up) {
    const auto node = static_cast<Node>(links_.size());
    links_.push_back({.parent = parent, .move = move, .is_set_up = is_set_up});

    Links& above = links_[parent];
    (above.first == root ? above.first : links_[above.last].next) = node;
    above.last = node;
    return node;
}

std::optional<Tree::Node> Tree::child(Node node, Move move) const {
    auto each = first_child(node);
    while (each && (links_[*each].move != move || is_set_up(*each))) {
        each = next_sibling(*each);
    }
    return each;
}

const Notes& Tree::notes(Node node) const {
    static const Notes none;
    const auto found = notes_.find(node);
    return found == notes_.end() ? none : found->second;
}

void Tree::set_notes(Node node, Notes notes) {
    if (notes == Notes()) {
        notes_.erase(node);
    } else {
        notes_[node] = std::move(notes);
    }
}

void Tree::add_notes(Node node, const Notes& more) {
    if (more != Notes()) notes_[node].add(more);
}

std::vector<Move> Tree::line_to(Node node) const {
    std::vector<Move> moves;
    for (; node != root; node = parent(node)) {
        moves.push_back(move(node));
    }
    std::ranges::reverse(moves);
    return moves;
}

Tree::Node Tree::end_of_line(Node node) const {
    while (const auto child = first_child(node)) {
        node = *child;
    }
    return node;
}

std::vector<Tree::Node> Tree::line_ends() const {
    std::vector<Node> ends = in_order(*this);
    std::erase_if(ends, [&](Node node) { return first_child(node).has_value(); });
    return ends;
}

void Tree::merge(const Tree& other) {
    Node here = root;
    const auto enter = [&](Node theirs) {
        if (theirs != root) {
            const bool is_set_up = other.is_set_up(theirs);
            const auto shared = is_set_up ? std::nullopt : child(here, other.move(theirs));
            here = shared ? *shared : add(here, other.move(theirs), is_set_up);
        }
        add_notes(here, other.notes(theirs));
    };
    other.walk(root, enter, [&](Node /*theirs*/) { here = parent(here); });
}

bool operator==(const Tree& a, const Tree& b) {
    const auto are_alike = [&](Tree::Node x, Tree::Node y) {
        return a.move(x) == b.move(y) && a.is_set_up(x) == b.is_set_up(y) &&
               a.first_child(x).has_value() == b.first_child(y).has_value() &&
               a.next_sibling(x).has_value() == b.next_sibling(y).has_value() &&
               a.notes(x) == b.notes(y);
    };
    return std::ranges::equal(in_order(a), in_order(b), are_alike);
}

}  // namespace sebaris::records
