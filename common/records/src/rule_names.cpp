#include "rule_names.hpp"

#include <array>

#include "text.hpp"

namespace sebaris::records {
namespace {

template <typename Value>
struct Hint {
    std::string_view word;
    Value value;
};

/// The first that matches counts. Renju often goes by the name of its opening rule.
constexpr auto rule_hints = std::to_array<Hint<Rule>>({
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

constexpr auto opening_hints = std::to_array<Hint<Opening>>({
    {"swap2", Opening::swap2},
    {"swap 2", Opening::swap2},
    {"taraguchi-10", Opening::taraguchi10},
    {"taraguchi 10", Opening::taraguchi10},
    {"taraguchi10", Opening::taraguchi10},
    {"soosyrv-8", Opening::soosyrv8},
    {"soosyrv 8", Opening::soosyrv8},
    {"soosyrv8", Opening::soosyrv8},
});

std::string_view title_of(Rule rule) {
    switch (rule) {
        case Rule::freestyle: return "Freestyle";
        case Rule::standard: return "Standard";
        case Rule::renju: return "Renju";
    }
    return {};
}

std::string_view title_of(Opening opening) {
    switch (opening) {
        case Opening::free: break;
        case Opening::swap2: return "Swap2";
        case Opening::taraguchi10: return "Taraguchi-10";
        case Opening::soosyrv8: return "Soosyrv-8";
    }
    return {};
}

}  // namespace

std::optional<Rule> rule_named_in(std::string_view text) {
    for (const auto& [word, rule] : rule_hints) {
        if (mentions(text, word)) return rule;
    }
    return std::nullopt;
}

Opening opening_named_in(std::string_view text) {
    for (const auto& [word, opening] : opening_hints) {
        if (mentions(text, word)) return opening;
    }
    return Opening::free;
}

void keep_rule_name(Record& record, std::string_view name) {
    if (lower(tidy(name)) != lower(rule_title(record))) record.rule_name = tidy(name);
}

std::string rule_title(const Record& record) {
    const std::string& own = record.rule_name;
    const bool says_opening = opening_named_in(own) == record.opening;
    if (!own.empty() && says_opening && rule_named_in(own) == record.rule) return own;

    const std::string rule(record.rule ? title_of(*record.rule) : "");
    const bool says_rule = !record.rule || rule_named_in(rule + ' ' + own) == record.rule;
    const bool keeps_own = !own.empty() && says_opening && says_rule;
    return tidy(rule + ' ' + (keeps_own ? own : std::string(title_of(record.opening))));
}

}  // namespace sebaris::records
