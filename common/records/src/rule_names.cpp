#include "rule_names.hpp"

#include <array>

#include "text.hpp"

namespace sebaris::records {
namespace {

struct Hint {
    std::string_view word;
    Rule rule;
};

/// The first that matches counts. Renju often goes by the name of its opening rule.
constexpr auto hints = std::to_array<Hint>({
    {"renju", Rule::renju},
    {"freestyle", Rule::freestyle},
    {"free-style", Rule::freestyle},
    {"fastgame", Rule::freestyle},
    {"standard", Rule::standard},
    {"gomoku", Rule::standard},
    {"rif", Rule::renju},
    {"sakata", Rule::renju},
    {"soosyrv", Rule::renju},
    {"taraguchi", Rule::renju},
    {"tarannikov", Rule::renju},
    {"yamaguchi", Rule::renju},
});

}  // namespace

std::optional<Rule> rule_named_in(std::string_view text) {
    for (const auto& [word, rule] : hints) {
        if (mentions(text, word)) return rule;
    }
    return std::nullopt;
}

Opening opening_named_in(std::string_view text) {
    return mentions(text, "swap2") || mentions(text, "swap 2") ? Opening::swap2 : Opening::free;
}

std::string rule_title(const Record& record) {
    constexpr auto titles = std::to_array<std::string_view>({"Freestyle", "Standard", "Renju"});

    std::string title;
    if (record.rule) title = titles[static_cast<std::size_t>(*record.rule)];
    if (record.opening == Opening::swap2) title += title.empty() ? "Swap2" : " Swap2";
    return title;
}

}  // namespace sebaris::records
