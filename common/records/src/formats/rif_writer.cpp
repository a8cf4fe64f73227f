// Writes RenjuNet's RIF: tables of rules, players and tournaments, and games that refer to them.
#include <unordered_map>

#include "sebaris/rules/notation.hpp"

#include "../decisions.hpp"
#include "../rule_names.hpp"
#include "formats.hpp"

namespace sebaris::records {
namespace {

/// More than a game's element takes without its moves, and than a move takes.
constexpr std::size_t game_bytes = 192;
constexpr std::size_t move_bytes = 5;

std::string attribute(std::string_view name, std::string_view text) {
    std::string written = ' ' + std::string(name) + "=\"";
    for (const char c : tidy(text)) {
        switch (c) {
            case '&': written += "&amp;"; break;
            case '<': written += "&lt;"; break;
            case '>': written += "&gt;"; break;
            case '"': written += "&quot;"; break;
            default: written += c;
        }
    }
    return written + '"';
}

std::string attribute(std::string_view name, std::size_t number) {
    return attribute(name, std::to_string(number));
}

/// Holds each distinct row once.
class Table {
public:
    explicit Table(std::string_view element) : element_(element) {}

    std::size_t id_of(const std::string& attributes) {
        const auto [row, is_new] = ids_.try_emplace(attributes, ids_.size() + 1);
        if (is_new)
            rows_ += "    <" + element_ + attribute("id", row->second) + attributes + "/>\n";
        return row->second;
    }

    std::string xml() const {
        return "  <" + element_ + "s>\n" + rows_ + "  </" + element_ + "s>\n";
    }

private:
    std::string element_;
    std::unordered_map<std::string, std::size_t> ids_;
    std::string rows_;
};

/// RenjuNet's numbers for Renju and for Gomoku.
std::string_view category_of(Rule rule) {
    switch (rule) {
        case Rule::renju: return "1";
        case Rule::freestyle:
        case Rule::standard: break;
    }
    return "2";
}

std::string rule_row(const Record& game) {
    const std::string name =
        attribute("name", game.rule_name.empty() ? rule_title(game) : game.rule_name);
    return game.rule ? name + attribute("category", category_of(*game.rule)) : name;
}

std::string player_row(std::string_view name, std::size_t given_bytes) {
    const std::string_view given = cut(name, given_bytes);
    return attribute("name", given) + attribute("surname", name.substr(given.size()));
}

std::string_view black_score(Verdict verdict) {
    if (verdict == Verdict::draw) return "0.5";
    return verdict == Verdict::black ? "1" : "0";
}

/// A game's ids in the tables.
struct References {
    std::size_t tournament;
    std::size_t rule;
    std::size_t black;
    std::size_t white;
};

void append_game(std::string& text, std::size_t id, const Record& game, const References& ids) {
    text += "    <game" + attribute("id", id);
    text += attribute("tournament", ids.tournament);
    if (!game.round.empty()) text += attribute("round", game.round);
    text += attribute("rule", ids.rule);
    text += attribute("black", ids.black);
    text += attribute("white", ids.white);
    if (game.verdict) text += attribute("bresult", black_score(*game.verdict));
    if (const RifOpening opening = rif_opening_of(game); opening != RifOpening()) {
        text += attribute("opening", opening.number) + attribute("alt", opening.alt);
        text += attribute("swap", opening.swap);
    }

    // RenjuNet has only the one board, and so no such attribute.
    if (game.size != BoardSize()) text += attribute("size", game.size.lines());
    text += ">\n      <move>" + to_string(game.moves, " ") + "</move>\n    </game>\n";
}

}  // namespace

/// The tables are made first, so that they stay in the processor's cache while they are searched,
/// and the games, which are nearly all of the file, are written once and never moved.
std::string write_rif(std::span<const Record> games) {
    Table rules("rule");
    Table players("player");
    Table tournaments("tournament");
    std::vector<References> references;
    references.reserve(games.size());
    std::size_t bytes = game_bytes;

    for (const Record& game : games) {
        const auto tournament = attribute("name", game.event) + attribute("start", game.date);
        references.push_back(
            {.tournament = tournaments.id_of(tournament),
             .rule = rules.id_of(rule_row(game)),
             .black = players.id_of(player_row(game.black, game.black_given_bytes)),
             .white = players.id_of(player_row(game.white, game.white_given_bytes))});
        bytes += game_bytes + (move_bytes * game.moves.size());
    }

    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<database>\n" + rules.xml() +
                       players.xml() + tournaments.xml() + "  <games>\n";
    text.reserve(text.size() + bytes);
    for (std::size_t index = 0; index < games.size(); ++index) {
        append_game(text, index + 1, games[index], references[index]);
    }
    text += "  </games>\n</database>\n";
    return text;
}

}  // namespace sebaris::records
