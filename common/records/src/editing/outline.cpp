#include "sebaris/records/outline.hpp"

#include <array>
#include <set>
#include <utility>

#include "sebaris/records/path.hpp"

namespace sebaris::records {
namespace {

constexpr std::size_t preview_moves = 5;
/// At a fork that is far from the position on show.
constexpr std::size_t listed_variations = 2;

bool is_shown_whole(const Tree& tree) {
    std::vector<Tree::Node> nodes{Tree::root};
    for (std::size_t seen = 0; seen < nodes.size(); ++seen) {
        const std::vector<Tree::Node> sequels = sequels_of(tree, nodes[seen]);
        nodes.insert(nodes.end(), sequels.begin(), sequels.end());
        if (nodes.size() > whole_outline_moves + 1) return false;
    }
    return true;
}

class Outliner {
public:
    Outliner(const Tree& tree, Tree::Node here, Tree::Node end)
        : tree_(tree), here_(here), is_whole_(is_shown_whole(tree)) {
        for (; end != Tree::root; end = tree.parent(end)) {
            line_.insert(end);
        }
    }

    std::vector<OutlineRow> rows() && {
        show_line({.kind = OutlineRow::Kind::open}, Tree::root);
        return std::move(rows_);
    }

private:
    bool is_open(Tree::Node node) const { return is_whole_ || line_.contains(node); }

    /// Fills `row` and those after it with the main line from `node`.
    void show_line(OutlineRow row, Tree::Node node) {
        const std::size_t depth = row.depth;
        for (auto sequels = sequels_of(tree_, node); !sequels.empty();
             sequels = sequels_of(tree_, node)) {
            const Tree::Node fork = std::exchange(node, sequels.front());
            row.nodes.push_back(node);
            if (sequels.size() > 1) {
                rows_.push_back(std::exchange(row, {.depth = depth}));
                show_variations(fork, sequels, depth + 1);
            }
            if (is_open(node)) continue;

            if (!row.nodes.empty()) rows_.push_back(std::move(row));
            if (const auto next = tree_.first_child(node)) show_preview(*next, depth);
            return;
        }
        if (!row.nodes.empty()) rows_.push_back(std::move(row));
    }

    void show_variations(Tree::Node fork, const std::vector<Tree::Node>& sequels,
                         std::size_t depth) {
        const bool is_near = fork == here_ || fork == tree_.parent(head_of(tree_, here_));
        std::size_t left_out = 0;
        for (std::size_t rank = 1; rank < sequels.size(); ++rank) {
            const Tree::Node first = sequels[rank];
            if (is_open(first)) {
                show_line({.depth = depth, .nodes = {first}}, first);
            } else if (is_near || rank <= listed_variations) {
                show_preview(first, depth);
            } else {
                ++left_out;
            }
        }
        if (left_out > 0) rows_.push_back({OutlineRow::Kind::folded, depth, {fork}, left_out});
    }

    void show_preview(Tree::Node first, std::size_t depth) {
        OutlineRow row{.kind = OutlineRow::Kind::preview, .depth = depth};
        for (std::optional node = first; node && row.nodes.size() < preview_moves;
             node = tree_.first_child(*node)) {
            row.nodes.push_back(*node);
        }
        rows_.push_back(std::move(row));
    }

    const Tree& tree_;
    Tree::Node here_;
    bool is_whole_;
    std::set<Tree::Node> line_;
    std::vector<OutlineRow> rows_;
};

}  // namespace

Names names_of(OutlineRow::Kind /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"open", "preview", "folded"});
    return names;
}

std::vector<OutlineRow> outline_of(const Tree& tree, Tree::Node here, Tree::Node end) {
    return Outliner(tree, here, end).rows();
}

}  // namespace sebaris::records
