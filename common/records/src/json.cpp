// A reading as JSON, with one game or problem a line.
#include <array>

#include "sebaris/records/write.hpp"

#include "text.hpp"

namespace sebaris::records {
namespace {

/// Empty text is null. `tidy` leaves no control character to escape.
std::string json_text(std::string_view text) {
    if (text.empty()) return "null";

    std::string json = "\"";
    for (const char c : tidy(text)) {
        if (c == '"' || c == '\\') json += '\\';
        json += c;
    }
    return json + '"';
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

std::string to_json(const Record& game) {
    std::string json = R"({"size":)" + std::to_string(game.size.lines());
    json += R"(,"rule":)" + json_name(game.rule);
    json += R"(,"opening":)" + json_text(name_of(game.opening));
    json += R"(,"black":)" + json_text(game.black);
    json += R"(,"white":)" + json_text(game.white);
    json += R"(,"event":)" + json_text(game.event);
    json += R"(,"date":)" + json_text(game.date);
    json += R"(,"result":)" + json_name(game.verdict);
    json += R"(,"setup_plies":)" + std::to_string(game.setup_plies);

    if (const auto& [choices, declared, proposed] = game.decisions; !choices.empty()) {
        json += R"(,"choices":)" + json_words(choices);
        json += R"(,"declared":)" + json_ordinal(declared.value_or(0));
        json += R"(,"proposed":)" + json_words(proposed);
    }
    return json + R"(,"moves":)" + json_words(game.moves) + '}';
}

template <typename Item>
void append_list(std::string& json, std::string_view key, const std::vector<Item>& items) {
    json += ",\n  " + json_text(key) + ": [";
    for (const Item& item : items) {
        json += json.back() == '[' ? "\n    " : ",\n    ";
        json += to_json(item);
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

std::string to_json(const Reading& reading) {
    std::string json = "{\n  \"format\": " + json_text(name_of(reading.format));
    append_list(json, "games", reading.games);
    append_list(json, "errors", reading.errors);
    append_list(json, "warnings", reading.warnings);
    json += "\n}\n";
    return json;
}

}  // namespace sebaris::records
