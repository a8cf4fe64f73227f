#include "sebaris/records/tree.hpp"

#include <algorithm>
#include <array>

#include "sebaris/rules/notation.hpp"

#include "text.hpp"

namespace sebaris::records {
namespace {

std::vector<Tree::Node> in_order(const Tree& tree) {
    std::vector<Tree::Node> nodes;
    tree.walk(Tree::root, [&](Tree::Node node) { nodes.push_back(node); }, [](Tree::Node) {});
    return nodes;
}

/// `comment`, and after it the paragraphs of `more` that it lacks.
std::string joined_comments(const std::string& comment, std::string_view more) {
    if (comment.empty()) return std::string(more);

    const std::string gap = "\n\n";
    const std::string known = gap + comment + gap;
    std::string joined = comment;
    while (!more.empty()) {
        const std::string paragraph = gap + std::string(more.substr(0, more.find(gap)));
        more.remove_prefix(std::min(paragraph.size(), more.size()));
        if (known.find(paragraph + gap) == std::string::npos) joined += paragraph;
    }
    return std::string(trim(joined));
}

/// The last node of each set-up, by its stones.
std::map<std::string, Tree::Node> set_ups_in(const Tree& tree) {
    std::map<std::string, Tree::Node> ends;
    for (auto first = tree.first_child(Tree::root); first; first = tree.next_sibling(*first)) {
        const Tree::Node end = tree.end_of_set_up(*first);
        if (tree.is_set_up(end)) ends.emplace(to_string(tree.line_to(end)), end);
    }
    return ends;
}

}  // namespace

Names names_of(Mark /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"triangle", "square", "circle", "cross"});
    return names;
}

void Notes::add(const Notes& more) {
    if (!more.comment.empty()) comment = joined_comments(comment, more.comment);
    labels.insert(more.labels.begin(), more.labels.end());
    marks.insert(more.marks.begin(), more.marks.end());
    is_start = is_start || more.is_start;

    const auto known = others;
    for (const auto& property : more.others) {
        if (std::ranges::find(known, property) == known.end()) others.push_back(property);
    }
}

Tree::Node Tree::add(Node parent, Move move, bool is_set_up) {
    const auto node = static_cast<Node>(links_.size());
    links_.push_back({.parent = parent, .move = move, .is_set_up = is_set_up});

    Links& above = links_[parent];
    (above.first == root ? above.first : links_[above.last].next) = node;
    above.last = node;
    return node;
}

Tree::Node Tree::add_set_up(const std::vector<Move>& stones) {
    Node end = root;
    for (const Move stone : stones) {
        end = add(end, stone, true);
    }
    return end;
}

void Tree::unlink(Node node) {
    Links& above = links_[parent(node)];
    Node before = root;
    for (Node each = above.first; each != node; each = links_[each].next) {
        before = each;
    }
    (before == root ? above.first : links_[before].next) = links_[node].next;
    if (above.last == node) above.last = before;
}

void Tree::remove(Node node) {
    walk(node, [&](Node below) { notes_.erase(below); }, [](Node) {});
    unlink(node);
}

std::size_t Tree::rank(Node node) const {
    std::size_t rank = 0;
    for (Node each = links_[parent(node)].first; each != node; each = links_[each].next) {
        ++rank;
    }
    return rank;
}

void Tree::set_rank(Node node, std::size_t rank) {
    unlink(node);

    Links& above = links_[parent(node)];
    Node* link = &above.first;
    for (; rank > 0 && *link != root; --rank) {
        link = &links_[*link].next;
    }
    links_[node].next = std::exchange(*link, node);
    if (links_[node].next == root) above.last = node;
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

Tree::Node Tree::end_of_set_up(Node node) const {
    while (is_set_up(node) && is_set_up(links_[node].first)) {
        node = links_[node].first;
    }
    return node;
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
    std::optional<std::map<std::string, Node>> set_ups;
    const auto set_up_like = [&](Node theirs) {
        if (!set_ups) set_ups = set_ups_in(*this);
        const std::vector<Move> stones = other.line_to(theirs);
        const auto [ours, is_new] = set_ups->try_emplace(to_string(stones), root);
        if (is_new) ours->second = add_set_up(stones);
        return ours->second;
    };

    Node here = root;
    const auto enter = [&](Node theirs) {
        if (other.is_set_up(theirs)) {
            if (other.end_of_set_up(theirs) != theirs) return;
            here = set_up_like(theirs);
        } else if (theirs != root) {
            const auto shared = child(here, other.move(theirs));
            here = shared ? *shared : add(here, other.move(theirs));
        }
        if (other.notes(theirs) != notes(here)) add_notes(here, other.notes(theirs));
    };
    const auto leave = [&](Node theirs) { here = other.is_set_up(theirs) ? root : parent(here); };
    other.walk(root, enter, leave);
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
