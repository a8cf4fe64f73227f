#include "decisions.hpp"

#include <algorithm>

#include "sebaris/rules/named_openings.hpp"
#include "sebaris/rules/notation.hpp"

#include "text.hpp"

namespace sebaris::records {
namespace {

constexpr std::size_t opening_stones = 5;

std::span<const Move> opening_moves(const Record& record) {
    return std::span(record.moves).first(std::min(record.moves.size(), opening_stones));
}

Variant variant_of(const Record& record) {
    return {.rule = Rule::renju, .opening = record.opening, .size = record.size};
}

bool has_renju_opening(Opening opening) {
    return traits_of(opening).only_rule == Rule::renju;
}

Choice own_color(const Due& due) {
    return due.seat == due.black ? Choice::black : Choice::white;
}

Choice other_color(const Due& due) {
    return due.seat == due.black ? Choice::white : Choice::black;
}

/// The fifth stone and its alternatives. Nothing if `alt` is no list of points.
std::vector<Point> fifths_of(std::string_view alt, const Record& record) {
    const auto listed = parse_moves(alt);
    if (!listed) return {};

    std::vector<Move> moves = *listed;
    if (record.moves.size() >= opening_stones) moves.push_back(record.moves[opening_stones - 1]);

    std::vector<Point> points;
    for (const Move move : moves) {
        if (const auto point = move.point()) points.push_back(*point);
    }
    std::ranges::sort(points);
    points.erase(std::ranges::unique(points).begin(), points.end());
    return points;
}

Decisions decisions_in(const RifOpening& stated, const Record& record) {
    if (!has_renju_opening(record.opening)) return {};

    const std::vector<Point> fifths = fifths_of(stated.alt, record);
    const std::span<const Move> moves = opening_moves(record);
    std::string_view swaps = stated.swap;
    Game game(variant_of(record));

    const auto next_action = [&]() -> std::optional<GameAction> {
        const Due& due = game.due();
        if (!due.is_decision()) {
            return due.ply < moves.size() ? std::optional(moves[due.ply]) : std::nullopt;
        }
        if (due.proposals > 0 && due.proposals == std::ssize(fifths)) return Proposal{fifths};
        if (due.most_declared > 0) return Declaration{static_cast<int>(fifths.size())};
        if (swaps.empty()) return std::nullopt;

        const bool is_reversed = lower(swaps.front()) == 'r';
        swaps.remove_prefix(1);
        return is_reversed ? other_color(due) : own_color(due);
    };
    for (auto action = next_action(); action && game.act(*action);) {
        action = next_action();
    }
    return game.decisions();
}

std::string rif_number_of(const Record& record) {
    const auto named = named_opening_of(record.moves, record.size);
    if (!named) return {};

    const int direct =
        named->code.starts_with('D') ? static_cast<int>(named_openings().size()) / 2 : 0;
    return std::to_string(direct + integer(named->code.substr(1)).value_or(0));
}

}  // namespace

void keep_decisions(Record& record, const Decisions& decisions) {
    if (has_renju_opening(record.opening) &&
        Game::restore(variant_of(record), opening_moves(record), decisions)) {
        record.decisions = decisions;
    }
}

RifOpening rif_opening_of(const Record& record) {
    if (record.stated_opening != RifOpening() || record.decisions.size() == 0) {
        return record.stated_opening;
    }

    const auto game = Game::restore(variant_of(record), opening_moves(record), record.decisions);
    if (!game) return {};

    RifOpening stated{.number = rif_number_of(record)};
    for (const auto& [due, action] : game->history()) {
        // To propose is to keep Black.
        const auto* const choice = std::get_if<Choice>(&action);
        const bool swaps = choice != nullptr && *choice != own_color(due);
        if (due.is_choice()) stated.swap += swaps ? 'R' : '-';
    }

    std::vector<Move> others(record.decisions.proposed.begin(), record.decisions.proposed.end());
    if (game->ply() == opening_stones) std::erase(others, game->moves().back());
    stated.alt = to_string(others, ",");
    return stated;
}

void keep_rif_opening(Record& record, const RifOpening& stated) {
    keep_decisions(record, decisions_in(stated, record));
    if (stated != rif_opening_of(record)) record.stated_opening = stated;
}

}  // namespace sebaris::records
