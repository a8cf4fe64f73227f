#include "text.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include <unicode/utf8.h>

namespace sebaris::records {
namespace {

/// Also what could reorder a terminal's line, what decoding would change, and what XML forbids.
bool is_space_or_control(char32_t c) {
    return c <= ' ' || (c > '~' && c <= 0xA0) || (c >= 0x2028 && c <= 0x202F) || c == 0x200B ||
           c == 0x3000 || c == 0xFEFF || (c >= 0x2066 && c <= 0x2069) || c == 0xFFFE || c == 0xFFFF;
}

bool matches(char found, char wanted) {
    return lower(found) == wanted;
}

}  // namespace

std::string lower(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) {
        c = lower(c);
    }
    return lowered;
}

bool is_word(std::string_view text, std::string_view word) {
    return text.size() == word.size() && starts_with_word(text, word);
}

bool starts_with_word(std::string_view text, std::string_view word) {
    return text.size() >= word.size() &&
           std::equal(text.begin(), text.begin() + word.size(), word.begin(), matches);
}

std::size_t find_word(std::string_view text, std::string_view word, std::size_t from) {
    for (std::size_t at = from; at < text.size(); ++at) {
        if (matches(text[at], word.front()) && starts_with_word(text.substr(at), word)) return at;
    }
    return npos;
}

std::string_view skip(std::string_view text, std::string_view set) {
    return text.substr(std::min(text.find_first_not_of(set), text.size()));
}

std::string_view trim(std::string_view text, std::string_view set) {
    text = skip(text, set);
    return text.substr(0, text.find_last_not_of(set) + 1);
}

// NOLINTNEXTLINE(readability-function-cognitive-complexity): it is that of ICU's macro.
Character take_character(std::string_view& text) {
    const auto* units = reinterpret_cast<const std::uint8_t*>(text.data());
    std::size_t length = 0;
    UChar32 number = 0;
    U8_NEXT(units, length, text.size(), number);  // NOLINT(bugprone-inc-dec-in-conditions)

    const std::string_view bytes = text.substr(0, length);
    text.remove_prefix(length);
    if (number < 0) return {U'\uFFFD', replacement};
    return {static_cast<char32_t>(number), bytes};
}

std::string_view cut(std::string_view text, std::size_t most_bytes) {
    while (most_bytes > 0 && most_bytes < text.size() && U8_IS_TRAIL(text[most_bytes])) {
        --most_bytes;
    }
    return text.substr(0, most_bytes);
}

std::string_view take_word(std::string_view& text, std::string_view between) {
    text = skip(text, between);
    const auto word = text.substr(0, text.find_first_of(between));
    text.remove_prefix(word.size());
    return word;
}

std::optional<int> integer(std::string_view text) {
    text = trim(text);
    const char* const end = text.data() + text.size();

    int value = 0;
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

std::vector<int> integers(std::string_view line) {
    if (line.size() > limits::line_bytes) return {};

    std::vector<int> values;
    for (auto word = take_word(line); !word.empty(); word = take_word(line)) {
        const auto value = integer(trim(word, "\""));
        if (!value || values.size() == 3) return {};
        values.push_back(*value);
    }
    return values;
}

std::string tidy(std::string_view text, std::size_t most_bytes) {
    std::string tidied;
    bool space_is_due = false;

    while (!text.empty()) {
        const Character character = take_character(text);
        if (is_space_or_control(character.number)) {
            space_is_due = !tidied.empty();
            continue;
        }

        const std::size_t before = tidied.size();
        if (space_is_due) tidied += ' ';
        space_is_due = false;
        tidied += character.bytes;
        if (tidied.size() > most_bytes) return tidied.substr(0, before);
    }
    return tidied;
}

std::string tidy_lines(std::string_view text) {
    std::string tidied;
    for (text = cut(text, limits::comment_bytes); !text.empty();) {
        if (text.starts_with("\r\n")) text.remove_prefix(1);

        const Character character = take_character(text);
        if (character.number == '\r' || character.number == '\n') {
            tidied += '\n';
        } else {
            tidied += is_space_or_control(character.number) ? " " : character.bytes;
        }
    }
    return std::string(trim(tidied));
}

std::string known_date(std::string_view date) {
    constexpr std::size_t part = std::string_view("-00").size();
    while (date.ends_with("-00") || date.ends_with("-??")) {
        date = trim(date.substr(0, date.size() - part));
    }
    return std::string(date == "0000" || date == "????" ? "" : date);
}

void Lines::advance() {
    line_.text = {};
    while (!rest_.empty() && line_.text.empty()) {
        const auto line = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));

        ++line_.number;
        if (!skip(line, separators).empty()) line_.text = trim(line);
    }
}

std::size_t LineFinder::line_at(std::size_t offset) {
    offset = std::min(offset, text_.size());
    const auto [from, to] = std::minmax(offset, offset_);
    const auto crossed = std::ranges::count(text_.substr(from, to - from), '\n');

    line_ = offset < offset_ ? line_ - crossed : line_ + crossed;
    offset_ = offset;
    return line_;
}

}  // namespace sebaris::records
