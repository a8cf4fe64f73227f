// Writes RenjuNet's RIF: tables of rules, players and tournaments, and games that refer to them.
#include <unordered_map>

#include "sebaris/rules/notation.hpp"

#include "../rule_names.hpp"
#include "formats.hpp"

namespace sebaris::records {
namespace {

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

/// Holds each distinct row once.
class Table {
public:
    explicit Table(std::string_view element) : element_(element) {}

    std::string id_of(const std::string& attributes) {
        const auto [row, is_new] = ids_.try_emplace(attributes, ids_.size() + 1);
        std::string id = std::to_string(row->second);
        if (is_new) rows_ += "    <" + element_ + attribute("id", id) + attributes + "/>\n";
        return id;
    }

    std::string xml() const {
        return "  <" + element_ + "s>\n" + rows_ + "  </" + element_ + "s>\n";
    }

private:
    std::string element_;
    std::unordered_map<std::string, std::size_t> ids_;
    std::string rows_;
};

std::string rule_row(const Record& game) {
    const std::string name = attribute("name", rule_title(game));
    return game.rule ? name + attribute("category", game.rule == Rule::renju ? "1" : "2") : name;
}

std::string player_row(std::string_view name) {
    return attribute("name", "") + attribute("surname", name);
}

std::string_view black_score(Verdict verdict) {
    if (verdict == Verdict::draw) return "0.5";
    return verdict == Verdict::black ? "1" : "0";
}

}  // namespace

std::string write_rif(std::span<const Record> games) {
    Table rules("rule");
    Table players("player");
    Table tournaments("tournament");
    std::string rows;
    std::size_t id = 0;

    for (const Record& game : games) {
        const auto tournament = attribute("name", game.event) + attribute("start", game.date);
        rows += "    <game" + attribute("id", std::to_string(++id));
        rows += attribute("tournament", tournaments.id_of(tournament));
        rows += attribute("rule", rules.id_of(rule_row(game)));
        rows += attribute("black", players.id_of(player_row(game.black)));
        rows += attribute("white", players.id_of(player_row(game.white)));
        if (game.verdict) rows += attribute("bresult", black_score(*game.verdict));

        // RenjuNet has only the one board, and so no such attribute.
        if (game.size != BoardSize()) rows += attribute("size", std::to_string(game.size.lines()));
        rows += ">\n      <move>" + to_string(game.moves, " ") + "</move>\n    </game>\n";
    }

    // The games are nearly all of the file, so they stay in their string.
    rows.insert(0, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<database>\n" + rules.xml() +
                       players.xml() + tournaments.xml() + "  <games>\n");
    rows += "  </games>\n</database>\n";
    return rows;
}

}  // namespace sebaris::records
