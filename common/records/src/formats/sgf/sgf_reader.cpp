// What an SGF tree's properties mean for a game of Gomoku.
#include <algorithm>

#include "../../rule_names.hpp"
#include "../formats.hpp"
#include "sgf_properties.hpp"
#include "sgf_variations.hpp"

namespace sebaris::records {
namespace {

constexpr int go_type = 1;
constexpr int gomoku_type = 4;
/// The specification gives this number to another game, but ZJRenju writes it.
constexpr int zjrenju_type = 5;

const SgfProperty* find(const SgfTree& tree, std::string_view name) {
    const auto found = std::ranges::find(tree.main_line, name, &SgfProperty::name);
    return found == tree.main_line.end() ? nullptr : &*found;
}

std::string text_of(const SgfTree& tree, std::string_view name) {
    const SgfProperty* property = find(tree, name);
    return property ? tidy(unescaped(property->value)) : "";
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
    const std::string rule = text_of(tree, "RU");
    record.rule = parse_sgf_rule(rule);
    record.opening = opening_named_in(rule);
    if (record.rule && !integer(rule)) keep_rule_name(record, rule);
    record.black = text_of(tree, "PB");
    record.white = text_of(tree, "PW");
    record.event = text_of(tree, "EV");
    record.round = text_of(tree, "RO");
    record.date = known_date(text_of(tree, "DT"));

    const std::string result = text_of(tree, "RE");
    record.verdict = parse_verdict(result);
    if (record.verdict && result.find('+') == 1) record.won_by = tidy(result.substr(2));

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
        if (game && tree.has_more) {
            set_tree(*game, read_sgf_variations(file, start, game->size, lines, findings));
        }
        if (tree.misdecoded_line && !file.bad_line) {
            findings.warn(problem(Cause::not_decoded, *tree.misdecoded_line, file.encoding));
        }
        findings.add(std::move(game));
        end = tree.end;
    }
}

}  // namespace sebaris::records
