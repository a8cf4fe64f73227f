// A reading as JSON, with one game or problem a line.
#include <array>

#include "sebaris/records/write.hpp"

#include "text.hpp"

namespace sebaris::records {
namespace {

/// Written by hand, to keep a JSON library out of the WebAssembly module. Control
/// characters other than the line end, which no reader keeps, become spaces.
std::string json_lines(std::string_view text) {
    std::string json = "\"";
    for (const char c : text) {
        if (c == '\n') {
            json += "\\n";
        } else if (c == '"' || c == '\\') {
            json += {'\\', c};
        } else {
            json += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
        }
    }
    return json + '"';
}

/// Empty text is null.
std::string json_text(std::string_view text) {
    return text.empty() ? "null" : json_lines(tidy(text));
}

template <Named Enum>
std::string json_name(std::optional<Enum> value) {
    return json_text(value ? name_of(*value) : "");
}

std::string json_ordinal(std::size_t number) {
    return number == 0 ? "null" : std::to_string(number);
}

/// Of moves, points or choices.
template <typename Item>
std::string json_words(const std::vector<Item>& items) {
    std::string json = "[";
    for (const Item item : items) {
        if (json.size() > 1) json += ',';
        json += '"' + to_string(GameAction(item)) + '"';
    }
    return json + ']';
}

/// `,"labels":{"h8":"A"}`, or nothing if there are none.
template <typename Value>
std::string json_by_point(std::string_view key, const std::map<Point, Value>& values,
                          const auto& text_of) {
    std::string json;
    for (const auto& [point, value] : values) {
        json += json.empty() ? ',' + json_text(key) + ":{" : ",";
        json += json_text(to_string(point)) + ':' + json_text(text_of(value));
    }
    return json.empty() ? json : json + '}';
}

/// A flat list, parents first, since programs cannot read JSON that nests 1,000 deep.
std::string json_nodes(const Tree& tree) {
    std::string json = "[";
    std::vector<std::size_t> places;
    std::size_t count = 0;

    const auto enter = [&](Tree::Node node) {
        json += places.empty() ? R"({"parent":null,"move":null)"
                               : R"(,{"parent":)" + std::to_string(places.back()) + R"(,"move":)" +
                                     json_text(to_string(tree.move(node)));
        if (tree.is_set_up(node)) json += R"(,"set_up":true)";

        const Notes& notes = tree.notes(node);
        if (!notes.comment.empty()) json += R"(,"comment":)" + json_lines(notes.comment);
        json += json_by_point("labels", notes.labels, [](std::string_view label) { return label; });
        json += json_by_point("marks", notes.marks, [](Mark mark) { return name_of(mark); });
        json += '}';
        places.push_back(count++);
    };
    tree.walk(Tree::root, enter, [&](Tree::Node /*node*/) { places.pop_back(); });
    return json + ']';
}

std::string to_json(const Record& game, Detail detail) {
    std::string json = R"({"size":)" + std::to_string(game.size.lines());
    json += R"(,"rule":)" + json_name(game.rule);
    json += R"(,"opening":)" + json_text(name_of(game.opening));
    json += R"(,"black":)" + json_text(game.black);
    json += R"(,"white":)" + json_text(game.white);
    json += R"(,"event":)" + json_text(game.event);
    if (!game.round.empty()) json += R"(,"round":)" + json_text(game.round);
    json += R"(,"date":)" + json_text(game.date);
    json += R"(,"result":)" + json_name(game.verdict);
    json += R"(,"setup_plies":)" + std::to_string(game.setup_plies);

    if (const auto& [choices, declared, proposed] = game.decisions; !choices.empty()) {
        json += R"(,"choices":)" + json_words(choices);
        json += R"(,"declared":)" + json_ordinal(declared.value_or(0));
        json += R"(,"proposed":)" + json_words(proposed);
    }
    json += R"(,"moves":)" + json_words(game.moves);

    if (game.tree) json += R"(,"lines":)" + std::to_string(count_lines(game));
    if (game.tree && detail == Detail::trees) json += R"(,"nodes":)" + json_nodes(*game.tree);
    return json + '}';
}

template <typename Item>
void append_list(std::string& json, std::string_view key, const std::vector<Item>& items,
                 auto... options) {
    json += ",\n  " + json_text(key) + ": [";
    for (const Item& item : items) {
        json += json.back() == '[' ? "\n    " : ",\n    ";
        json += to_json(item, options...);
    }
    json += items.empty() ? "]" : "\n  ]";
}

}  // namespace

Names names_of(Verdict) {
    static constexpr auto names = std::to_array<std::string_view>({"black", "white", "draw"});
    return names;
}

std::string to_json(const Problem& problem) {
    std::string json = R"({"cause":)" + json_text(name_of(problem.cause));
    json += R"(,"game":)" + json_ordinal(problem.game);
    json += R"(,"line":)" + json_ordinal(problem.line);
    json += R"(,"text":)" + json_text(problem.text);
    json += R"(,"message":)" + json_text(to_string(problem));
    return json + '}';
}

std::string to_json(const Reading& reading, Detail detail) {
    std::string json = "{\n  \"format\": " + json_text(name_of(reading.format));
    append_list(json, "games", reading.games, detail);
    append_list(json, "errors", reading.errors);
    append_list(json, "warnings", reading.warnings);
    json += "\n}\n";
    return json;
}

}  // namespace sebaris::records
