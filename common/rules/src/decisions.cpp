#include "sebaris/rules/decisions.hpp"

#include <algorithm>

#include "sebaris/rules/names.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris {
namespace {

struct ActionText {
    std::string operator()(Move move) const { return to_string(move); }
    std::string operator()(Choice choice) const { return std::string(name_of(choice)); }
    std::string operator()(Declaration declaration) const {
        return std::to_string(declaration.count);
    }
    std::string operator()(const Proposal& proposal) const {
        return to_string(std::vector<Move>(proposal.points.begin(), proposal.points.end()));
    }
};

/// False if the word is no decision, or a second declaration or proposal.
bool add_decision(Decisions& decisions, std::string_view word) {
    if (const auto choice = from_name<Choice>(word)) {
        decisions.choices.push_back(*choice);
        return true;
    }
    if (word.size() == 1 && word[0] >= '1' && word[0] <= '9' && !decisions.declared) {
        decisions.declared = word[0] - '0';
        return true;
    }

    const auto moves = parse_moves(word);
    if (!moves || moves->empty() || !decisions.proposed.empty()) return false;
    for (const Move move : *moves) {
        const auto point = move.point();
        if (!point) return false;
        decisions.proposed.push_back(*point);
    }
    return true;
}

}  // namespace

std::string to_string(const GameAction& action) {
    return std::visit(ActionText{}, action);
}

std::string to_string(const Decisions& decisions) {
    std::string text;
    const auto add = [&](const auto& decision) {
        if (!text.empty()) text += ',';
        text += ActionText{}(decision);
    };

    std::ranges::for_each(decisions.choices, add);
    if (decisions.declared) add(Declaration{*decisions.declared});
    if (!decisions.proposed.empty()) add(Proposal{decisions.proposed});
    return text;
}

std::optional<Decisions> parse_decisions(std::string_view text) {
    Decisions decisions;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(','));
        if (!add_decision(decisions, word)) return std::nullopt;
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return decisions;
}

}  // namespace sebaris
