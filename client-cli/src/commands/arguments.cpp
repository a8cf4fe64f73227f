#include "commands/arguments.hpp"

#include <algorithm>
#include <charconv>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/usage.hpp"
#include "sebaris/cli/text/openings.hpp"
#include "sebaris/cli/text/plain.hpp"
#include "sebaris/cli/text/transcript.hpp"

namespace sebaris::cli {
namespace {

std::optional<std::int64_t> whole_number(std::string_view text) {
    text = trimmed(text);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end()) return std::nullopt;
    return number;
}

}  // namespace

Option required(Option option) {
    option.is_required = true;
    return option;
}

Option choice_option(std::string name, std::string help, Names choices) {
    const std::vector<std::string> words(choices.begin(), choices.end());
    return {.name = std::move(name),
            .help = std::move(help),
            .value = joined(words, "|"),
            .expected = phrase::one_of(joined(words, ", ")),
            .accepts = [words](const std::string& text) {
                return std::ranges::count(words, lowered(text)) > 0;
            }};
}

Option number_option(std::string name, std::string help, std::int64_t least, std::int64_t most) {
    const auto is_in_range = [least, most](const std::string& text) {
        const auto number = whole_number(text);
        return number && *number >= least && *number <= most;
    };
    return {.name = std::move(name),
            .help = std::move(help),
            .value = "N",
            .expected = phrase::number_between({.least = least, .most = most}),
            .accepts = is_in_range};
}

Option json_option() {
    return {.name = "--json", .help = phrase::json_option()};
}

Option rule_option() {
    return choice_option("--rule", phrase::rule_option(), names_of(Rule{}));
}

Option size_option() {
    return number_option("--size", phrase::size_option(), BoardSize::smallest, BoardSize::largest);
}

Option opening_option() {
    return choice_option("--opening", phrase::opening_option(), names_of(Opening{}));
}

Option transcript_option() {
    return choice_option("--opening", phrase::transcript_option(), names_of(Opening{}));
}

Option level_option() {
    return choice_option("--level", phrase::level_option(), names_of(Level{}));
}

Option rung_option() {
    return number_option("--rung", phrase::rung_option(ai::rung_count), 1, ai::rung_count);
}

Option seed_option() {
    return number_option("--seed", phrase::seed_option(), 0, UINT32_MAX);
}

Option limit_option() {
    return number_option("--limit", phrase::limit_option(), 1, limits::largest_page);
}

Option cursor_option() {
    return {.name = "--cursor", .help = phrase::cursor_option(), .value = "CURSOR"};
}

Option password_stdin_option() {
    return {.name = "--password-stdin", .help = phrase::password_stdin_option()};
}

Option moves_argument() {
    return {
        .name = "MOVES", .help = phrase::moves_argument(), .is_required = true, .takes_rest = true};
}

Option game_argument() {
    return {.name = "GAME", .help = phrase::game_argument(), .is_required = true};
}

Option name_argument() {
    return {.name = "NAME", .help = phrase::name_argument(), .is_required = true};
}

std::optional<std::string> Arguments::text(const std::string& name) const {
    const auto found = values_.find(name);
    if (found == values_.end()) return std::nullopt;
    return found->second;
}

std::optional<std::int64_t> Arguments::number(const std::string& name) const {
    return whole_number(text(name).value_or(""));
}

std::optional<std::string> Arguments::word(const std::string& name) const {
    const auto value = text(name);
    return value ? std::optional(lowered(*value)) : std::nullopt;
}

std::optional<learn::Rival> Arguments::rival() const {
    if (const auto rung = number("--rung")) return static_cast<int>(*rung);
    return choice<Level>("--level");
}

Paging Arguments::paging() const {
    Paging paging{.cursor = text("--cursor")};
    if (const auto limit = number("--limit")) paging.limit = static_cast<int>(*limit);
    return paging;
}

Attempt<Variant> Arguments::variant() const {
    const Opening opening = choice<Opening>("--opening").value_or(Opening::free);
    const Rule usual = traits_of(opening).only_rule.value_or(Rule::freestyle);
    const auto size = BoardSize::of(static_cast<int>(number("--size").value_or(0)));

    const Variant variant{.rule = choice<Rule>("--rule").value_or(usual),
                          .opening = opening,
                          .size = size.value_or(BoardSize())};
    if (const auto checked = check_variant(variant); !checked) return checked.error();
    return variant;
}

Attempt<Game> Arguments::position() const {
    const auto wanted = variant();
    if (!wanted) return wanted.error();
    return read_transcript(*wanted, text("MOVES").value_or(""));
}

Attempt<> Arguments::keep_apart(const std::string& name,
                                const std::vector<std::string>& others) const {
    for (const std::string& other : others) {
        if (has(name) && has(other))
            return Failure{.message = phrase::conflict({.option = name, .other = other}),
                           .is_usage = true};
    }
    return Done{};
}

}  // namespace sebaris::cli
