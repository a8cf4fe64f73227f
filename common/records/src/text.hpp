// Cutting decoded text into lines, words and numbers. Letters and digits are ASCII's.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/records/limits.hpp"

namespace sebaris::records {

constexpr std::size_t npos = std::string_view::npos;

constexpr std::string_view spaces = " \t\n";
/// What stands between values, also after a trip through a spreadsheet.
constexpr std::string_view separators = " \t\n,;";

/// What a decoder puts in place of bytes that are not valid.
constexpr std::string_view replacement = "\uFFFD";

constexpr bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool is_letter(char c) {
    return lower(c) >= 'a' && lower(c) <= 'z';
}

std::string lower(std::string_view text);

// These three ignore the case of `text`. `word` is in lower case.
bool is_word(std::string_view text, std::string_view word);
bool starts_with_word(std::string_view text, std::string_view word);
std::size_t find_word(std::string_view text, std::string_view word, std::size_t from = 0);

inline bool mentions(std::string_view text, std::string_view word) {
    return find_word(text, word) != npos;
}

std::string_view skip(std::string_view text, std::string_view set = spaces);
std::string_view trim(std::string_view text, std::string_view set = spaces);

struct Character {
    char32_t number;
    std::string_view bytes;
};

/// Removes and returns the first character of `text`, which is not empty. What is not valid UTF-8
/// gives U+FFFD: glibc's iconv and XML's `&#…;` let numbers through that are outside Unicode.
Character take_character(std::string_view& text);
/// As many whole characters as fit in `most_bytes`.
std::string_view cut(std::string_view text, std::size_t most_bytes);

/// Removes and returns the next word, which is empty at the end.
std::string_view take_word(std::string_view& text, std::string_view between = separators);

std::optional<int> integer(std::string_view text);
/// The one to three integers that are the whole line, or none.
std::vector<int> integers(std::string_view line);

/// One line, with single spaces in place of control characters and runs of space.
std::string tidy(std::string_view text, std::size_t most_bytes = limits::name_bytes);

/// A comment: its lines end in `\n`, other control characters are spaces, and its ends are trimmed.
std::string tidy_lines(std::string_view text);

/// Leaves out the parts of `2019-00-00` or `2019-??-??` that stand for "unknown".
std::string known_date(std::string_view date);

struct Line {
    std::string_view text;
    std::size_t number = 0;
};

/// The lines that hold more than separators, trimmed.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) { advance(); }

    explicit operator bool() const { return !line_.text.empty(); }
    const Line& operator*() const { return line_; }
    const Line* operator->() const { return &line_; }

    void advance();

private:
    std::string_view rest_;
    Line line_;
};

/// Turns offsets into line numbers, at a cost that grows with the distance from the last one.
class LineFinder {
public:
    explicit LineFinder(std::string_view text) : text_(text) {}

    std::size_t line_at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    std::size_t line_ = 1;
};

}  // namespace sebaris::records
