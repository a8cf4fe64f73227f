// UTF-8 text made safe for a terminal, measured and laid out in its columns.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sebaris::cli {

enum class Tone : std::uint8_t { plain, heading, faint, good, notice, error };

/// One line or paragraph. A newline inside it is a control character like any other.
struct Line {
    std::string text;
    Tone tone = Tone::plain;

    friend bool operator==(const Line&, const Line&) = default;
};

using Lines = std::vector<Line>;

/// Bytes that are not UTF-8 become U+FFFD.
std::wstring decoded(std::string_view text);
std::string encoded(std::wstring_view text);

/// Replaces whatever a terminal would obey rather than show: controls and direction overrides.
/// Everything that the client prints passes through here.
std::string printable(std::string_view text);

/// Whether the process's locale is UTF-8. In any other, every character is one column wide.
bool is_locale_unicode();

int width_of(wchar_t character);
int width_of(std::string_view text);

/// Breaks at spaces, and beside wide characters where Unicode allows, if it can. A first line's
/// indent is repeated on the rest.
std::vector<std::string> wrapped(std::string_view text, int width);

std::string_view trimmed(std::string_view text);
/// Lowers ASCII only.
std::string lowered(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

using Row = std::vector<std::string>;

/// Aligns columns; the first row is their headings. `alignment` has an `l` or `r` for each column.
Lines tabulated(const std::vector<Row>& rows, std::string_view alignment);

}  // namespace sebaris::cli
