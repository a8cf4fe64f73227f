#include "sebaris/rules/notation.hpp"

#include <algorithm>
#include <charconv>

namespace sebaris {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view separators = " \t\r\n,;";
constexpr std::string_view digits = "0123456789";
constexpr std::string_view pass = "pass";
constexpr std::size_t longest_quote = 16;

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Removes from `text` its leading characters out of `set`, and returns them.
std::string_view take(std::string_view& text, std::string_view set) {
    const auto taken = text.substr(0, text.find_first_not_of(set));
    text.remove_prefix(taken.size());
    return taken;
}

NotationError error(NotationError::Kind kind, std::string_view text) {
    std::size_t length = std::min(text.size(), longest_quote);
    const auto continues_a_character = [](char c) { return (c & 0xC0) == 0x80; };
    while (length > 0 && length < text.size() && continues_a_character(text[length])) {
        --length;
    }
    return {.kind = kind, .text = std::string(text.substr(0, length))};
}

/// Removes one move from the front of `text`, which is not empty.
Result<Move, NotationError> take_move(std::string_view& text) {
    if (std::ranges::equal(text.substr(0, pass.size()), pass, {}, lower)) {
        text.remove_prefix(pass.size());
        return Move::pass();
    }

    const std::string_view start = text;
    const char letter = lower(text.front());
    text.remove_prefix(1);
    take(text, " ");
    const std::string_view number = take(text, digits);
    if (letter < 'a' || letter > 'z' || number.empty()) {
        return error(NotationError::Kind::not_a_move,
                     start.substr(0, start.find_first_of(separators)));
    }

    int row = 0;
    for (const char digit : number) {
        row = std::min((row * 10) + (digit - '0'), BoardSize::largest + 1);
    }
    if (const auto point = Point::at(letter - 'a', row - 1)) return Move(*point);
    return error(NotationError::Kind::off_board, start.substr(0, start.size() - text.size()));
}

/// Tells move numbers from the remains of moves. Numbers count moves, or pairs of them, and need
/// not begin at 1, since the text may be one line of a game.
class Numbering {
public:
    /// Skips separators and one number that fits: `12.`, `12...`, `12)`, `12:` or a bare `12`.
    void skip_to_move(std::string_view& text, std::int64_t moves_so_far) {
        take(text, separators);

        std::string_view rest = text;
        const std::string_view figures = take(rest, digits);
        std::int32_t number = 0;
        if (std::from_chars(figures.data(), figures.data() + figures.size(), number).ec !=
            std::errc{})
            return;

        const std::string_view mark = take(rest, ".):");
        const bool spaced = !take(rest, separators).empty();
        if (mark.empty() && (!spaced || rest.empty())) return;

        // `12...` is the second move of a pair, and adds nothing to the count.
        if (mark == "..." || fits({number, moves_so_far}, mark.empty())) text = rest;
    }

private:
    struct Label {
        std::int64_t number;
        std::int64_t moves_before;
    };

    bool fits(Label label, bool is_bare) {
        // A bare number after a move is more likely the tail of `j1 0` than the first label.
        if (!first_) first_ = is_bare && label.moves_before > 0 ? Label{1, 0} : label;

        const std::int64_t numbers = label.number - first_->number;
        const std::int64_t moves = label.moves_before - first_->moves_before;
        return moves == numbers || moves == 2 * numbers;
    }

    std::optional<Label> first_;
};

}  // namespace

Result<Move, NotationError> parse_move(std::string_view text) {
    take(text, spaces);
    text = text.substr(0, text.find_last_not_of(spaces) + 1);
    if (text.empty()) return error(NotationError::Kind::not_a_move, text);

    std::string_view rest = text;
    auto move = take_move(rest);
    if (!rest.empty()) return error(NotationError::Kind::not_a_move, text);
    return move;
}

Result<std::vector<Move>, NotationError> parse_moves(std::string_view text) {
    std::vector<Move> moves;
    Numbering numbering;
    while (true) {
        numbering.skip_to_move(text, std::ssize(moves));
        if (text.empty()) break;

        const auto move = take_move(text);
        if (!move) {
            NotationError failure = move.error();
            failure.index = moves.size();
            return failure;
        }
        moves.push_back(*move);
    }
    return moves;
}

std::string to_string(std::span<const Move> moves, std::string_view separator) {
    std::string text;
    for (const Move move : moves) {
        if (!text.empty()) text += separator;
        text += to_string(move);
    }
    return text;
}

}  // namespace sebaris
