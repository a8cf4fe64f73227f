// Reads any bytes as one move and as a list of moves.
#include <algorithm>
#include <cctype>

#include "sebaris/rules/notation.hpp"

#include "fuzzer.hpp"

namespace sebaris::fuzz {
namespace {

std::string letters_of(std::string_view text) {
    std::string letters;
    for (const unsigned char c : text) {
        if (std::isalpha(c) != 0) letters += static_cast<char>(std::tolower(c));
    }
    return letters;
}

/// `1. h8 i9 2. j10`, with a number before every `step` moves.
std::string numbered(const std::vector<Move>& moves, std::size_t step) {
    std::string text;
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        if (ply % step == 0) text += std::to_string((ply / step) + 1) + ". ";
        text += to_string(moves[ply]) + ' ';
    }
    return text;
}

void check_error(const NotationError& error, std::string_view input) {
    require(error.text.size() <= 16, "an error quotes only a few bytes");
    require(input.find(error.text) != std::string_view::npos, "an error quotes the input");
    require(2 * error.index <= input.size(), "an error counts only moves that came before it");
}

void check_list(const std::vector<Move>& moves, std::string_view input) {
    const std::string joined = to_string(moves);
    require(letters_of(joined) == letters_of(input), "no move is dropped or made up", joined);

    for (const std::string& text :
         {joined, to_string(moves, ", "), numbered(moves, 1), numbered(moves, 2)}) {
        const auto again = parse_moves(text);
        require(again && *again == moves, "moves that are written come back the same", text);
    }
}

}  // namespace

void check(std::string_view input) {
    const auto moves = parse_moves(input);
    if (moves) check_list(*moves, input);
    if (!moves) check_error(moves.error(), input);

    const auto move = parse_move(input);
    if (move) require(moves && *moves == std::vector{*move}, "a move is a list of one");
    if (!move) check_error(move.error(), input);

    if (const auto point = Point::parse(input)) {
        require(move && *move == Move(*point), "a point is a move");
    }
}

}  // namespace sebaris::fuzz
