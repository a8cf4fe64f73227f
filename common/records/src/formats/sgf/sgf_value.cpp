#include "sgf_value.hpp"

#include "../../text.hpp"

namespace sebaris::records {
namespace {

constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::string_view between_properties = " \t\n;()";
/// In one value. More are damage, and no text.
constexpr std::size_t most_bare_brackets = 100;

std::string_view without_last(std::string_view text, std::string_view set) {
    return text.substr(0, text.find_last_not_of(set) + 1);
}

bool ends_beyond_ascii(std::string_view text) {
    return !text.empty() && !is_ascii(text.back());
}

/// Whether `rest` begins with another value, with or without a name, or is the end of the file.
bool opens_value(std::string_view rest) {
    rest = skip(rest, between_properties);
    if (rest.empty()) return true;

    while (!rest.empty() && (is_letter(rest.front()) || is_digit(rest.front())))
        rest.remove_prefix(1);
    return skip(rest).starts_with('[');
}

/// Whether the syntax in `rest` shows that the `]` before it has closed a value. An escaped one
/// takes more showing, since a comment may well hold `\])`.
bool syntax_closes(std::string_view rest, bool is_escaped) {
    const auto next = skip(rest).substr(0, 1);
    return opens_value(rest) || (!is_escaped && next.find_first_of(";()") == 0);
}

/// Whether `value` ends as a move does just before its `]`.
bool ends_like_move(std::string_view value) {
    const std::size_t bracket = value.find_last_of("[]");
    if (bracket == npos || bracket == 0 || value[bracket] == ']') return false;
    return lower(value[bracket - 1]) == 'b' || lower(value[bracket - 1]) == 'w';
}

/// What is left of `value` if the `[` after it, which `rest` follows, opens the next property: the
/// text up to the character that swallowed the `]`. A comment that quotes a property escapes its
/// `]`.
std::optional<std::string_view> before_next_property(std::string_view value,
                                                     std::string_view rest) {
    value = without_last(value, spaces);
    const auto before_name = without_last(value, letters);
    const auto own = without_last(before_name, between_properties);
    if (before_name.size() == value.size() || !ends_beyond_ascii(own)) return std::nullopt;

    rest = rest.substr(0, limits::name_bytes);
    if (rest.substr(0, rest.find(']')).ends_with('\\')) return std::nullopt;
    return own;
}

/// Whether the `]` before `rest` is part of a text: another comes before any `[` or new node, and
/// either it closes a `[` in the text, or no syntax follows it.
bool is_inside_text(std::string_view rest, bool has_open_bracket) {
    const std::size_t next = rest.find_first_of("[];");
    return next != npos && rest[next] == ']' && (has_open_bracket || !syntax_closes(rest, false));
}

}  // namespace

SgfValue read_sgf_value(const Decoded& file, std::size_t start) {
    const std::string_view text = std::string_view(file.text).substr(start);
    const auto with_lost_bracket = [&](std::string_view own) {
        return SgfValue{.text = own, .end = start + own.size(), .has_lost_bracket = true};
    };
    bool may_have_ended = false;
    bool has_open_bracket = false;
    std::size_t bare_brackets = 0;

    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '[' && text[at] != ']') continue;

        const auto value = text.substr(0, at);
        const auto rest = text.substr(at + 1);
        if (text[at] == '[') {
            const auto own = before_next_property(value, rest);
            if (own && !file.is_unicode()) return with_lost_bracket(*own);
            has_open_bracket = true;
            continue;
        }

        const auto before_escapes = without_last(value, "\\");
        const bool is_escaped = (value.size() - before_escapes.size()) % 2 != 0;
        const bool is_unsure = file.bad_line && ends_beyond_ascii(before_escapes);
        if (is_unsure ? syntax_closes(rest, is_escaped) : !is_escaped) {
            const bool may_have_lost_escape =
                !file.is_unicode() && ends_beyond_ascii(value) && !syntax_closes(rest, false);
            if (!may_have_lost_escape && bare_brackets < most_bare_brackets &&
                is_inside_text(rest, has_open_bracket)) {
                has_open_bracket = false;
                ++bare_brackets;
                continue;
            }
            return {.text = value,
                    .end = start + at + 1,
                    .has_bare_bracket = bare_brackets > 0,
                    .leaves_moves_in_doubt =
                        may_have_lost_escape || (may_have_ended && ends_like_move(value))};
        }
        may_have_ended = file.bad_line.has_value();
    }

    const auto own = without_last(text, between_properties);
    if (!file.is_unicode() && ends_beyond_ascii(own)) return with_lost_bracket(own);
    return {.text = text, .end = file.text.size(), .leaves_moves_in_doubt = may_have_ended};
}

}  // namespace sebaris::records
