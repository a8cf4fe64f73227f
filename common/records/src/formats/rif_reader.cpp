// Reads RenjuNet's RIF: games that refer by id to tables of rules, players and tournaments.
#include <algorithm>
#include <map>

#include "../decisions.hpp"
#include "../draft.hpp"
#include "../rule_names.hpp"
#include "formats.hpp"

namespace sebaris::records {
namespace {

std::string_view attribute_of(const XmlElement& element, std::string_view name) {
    for (const XmlAttribute& candidate : element.attributes) {
        if (is_word(candidate.name, name)) return trim(candidate.value);
    }
    return {};
}

std::optional<Verdict> parse_black_score(std::string_view score) {
    if (score == "1" || score == "1.0") return Verdict::black;
    if (score == "0" || score == "0.0") return Verdict::white;
    if (score == "0.5" || score == "0,5") return Verdict::draw;
    return std::nullopt;
}

/// Where the next `<game>` opens, which `<games>` is not.
std::size_t find_game(std::string_view text, std::size_t from) {
    constexpr std::string_view tag = "<game";
    std::size_t at = find_word(text, tag, from);
    while (at != npos && starts_with_word(text.substr(at + tag.size()), "s")) {
        at = find_word(text, tag, at + 1);
    }
    return at;
}

/// Where the database after the one at `start` opens, or else the end of the text.
std::size_t next_database(std::string_view text, std::size_t start) {
    return std::min(find_word(text, "<database", start + 1), text.size());
}

/// An `<?xml …?>` after all the elements belongs to the file that was joined on.
std::string_view without_last_declaration(std::string_view elements) {
    const std::size_t last_tag = elements.rfind('<');
    const bool is_declaration = starts_with_word(elements.substr(last_tag), "<?xml");
    return is_declaration ? elements.substr(0, last_tag) : elements;
}

/// Counts, before a parser spends memory on them, all that may be an element or an attribute.
std::optional<Problem> objection_to_markup(std::string_view text) {
    std::size_t elements = 0;
    std::size_t attributes = 0;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at - 1] == '<' && text[at] != '/') ++elements;
        if (text[at] == '=') ++attributes;
    }

    if (elements > limits::xml_elements) {
        return problem(Cause::too_many_elements, 0, std::to_string(limits::xml_elements));
    }
    if (attributes > limits::xml_attributes) {
        return problem(Cause::too_many_attributes, 0, std::to_string(limits::xml_attributes));
    }
    return std::nullopt;
}

std::string start_of_tournament(const XmlElement& tournament) {
    const std::string start = known_date(tidy(attribute_of(tournament, "start")));
    return start.empty() ? known_date(tidy(attribute_of(tournament, "year"))) : start;
}

struct RuleRow {
    std::optional<Rule> rule;
    Opening opening = Opening::free;
    std::string name;
};

struct PlayerRow {
    std::string name;
    std::size_t given_bytes = 0;
};

struct TournamentRow {
    std::string name;
    std::string start;
};

/// Its ids are looked up at the end, so the tables may come in any order.
struct GameRow {
    Result<Record, Problem> game;
    std::string rule;
    std::string black;
    std::string white;
    std::string tournament;
    RifOpening opening;
};

class RifReader {
public:
    RifReader(std::string_view text, const XmlParser& parse_xml, Findings& findings)
        : text_(text), parse_xml_(parse_xml), findings_(findings), lines_(text) {}

    void read() {
        const std::size_t start =
            std::min({find_word(text_, "<database"), find_game(text_, 0), text_.size()});
        if (start == text_.size()) {
            return findings_.give_up(problem(Cause::unknown_format, 0, skip(text_)));
        }
        if (const auto objection = objection_to_markup(text_)) return findings_.give_up(*objection);

        if (const auto fault = parse(start, text_.substr(start))) {
            if (next_database(text_, start) < text_.size()) return read_databases_apart(start);
            salvage(start, *fault);
        }
        close_database();
    }

private:
    /// Ids mean nothing outside their own database, and a file may be several joined together.
    void close_database() {
        for (GameRow& row : games_) {
            if (row.game) look_up(row, *row.game);
            findings_.add(std::move(row.game));
        }
        games_.clear();
        rules_.clear();
        players_.clear();
        tournaments_.clear();
    }

    /// For joined files that do not parse as one, be it for damage or for a strict parser.
    void read_databases_apart(std::size_t start) {
        const std::string_view whole = text_;
        while (start < whole.size() && findings_.wants_more()) {
            const std::size_t next = next_database(whole, start);
            text_ = without_last_declaration(whole.substr(0, next));

            if (const auto fault = parse(start, text_.substr(start))) salvage(start, *fault);
            close_database();
            start = next;
        }
    }

    /// `piece` stands at `start` in the file.
    std::optional<Problem> parse(std::size_t start, std::string_view piece) {
        const auto fault = parse_xml_(piece, [&](const XmlElement& element) {
            visit(element, element.offset ? lines_.line_at(start + *element.offset) : 0);
            return findings_.wants_more();
        });
        close_game();
        if (!fault) return std::nullopt;

        const std::size_t at = std::min(start + fault->offset.value_or(0), text_.size() - 1);
        const std::size_t back = std::min(at - start, limits::quote_bytes / 2);
        const auto around = cut(text_.substr(cut(text_, at - back).size()), limits::quote_bytes);
        return problem(Cause::malformed, lines_.line_at(at), around);
    }

    /// XML has no way on past a fault, so the tables and each game are parsed on their own.
    void salvage(std::size_t start, const Problem& fault) {
        const std::size_t tables_end = std::min(find_word(text_, "<games", start), text_.size());
        const auto tables = text_.substr(start, tables_end - start);
        const bool tables_are_whole =
            tables_end == text_.size() || !parse(start, std::string(tables) + end_tag_of(tables));
        bool is_blamed_on_game = false;

        games_.clear();
        for (std::size_t at = find_game(text_, start); at != npos && findings_.wants_more();) {
            const std::size_t next = find_game(text_, at + 1);
            const auto piece = text_.substr(at, next - at);
            const std::size_t end = find_word(piece, "</game>");
            const std::size_t length = end == npos ? end : end + sizeof("</game>") - 1;

            if (const auto damage = parse(at, trim(piece.substr(0, length)))) {
                add({.game = *damage});
                is_blamed_on_game = true;
            }
            at = next;
        }
        if (!is_blamed_on_game || !tables_are_whole) findings_.report(fault);
    }

    static std::string end_tag_of(std::string_view element) {
        return "</" + std::string(take_word(element, "<> \t\n")) + '>';
    }

    void visit(const XmlElement& element, std::size_t line) {
        if (element.depth >= limits::nesting) {
            return findings_.give_up(
                problem(Cause::too_deep, line, std::to_string(limits::nesting)));
        }
        if (element.depth <= game_depth_) close_game();

        const std::string name = lower(element.name);
        if (name == "database" && element.depth == 0) return close_database();
        if (name == "game") return open_game(element, line);
        if (!draft_) return read_row(name, element);

        if (element.depth == game_depth_ + 1) is_in_move_ = name == "move";
        if (name == "move") return draft_->play_all({element.text, line});
        if (is_in_move_ && !element.text.empty())
            draft_->fail(Cause::malformed, {element.text, line});
    }

    void read_row(std::string_view table, const XmlElement& element) {
        const std::string id(attribute_of(element, "id"));
        const std::string name(attribute_of(element, "name"));

        if (table == "player") {
            players_[id] = {tidy(name + ' ' + std::string(attribute_of(element, "surname"))),
                            tidy(name).size()};
        } else if (table == "tournament") {
            tournaments_[id] = {tidy(name), start_of_tournament(element)};
        } else if (table == "rule") {
            const bool is_renju = attribute_of(element, "category") == "1";
            rules_[id] = {is_renju ? Rule::renju : rule_named_in(name), opening_named_in(name),
                          name};
        }
    }

    void open_game(const XmlElement& element, std::size_t line) {
        close_game();
        game_depth_ = element.depth;

        const auto stated_size = attribute_of(element, "size");
        const auto size =
            stated_size.empty() ? BoardSize() : BoardSize::of(integer(stated_size).value_or(0));
        draft_.emplace(size.value_or(BoardSize()));
        if (!size) draft_->fail(Cause::bad_size, {stated_size, line});

        // Moves that lost their element must not pass for an empty game.
        if (!skip(element.text).empty()) draft_->fail(Cause::malformed, {element.text, line});
        draft_->record().verdict = parse_black_score(attribute_of(element, "bresult"));
        draft_->record().round = tidy(attribute_of(element, "round"));

        add({.game = Record(),
             .rule = std::string(attribute_of(element, "rule")),
             .black = std::string(attribute_of(element, "black")),
             .white = std::string(attribute_of(element, "white")),
             .tournament = std::string(attribute_of(element, "tournament")),
             .opening = {.number = tidy(attribute_of(element, "opening")),
                         .alt = tidy(attribute_of(element, "alt")),
                         .swap = tidy(attribute_of(element, "swap"))}});
    }

    void close_game() {
        if (draft_) games_.back().game = std::move(*draft_).finish();
        draft_.reset();
    }

    void add(GameRow row) {
        games_.push_back(std::move(row));
        if (games_.size() > limits::games) {
            findings_.give_up(problem(Cause::too_many_games, 0, std::to_string(limits::games)));
        }
    }

    void look_up(const GameRow& row, Record& game) {
        game.rule = rules_[row.rule].rule;
        game.opening = rules_[row.rule].opening;
        keep_rule_name(game, rules_[row.rule].name);
        keep_rif_opening(game, row.opening);

        game.black = players_[row.black].name;
        game.white = players_[row.white].name;
        game.black_given_bytes = players_[row.black].given_bytes;
        game.white_given_bytes = players_[row.white].given_bytes;
        game.event = tournaments_[row.tournament].name;
        game.date = tournaments_[row.tournament].start;
    }

    /// The file, as far as the end of the databases that are being read.
    std::string_view text_;
    const XmlParser& parse_xml_;
    Findings& findings_;
    LineFinder lines_;

    std::map<std::string, RuleRow> rules_;
    std::map<std::string, PlayerRow> players_;
    std::map<std::string, TournamentRow> tournaments_;
    std::vector<GameRow> games_;

    /// The last of `games_`, while its element is open.
    std::optional<Draft> draft_;
    std::size_t game_depth_ = 0;
    bool is_in_move_ = false;
};

}  // namespace

bool opens_rif(std::string_view line) {
    return starts_with_word(line, "<?xml") || starts_with_word(line, "<database") ||
           starts_with_word(line, "<game");
}

void read_rif(std::string_view text, const XmlParser& parse_xml, Findings& findings) {
    RifReader(text, parse_xml, findings).read();
}

}  // namespace sebaris::records
