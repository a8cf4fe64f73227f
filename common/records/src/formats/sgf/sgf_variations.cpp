#include "sgf_variations.hpp"

#include <algorithm>
#include <map>

#include "sebaris/rules/notation.hpp"

#include "sgf_properties.hpp"

namespace sebaris::records {
namespace {

bool add_label(Notes& notes, std::string_view value, BoardSize size) {
    const std::size_t colon = value.find(':');
    const auto points = points_in(value.substr(0, colon), size);
    if (!points || colon == npos) return false;

    const std::string text = tidy(unescaped(value.substr(colon + 1)), limits::label_bytes);
    if (!text.empty()) notes.labels.emplace(points->front(), text);
    return true;
}

bool add_marks(Notes& notes, const SgfProperty& property, BoardSize size) {
    const auto kind = std::ranges::find(sgf_marks, property.name) - sgf_marks.begin();
    if (kind == std::ssize(sgf_marks)) return false;
    const auto points = points_in(property.value, size);
    if (!points) return false;

    for (const Point point : *points) {
        notes.marks.emplace(point, static_cast<Mark>(kind));
    }
    return true;
}

void add_note(Notes& notes, const SgfProperty& property, BoardSize size) {
    if (property.name == "LB" && add_label(notes, property.value, size)) return;
    if (add_marks(notes, property, size)) return;

    std::string text = tidy_lines(unescaped(property.value));
    if (property.name == "C") {
        notes.add({.comment = std::move(text)});
    } else if (property.name == "HO") {
        notes.is_start = true;
    } else if (!text.empty()) {
        notes.others.emplace_back(property.name, std::move(text));
    }
}

/// The way from the root to the SGF node that is being read.
struct Branch {
    Draft draft;
    Tree::Node node = Tree::root;
    bool has_branches = false;

    /// Set-up stones become nodes only at the first move, which says whose turn they leave.
    bool has_begun = false;
    Setup setup;
    std::optional<Color> to_move;
    /// About the set-up position: from the branches above this one, and from this one.
    Notes inherited;
    Notes own;
};

class TreeBuilder final : public SgfListener {
public:
    TreeBuilder(BoardSize size, Findings& findings) : size_(size), findings_(findings) {}

    Tree finish() && { return std::move(tree_); }

    void on_open() override {
        if (branches_.empty()) return branches_.push_back({.draft = Draft(size_)});
        on_node();

        branches_.back().has_branches = true;
        Branch below = branches_.back();
        below.has_branches = false;
        below.inherited.add(std::exchange(below.own, {}));
        branches_.push_back(std::move(below));
    }

    void on_close() override {
        on_node();
        Branch& branch = branches_.back();
        if (!branch.has_begun && !branch.has_branches) begin(branch, branch.to_move);
        branches_.pop_back();
    }

    /// A node's notes are about the position after its move, wherever they stand in it.
    void on_node() override {
        Branch& branch = branches_.back();
        const Notes notes = std::exchange(notes_, {});
        has_move_ = false;
        if (branch.draft.has_failed()) return;

        if (branch.has_begun || (branch.setup.is_empty() && branch.to_move != Color::white)) {
            tree_.add_notes(branch.node, notes);
        } else {
            branch.own.add(notes);
        }
    }

    void on_property(const SgfProperty& property) override {
        if (is_move(property) && has_move_) on_node();
        Branch& branch = branches_.back();
        if (branch.draft.has_failed()) return;

        if (++properties_ > limits::nodes) {
            branch.draft.fail(Cause::too_many_moves, {{}, property.line});
        } else if (is_move(property)) {
            play(branch, property);
        } else if (is_setup(property)) {
            if (branch.has_begun) fail(branch.draft, Cause::late_setup, property);
            branch.setup.apply(branch.draft, property);
        } else if (property.name == "PL") {
            if (!branch.to_move) branch.to_move = color_of(trim(property.value));
        } else if (is_note(property.name)) {
            note(property);
        }
        if (branch.draft.has_failed()) warn_of_cut(property);
    }

private:
    void note(const SgfProperty& property) {
        if (property.value.size() > limits::comment_bytes) {
            findings_.warn(problem(Cause::comment_cut, property.line,
                                   std::to_string(limits::comment_kibibytes)));
        }
        add_note(notes_, property, size_);
    }

    void warn_of_cut(const SgfProperty& property) {
        if (properties_ <= limits::nodes) {
            findings_.warn(problem(Cause::variation_cut, property.line, spelling(property)));
        } else if (properties_ == limits::nodes + 1) {
            findings_.warn(problem(Cause::tree_cut, property.line, std::to_string(limits::nodes)));
        }
    }

    /// Variations that go on from the same set-up share its nodes.
    void begin(Branch& branch, std::optional<Color> to_move) {
        branch.has_begun = true;
        if (branch.draft.has_failed()) return;
        branch.setup.play(branch.draft, to_move);

        const std::vector<Move>& stones = branch.draft.record().moves;
        const auto [end, is_new] = setups_.try_emplace(to_string(stones), Tree::root);
        if (is_new) {
            for (const Move stone : stones) {
                end->second = tree_.add(end->second, stone, true);
            }
            properties_ = std::min(properties_ + stones.size(), limits::nodes);
            tree_.add_notes(end->second, branch.inherited);
        }
        branch.node = end->second;
        tree_.add_notes(branch.node, branch.own);
        branch.setup = {};
        branch.inherited = branch.own = {};
    }

    /// A variation in which one side moves twice, to show a threat, gets a pass between.
    void play(Branch& branch, const SgfProperty& property) {
        has_move_ = true;
        const auto color = color_of(property.name);
        if (!branch.has_begun) begin(branch, color);

        Draft& draft = branch.draft;
        const std::size_t before = draft.ply();
        if (color != draft.next_stone()) draft.play(Move::pass(), {});
        play_move(draft, property);

        for (std::size_t ply = before; ply < draft.ply() && !draft.has_failed(); ++ply) {
            branch.node = tree_.add(branch.node, draft.record().moves[ply]);
        }
    }

    BoardSize size_;
    Findings& findings_;
    Tree tree_;
    std::vector<Branch> branches_;
    std::map<std::string, Tree::Node> setups_;
    std::size_t properties_ = 0;

    /// Of the SGF node that is being read.
    Notes notes_;
    bool has_move_ = false;
};

}  // namespace

Tree read_sgf_variations(const Decoded& file, std::size_t start, BoardSize size, LineFinder& lines,
                         Findings& findings) {
    TreeBuilder builder(size, findings);
    parse_sgf_tree(file, start, lines, &builder);
    return std::move(builder).finish();
}

}  // namespace sebaris::records
