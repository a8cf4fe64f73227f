// Writes SGF, version 4: a tree for each game.
#include "../../rule_names.hpp"
#include "../formats.hpp"
#include "sgf_properties.hpp"

namespace sebaris::records {
namespace {

constexpr std::size_t moves_a_line = 12;

std::string escaped(std::string_view text) {
    std::string value;
    for (const char c : text) {
        if (c == ']' || c == '\\') value += '\\';
        value += c;
    }
    return value;
}

/// Nothing for empty text.
std::string property(std::string_view name, std::string_view text) {
    const std::string value = escaped(tidy(text));
    return value.empty() ? value : std::string(name) + '[' + value + ']';
}

std::string letters_of(Move move, BoardSize size) {
    const auto point = move.point();
    if (!point) return {};
    return {static_cast<char>('a' + point->column()),
            static_cast<char>('a' + row_from_top(*point, size))};
}

std::string result_of(const Record& game) {
    if (!game.verdict) return {};
    if (game.verdict == Verdict::draw) return "0";
    return (game.verdict == Verdict::black ? "B+" : "W+") + game.won_by;
}

class SgfWriter {
public:
    SgfWriter(std::string& text, const Tree& tree, BoardSize size)
        : text_(text), tree_(tree), size_(size) {}

    /// Goes on from the game's own properties in the first SGF node.
    void write() {
        const auto first = tree_.first_child(Tree::root);
        is_set_up_at_root_ = first && tree_.is_set_up(*first) && !tree_.next_sibling(*first) &&
                             tree_.notes(Tree::root) == Notes();
        tree_.walk(
            Tree::root, [&](Tree::Node node) { enter(node); },
            [&](Tree::Node node) { leave(node); });
    }

private:
    bool has_siblings(Tree::Node node) const {
        return tree_.next_sibling(node) || tree_.first_child(tree_.parent(node)) != node;
    }

    void enter(Tree::Node node) {
        if (node == Tree::root) return write_notes(tree_.notes(node));

        line_.push_back(tree_.move(node));
        if (has_siblings(node)) {
            text_ += "\n(";
            moves_in_line_ = 0;
        }

        if (tree_.is_set_up(node)) {
            const auto next = tree_.first_child(node);
            if (next && tree_.is_set_up(*next)) return;
            write_setup();
        } else {
            write_move();
        }
        write_notes(tree_.notes(node));
    }

    void leave(Tree::Node node) {
        if (node == Tree::root) return;
        line_.pop_back();
        if (has_siblings(node)) text_ += ')';
    }

    void write_move() {
        if (moves_in_line_++ % moves_a_line == 0 && text_.back() != '(') text_ += '\n';
        text_ += line_.size() % 2 == 1 ? ";B[" : ";W[";
        text_ += letters_of(line_.back(), size_) + ']';
    }

    void write_setup() {
        if (!is_set_up_at_root_) text_ += ';';
        for (const std::size_t first : {0, 1}) {
            for (std::size_t ply = first; ply < line_.size(); ply += 2) {
                if (line_[ply].is_pass()) continue;
                write_value(first == 0 ? "AB" : "AW", letters_of(line_[ply], size_));
            }
        }
        write_value("PL", line_.size() % 2 == 0 ? "B" : "W");
    }

    void write_notes(const Notes& notes) {
        for (const auto& [point, label] : notes.labels) {
            write_value("LB", letters_of(point, size_) + ':' + label);
        }
        for (std::size_t kind = 0; kind < sgf_marks.size(); ++kind) {
            for (const auto& [point, mark] : notes.marks) {
                if (mark == static_cast<Mark>(kind))
                    write_value(sgf_marks[kind], letters_of(point, size_));
            }
        }
        if (notes.is_start) write_value("HO", "1");
        for (const auto& [name, value] : notes.others) {
            write_value(name, value);
        }
        if (!notes.comment.empty()) write_value("C", notes.comment);
        last_name_ = {};
    }

    /// Values that follow one another under one name share it.
    void write_value(std::string_view name, std::string_view value) {
        if (name != last_name_) text_ += name;
        text_ += '[' + escaped(value) + ']';
        last_name_ = name;
    }

    std::string& text_;
    const Tree& tree_;
    BoardSize size_;

    bool is_set_up_at_root_ = false;
    std::vector<Move> line_;
    std::size_t moves_in_line_ = 0;
    std::string_view last_name_;
};

}  // namespace

std::string write_sgf(std::span<const Record> games) {
    std::string text;
    for (const Record& game : games) {
        text += "(;GM[4]FF[4]CA[UTF-8]" + property("SZ", std::to_string(game.size.lines()));
        text += property("RU", rule_title(game)) + property("OD", to_string(game.decisions));
        text += property("PB", game.black) + property("PW", game.white);
        text += property("EV", game.event) + property("RO", game.round);
        text += property("DT", game.date) + property("RE", result_of(game));

        const Tree tree = tree_of(game);
        SgfWriter(text, tree, game.size).write();
        text += ")\n";
    }
    return text;
}

}  // namespace sebaris::records
