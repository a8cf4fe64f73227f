// Writes SGF, version 4: a tree for each game.
#include "../draft.hpp"
#include "../rule_names.hpp"
#include "formats.hpp"

namespace sebaris::records {
namespace {

constexpr std::size_t moves_a_line = 12;

/// Nothing for empty text.
std::string property(std::string_view name, std::string_view text) {
    std::string value;
    for (const char c : tidy(text)) {
        if (c == ']' || c == '\\') value += '\\';
        value += c;
    }
    return value.empty() ? value : std::string(name) + '[' + value + ']';
}

std::string value_of(Move move, BoardSize size) {
    const auto point = move.point();
    if (!point) return "[]";
    return {'[', static_cast<char>('a' + point->column()),
            static_cast<char>('a' + row_from_top(*point, size)), ']'};
}

std::string_view result_of(const Record& game) {
    if (!game.verdict) return {};
    if (game.verdict == Verdict::draw) return "0";
    return game.verdict == Verdict::black ? "B+" : "W+";
}

std::string setup_of(const Record& game) {
    if (game.setup_plies == 0) return {};

    std::string black;
    std::string white;
    for (std::size_t ply = 0; ply < game.setup_plies; ++ply) {
        const Move move = game.moves[ply];
        if (!move.is_pass()) (ply % 2 == 0 ? black : white) += value_of(move, game.size);
    }
    return (black.empty() ? "" : "AB" + black) + (white.empty() ? "" : "AW" + white) +
           property("PL", game.setup_plies % 2 == 0 ? "B" : "W");
}

}  // namespace

std::string write_sgf(std::span<const Record> games) {
    std::string text;
    for (const Record& game : games) {
        text += "(;GM[4]FF[4]CA[UTF-8]" + property("SZ", std::to_string(game.size.lines()));
        text += property("RU", rule_title(game)) + property("OD", to_string(game.decisions));
        text += property("PB", game.black) + property("PW", game.white);
        text += property("EV", game.event) + property("DT", game.date);
        text += property("RE", result_of(game)) + setup_of(game);

        for (std::size_t ply = game.setup_plies; ply < game.moves.size(); ++ply) {
            if ((ply - game.setup_plies) % moves_a_line == 0) text += '\n';
            text += (ply % 2 == 0 ? ";B" : ";W") + value_of(game.moves[ply], game.size);
        }
        text += ")\n";
    }
    return text;
}

}  // namespace sebaris::records
