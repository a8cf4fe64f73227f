// What an SGF tree's properties mean for a game of Gomoku.
#include <algorithm>

#include "../decisions.hpp"
#include "../draft.hpp"
#include "../rule_names.hpp"
#include "formats.hpp"
#include "sgf_tree.hpp"

namespace sebaris::records {
namespace {

constexpr int go_type = 1;
constexpr int gomoku_type = 4;
/// The specification gives this number to another game, but ZJRenju writes it.
constexpr int zjrenju_type = 5;
/// Up to this size, `tt` is a pass.
constexpr int go_lines = 19;

std::string spelling(const SgfProperty& property) {
    return property.name + '[' + tidy(property.value, limits::quote_bytes) + ']';
}

void fail(Draft& draft, Cause cause, const SgfProperty& property) {
    draft.fail(cause, {spelling(property), property.line});
}

const SgfProperty* find(const SgfTree& tree, std::string_view name) {
    const auto found = std::ranges::find(tree.main_line, name, &SgfProperty::name);
    return found == tree.main_line.end() ? nullptr : &*found;
}

std::string text_of(const SgfTree& tree, std::string_view name) {
    const SgfProperty* property = find(tree, name);
    if (!property) return {};

    std::string text;
    bool is_escaped = false;
    for (const char c : property->value) {
        const bool is_soft_break = is_escaped && c == '\n';
        is_escaped = !is_escaped && c == '\\';
        if (!is_escaped && !is_soft_break) text += c;
    }
    return tidy(text);
}

std::optional<BoardSize> parse_sgf_size(std::string_view value) {
    const auto width = integer(take_word(value, ":"));
    if (!width || (!value.empty() && integer(value.substr(1)) != width)) return std::nullopt;
    return BoardSize::of(*width);
}

std::optional<Verdict> parse_verdict(std::string_view value) {
    if (starts_with_word(value, "b+") || is_word(value, "b")) return Verdict::black;
    if (starts_with_word(value, "w+") || is_word(value, "w")) return Verdict::white;
    if (value == "0" || is_word(value, "draw")) return Verdict::draw;
    return std::nullopt;
}

/// c-gomoku-cli writes the number that Gomocup's protocol has for the rule.
std::optional<Rule> parse_sgf_rule(std::string_view value) {
    if (value == "0") return Rule::freestyle;
    if (value == "1") return Rule::standard;
    if (value == "4") return Rule::renju;
    return rule_named_in(value);
}

bool is_move(const SgfProperty& property) {
    return property.name == "B" || property.name == "W";
}

bool is_setup(const SgfProperty& property) {
    return property.name == "AB" || property.name == "AW" || property.name == "AE";
}

std::optional<Point> read_point(Draft& draft, std::string_view text, const SgfProperty& property) {
    if (text.size() != 2 || !is_letter(text[0]) || !is_letter(text[1])) {
        fail(draft, Cause::not_a_move, property);
        return std::nullopt;
    }

    const BoardSize size = draft.board().size();
    const auto point = point_from_top(lower(text[0]) - 'a', lower(text[1]) - 'a', size);
    if (!point) fail(draft, Cause::off_board, property);
    return point;
}

/// The stones that are on the board before the first move, in the file's order.
struct Setup {
    std::vector<Point> black;
    std::vector<Point> white;

    /// The value is a point, or two corners of a rectangle.
    void apply(Draft& draft, const SgfProperty& property) {
        const auto value = trim(property.value);
        if (value.empty()) return;

        const std::size_t colon = value.find(':');
        const auto from = read_point(draft, value.substr(0, colon), property);
        const auto to = read_point(draft, value.substr(colon + 1), property);
        if (!from || !to) return;

        const int left = std::min(from->column(), to->column());
        const int right = std::max(from->column(), to->column());
        const int bottom = std::min(from->row(), to->row());
        const int top = std::max(from->row(), to->row());
        const auto is_inside = [&](Point point) {
            return point.column() >= left && point.column() <= right && point.row() >= bottom &&
                   point.row() <= top;
        };

        std::erase_if(black, is_inside);
        std::erase_if(white, is_inside);
        if (property.name == "AE") return;

        auto& stones = property.name == "AB" ? black : white;
        for (int column = left; column <= right; ++column) {
            for (int row = top; row >= bottom; --row) {
                stones.push_back(*Point::at(column, row));
            }
        }
    }

    /// Plays the stones by turns, with a pass for a side that has none left.
    void play(Draft& draft, std::optional<Color> to_move) const {
        const std::size_t white_plies = 2 * white.size();
        std::size_t plies = black.size() > white.size() ? (2 * black.size()) - 1 : white_plies;
        if (to_move && (plies % 2 == 0) != (to_move == Color::black)) ++plies;

        for (std::size_t ply = 0; ply < plies; ++ply) {
            const auto& stones = ply % 2 == 0 ? black : white;
            draft.play(ply / 2 < stones.size() ? stones[ply / 2] : Move::pass(), {});
        }
        draft.record().setup_plies = plies;
    }
};

std::optional<Color> color_of(std::string_view letter) {
    if (starts_with_word(letter, "b")) return Color::black;
    if (starts_with_word(letter, "w")) return Color::white;
    return std::nullopt;
}

void play_move(Draft& draft, const SgfProperty& property) {
    if (color_of(property.name) != draft.next_stone()) {
        return fail(draft, Cause::out_of_turn, property);
    }

    const auto value = trim(property.value);
    const bool is_pass =
        value.empty() || (is_word(value, "tt") && draft.board().size().lines() <= go_lines);
    if (is_pass) return draft.play(Move::pass(), {{}, property.line});

    const auto point = read_point(draft, value, property);
    if (point && !draft.board().is_free(*point)) fail(draft, Cause::occupied, property);
    draft.play(point, {{}, property.line});
}

void play_main_line(Draft& draft, const SgfTree& tree) {
    const std::span<const SgfProperty> all = tree.main_line;
    const std::size_t first_move = std::ranges::find_if(all, is_move) - all.begin();

    Setup setup;
    for (const SgfProperty& property : all.first(first_move)) {
        if (is_setup(property)) setup.apply(draft, property);
    }
    setup.play(draft,
               color_of(first_move < all.size() ? all[first_move].name : text_of(tree, "PL")));

    for (const SgfProperty& property : all.subspan(first_move)) {
        if (is_setup(property)) fail(draft, Cause::late_setup, property);
        if (is_move(property)) play_move(draft, property);
    }
}

/// Gomoku programs write Go's `GM[1]` too. On one of Go's boards, such a game counts as Gomoku only
/// if it names a Gomoku rule, or has no capture and ends with a five.
bool is_go(const SgfTree& tree, Draft& draft) {
    const Record& record = draft.record();
    if (record.rule) return false;
    if (!draft.has_failed() && last_move_winner(record, Rule::freestyle)) return false;

    const int lines = record.size.lines();
    if (find(tree, "SZ")) return lines == 9 || lines == 13 || lines == go_lines;

    const auto is_beyond_fifteen = [](const SgfProperty& property) {
        return is_move(property) && lower(property.value).find_first_of("pqrs") < 2;
    };
    return find(tree, "KM") != nullptr || find(tree, "HA") != nullptr ||
           std::ranges::any_of(tree.main_line, is_beyond_fifteen);
}

Result<Record, Problem> read_sgf_game(const SgfTree& tree) {
    if (tree.fault) return *tree.fault;

    const SgfProperty* game_type = find(tree, "GM");
    const auto type = game_type ? integer(game_type->value) : go_type;
    if (type != go_type && type != gomoku_type && type != zjrenju_type) {
        return problem(Cause::other_game, game_type->line, spelling(*game_type));
    }

    const SgfProperty* stated_size = find(tree, "SZ");
    const auto size = stated_size ? parse_sgf_size(stated_size->value) : BoardSize();
    if (!size) return problem(Cause::bad_size, stated_size->line, spelling(*stated_size));

    Draft draft(*size);
    Record& record = draft.record();
    record.rule = parse_sgf_rule(text_of(tree, "RU"));
    record.opening = opening_named_in(text_of(tree, "RU"));
    record.black = text_of(tree, "PB");
    record.white = text_of(tree, "PW");
    record.event = text_of(tree, "EV");
    record.date = known_date(text_of(tree, "DT"));
    record.verdict = parse_verdict(text_of(tree, "RE"));

    // The Online Renju Class names the rule only in the game's title.
    const std::string title = text_of(tree, "GN");
    if (!record.rule && mentions(title, ": rif rule")) record.rule = Rule::renju;

    play_main_line(draft, tree);
    keep_decisions(record, parse_decisions(text_of(tree, "OD")).value_or(Decisions()));
    if (type == go_type && is_go(tree, draft)) return problem(Cause::go_game, tree.line);
    return std::move(draft).finish();
}

void warn_about(const Record& game, const SgfTree& tree, Findings& findings) {
    for (const Problem& warning : tree.warnings) {
        findings.warn(warning);
    }
    if (tree.has_variations) findings.warn(problem(Cause::variations_left_out, tree.line));

    // An editor that calls the game Go fills in one of Go's rules.
    const std::string rule = text_of(tree, "RU");
    const bool is_known = game.rule || game.opening != Opening::free;
    if (!rule.empty() && !is_known && integer(text_of(tree, "GM")) != go_type) {
        findings.warn(problem(Cause::unknown_rule, find(tree, "RU")->line, rule));
    }
}

/// Where a move stands in text that belongs to no tree, as after one `)` too many.
std::size_t find_stray_move(std::string_view gap) {
    return std::min(find_word(gap, ";b["), find_word(gap, ";w["));
}

}  // namespace

void read_sgf(const Decoded& file, Findings& findings) {
    const std::string_view text = file.text;
    LineFinder lines(text);
    std::size_t end = 0;

    while (findings.wants_more()) {
        const std::size_t start = find_sgf(text, end);
        const auto gap = text.substr(end, start - end);
        if (const std::size_t stray = find_stray_move(gap); stray < gap.size()) {
            findings.report(
                problem(Cause::malformed, lines.line_at(end + stray), gap.substr(stray)));
        }
        if (start == npos) return;

        const SgfTree tree = parse_sgf_tree(file, start, lines);
        if (tree.fault && tree.fault->cause == Cause::too_deep) {
            return findings.give_up(*tree.fault);
        }

        auto game = read_sgf_game(tree);
        if (game) warn_about(*game, tree, findings);
        if (tree.misdecoded_line && !file.bad_line) {
            findings.warn(problem(Cause::not_decoded, *tree.misdecoded_line, file.encoding));
        }
        findings.add(std::move(game));
        end = tree.end;
    }
}

}  // namespace sebaris::records
