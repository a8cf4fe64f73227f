#include "bridge.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "sebaris/rules/notation.hpp"

namespace sebaris::wasm {
namespace {

constexpr std::string_view bad_message = "bad_message";

}  // namespace

std::string_view take_word(std::string_view& text, char separator) {
    const std::string_view word = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

std::optional<BoardSize> read_size(std::string_view word) {
    int lines = 0;
    std::from_chars(std::to_address(word.begin()), std::to_address(word.end()), lines);
    return BoardSize::of(lines);
}

bool set_up(Board& board, std::string_view list, Color color) {
    const auto moves = parse_moves(list);
    if (!moves) return false;

    for (const Move move : *moves) {
        const auto point = move.point();
        if (!point || !board.place(*point, color)) return false;
    }
    return true;
}

std::optional<GameText> read_game_text(std::string_view text) {
    const auto rule = from_name<Rule>(take_word(text));
    const auto opening = from_name<Opening>(take_word(text));
    const auto size = read_size(take_word(text));
    const auto decisions = parse_decisions(take_word(text));
    const auto moves = parse_moves(text);
    if (!rule || !opening || !size || !decisions || !moves) return std::nullopt;

    return GameText{.variant = {.rule = *rule, .opening = *opening, .size = *size},
                    .decisions = *decisions,
                    .moves = *moves};
}

Result<Game, std::string_view> read_game(std::string_view text) {
    const auto told = read_game_text(text);
    if (!told) return bad_message;

    auto game = Game::restore(told->variant, told->moves, told->decisions);
    if (!game) return name_of(game.error().reason);
    return *std::move(game);
}

std::string in_quotes(std::string_view text) {
    std::string json = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || letter == '\n') json += '\\';
        json += letter == '\n' ? 'n' : letter;
    }
    return json + '"';
}

const char* reply(std::string json) {
    static std::string kept;
    kept = std::move(json);
    return kept.c_str();
}

const char* refuse(std::string_view code) {
    return reply(R"({"error":)" + in_quotes(code) + "}");
}

}  // namespace sebaris::wasm
