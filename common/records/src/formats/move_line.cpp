#include "move_line.hpp"

#include <algorithm>
#include <array>

#include "sebaris/rules/notation.hpp"

namespace sebaris::records {
namespace {

constexpr auto results = std::to_array<std::string_view>(
    {"1-0", "0-1", "1:0", "0:1", "1–0", "0–1", "1/2-1/2", "1/2", "½-½", "½–½", "0.5-0.5", "*",
     "resign", "resigns",
     // The same dashes and halves, where they did not decode.
     "1\uFFFD0", "0\uFFFD1", "\uFFFD-\uFFFD", "\uFFFD\uFFFD\uFFFD"});
constexpr std::string_view pass = "pass";

bool is_separator(char c) {
    return separators.find(c) != npos;
}

bool ends_with_word(std::string_view text, std::string_view word) {
    return text.size() >= word.size() && is_word(text.substr(text.size() - word.size()), word);
}

/// How many times a digit follows a letter.
std::size_t count_points(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (is_letter(text[at - 1]) && is_digit(text[at])) ++count;
    }
    return count;
}

/// How long the comment is that opens at `at`: `{…}`, or the rest of the line from `#` or `//`.
std::size_t comment_length(std::string_view line, std::size_t at) {
    if (line[at] == '{') {
        const std::size_t end = line.find_first_of("{}", at + 1);
        return end < line.size() && line[end] == '}' ? end + 1 - at : 0;
    }
    const bool opens = line[at] == '#' || line.substr(at).starts_with("//");
    return opens && (at == 0 || is_separator(line[at - 1])) ? line.size() - at : 0;
}

/// Quotes, brackets, underscores, a table's bars, and the dashes of `h8-i9` and `h8 - i9`.
bool is_punctuation(const std::string& text, std::size_t at) {
    switch (text[at]) {
        case '"':
        case '\'':
        case '`':
        case '[':
        case ']':
        case '_':
        case '|': return true;
        case '-':
            if (at > 0 && is_digit(text[at - 1])) return is_letter(text[at + 1]);
            return (at == 0 || text[at - 1] == ' ') && text[at + 1] == ' ';
        default: return false;
    }
}

bool is_link(std::string_view text) {
    text = skip(text, " \t,;\"<");
    return starts_with_word(text, "http://") || starts_with_word(text, "https://");
}

/// The moves in a line that is a link, such as `https://example.org/#/h8i9` or `…?moves=h8i9`.
std::optional<std::string_view> moves_of_link(std::string_view line) {
    if (!is_link(line)) return {};

    // Sebaris's own may also set up stones, which a move string cannot.
    if (mentions(line, "analysis#") &&
        (mentions(line, "black=") || mentions(line, "white=") || mentions(line, "first="))) {
        return {};
    }

    for (const std::string_view mark : {"moves=", "mv=", "#/", "#"}) {
        const std::size_t at = find_word(line, mark);
        if (at == npos) continue;

        auto moves = line.substr(at + mark.size());
        moves = moves.substr(0, moves.find_first_of("&#/>"));
        if (count_points(moves) > 1) return moves;
    }
    return {};
}

/// Returns the first comment.
std::string_view blank_comments_and_punctuation(std::string_view line, std::string& text) {
    std::string_view first;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_digit(text[at]) || is_letter(text[at])) continue;
        if (is_punctuation(text, at)) text[at] = ' ';

        if (const std::size_t length = comment_length(line, at); length > 0) {
            if (first.empty()) first = line.substr(at, length);
            text.replace(at, length, length, ' ');
            at += length - 1;
        }
    }
    return first;
}

/// Returns whether there was one.
bool cut_results(std::string& text) {
    for (bool has_cut = false;; has_cut = true) {
        text.resize(text.find_last_not_of(separators) + 1);
        const std::size_t start = text.find_last_of(separators) + 1;
        const auto word = trim(std::string_view(text).substr(start), "()");
        if (std::ranges::none_of(results, [&](auto result) { return is_word(word, result); })) {
            return has_cut;
        }
        text.resize(start);
    }
}

/// One or two undecoded bytes on the end of a move or a number are too few to be another move: they
/// are a space, a dash or a comma in some encoding. Returns whether there were any.
bool blank_undecoded_marks(std::string& text) {
    bool has_blanked = false;
    for (std::size_t at = text.find(replacement, 1); at != npos;
         at = text.find(replacement, at + 1)) {
        if (!is_digit(text[at - 1]) && text[at - 1] != '.') continue;

        const std::string_view rest = std::string_view(text).substr(at);
        const std::size_t length = rest.size() - skip(rest, replacement).size();
        if (length == replacement.size() || length == 2 * replacement.size()) {
            text.replace(at, length, length, ' ');
            has_blanked = true;
        }
    }
    return has_blanked;
}

/// Whether a number after this text is the row of a point such as `h 8`.
bool awaits_row(std::string_view before) {
    before = before.substr(0, before.find_last_not_of(' ') + 1);
    return !before.empty() && is_letter(before.back()) && !ends_with_word(before, pass);
}

std::vector<MoveLine::Label> blank_numbers(std::string& text) {
    const std::string_view all = text;
    std::vector<MoveLine::Label> labels;
    std::size_t since = 0;

    for (std::size_t at = 0; at < all.size() && labels.size() <= limits::plies; ++at) {
        if (!is_digit(all[at]) || (at > 0 && !is_separator(all[at - 1]))) continue;
        if (awaits_row(all.substr(since, at - since))) continue;

        std::string_view rest = all.substr(at);
        if (const auto number = take_move_number(rest)) {
            labels.push_back({.number = *number, .offset = at});
            since = all.size() - rest.size();
            std::fill_n(&text[at], since - at, ' ');
        }
    }
    return labels;
}

bool has_only_short_words(std::string_view text) {
    constexpr std::size_t longest_point = 3;
    for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
        if (word.size() > longest_point) return false;
    }
    return true;
}

/// A heading may name a point, as in `Opening D4 from 2019`, but a mistyped game has more.
bool reads_as_heading(const MoveLine& line) {
    if (is_link(line.moves)) return true;

    const std::size_t points = count_points(line.moves);
    if (line.opens_with_number()) {
        return points == 0 && (line.labels[0].number.is_bare || !has_only_short_words(line.moves));
    }

    std::string_view rest = line.moves;
    const auto first = take_word(rest);
    return points == 0 || (points == 1 && count_points(first) == 0 && !is_word(first, pass) &&
                           !is_digit(first.front()));
}

bool has_words(std::string_view text) {
    return std::ranges::any_of(text,
                               [](char c) { return is_letter(c) || is_digit(c) || !is_ascii(c); });
}

}  // namespace

MoveLine::MoveLine(const Line& line) : source(line) {
    if (is_too_long()) {
        count = limits::plies + 1;
        return;
    }

    const std::string_view text = moves_of_link(line.text).value_or(line.text);
    moves = text;
    aside = blank_comments_and_punctuation(text, moves);
    has_result = cut_results(moves);
    if (blank_undecoded_marks(moves) && cut_results(moves)) has_result = true;
    labels = blank_numbers(moves);

    if (const auto parsed = parse_moves(moves)) {
        count = parsed->size();
    } else if (!reads_as_heading(*this)) {
        count = count_points(moves);
    } else {
        is_heading = has_words(moves);
        if (is_heading) aside = line.text;
        moves.clear();
        labels.clear();
    }
}

bool MoveLine::opens_with_number() const {
    return !labels.empty() && labels.front().offset < moves.find_first_not_of(separators);
}

}  // namespace sebaris::records
