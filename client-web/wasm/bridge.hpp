// How JavaScript talks to a module: C strings and numbers go in, and JSON comes out.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/rules/game.hpp"

#ifdef __wasm__
#define SEBARIS_EXPORT(name) extern "C" __attribute__((export_name(name)))
#define SEBARIS_IMPORT(name) extern "C" __attribute__((import_module("host"), import_name(name)))
#else
#define SEBARIS_EXPORT(name) extern "C"
#define SEBARIS_IMPORT(name) extern "C"
#endif

namespace sebaris::wasm {

/// Removes a word and the separator after it from the front of `text`.
std::string_view take_word(std::string_view& text, char separator = ' ');
std::optional<BoardSize> read_size(std::string_view word);
/// Places the stones of a list, up to the first that has no free point. Gives whether all had one.
bool set_up(Board& board, std::string_view list, Color color);

/// A game as it was told, which may be illegal.
struct GameText {
    Variant variant;
    Decisions decisions;
    std::vector<Move> moves;
};

/// Reads `rule opening size decisions moves`, as in `renju soosyrv8 15 white,2 h8i9j10k11`.
/// No decision, like no move, is an empty word.
std::optional<GameText> read_game_text(std::string_view text);
/// Reads the same text. The error is an `Illegal`'s name or `bad_message`.
Result<Game, std::string_view> read_game(std::string_view text);

/// A JSON string. `text` has no control character but the line feed.
std::string in_quotes(std::string_view text);

/// Keeps `json` alive until the next reply, for JavaScript to read.
const char* reply(std::string json);
/// Replies `{"error": code}`.
const char* refuse(std::string_view code);

}  // namespace sebaris::wasm
