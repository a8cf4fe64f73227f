#include "sebaris/cli/text/plain.hpp"

#include <algorithm>
#include <cwchar>
#include <iterator>
#include <memory>

#include <boost/locale/utf.hpp>
#include <langinfo.h>
#include <unicode/brkiter.h>
#include <unicode/errorcode.h>

namespace sebaris::cli {
namespace {

namespace utf = boost::locale::utf;

constexpr wchar_t replacement = L'\uFFFD';

bool is_obeyed(wchar_t character) {
    const auto is_within = [&](int first, int last) {
        return character >= first && character <= last;
    };
    const bool is_control = is_within(0, 0x1F) || is_within(0x7F, 0x9F);
    const bool breaks_or_reorders = is_within(0x2028, 0x202E) || is_within(0x2066, 0x2069);
    return is_control || breaks_or_reorders;
}

/// Chinese has no spaces. Its lines end between any two characters that Unicode allows, so that
/// none begins with a comma or ends with an opening bracket.
bool may_break_before(std::wstring_view text, std::size_t index) {
    if (text[index] == L' ') return true;
    if (text[index - 1] == L' ') return false;
    if (width_of(text[index - 1]) < 2 && width_of(text[index]) < 2) return false;

    icu::ErrorCode error;
    const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createLineInstance(icu::Locale::getRoot(), error));
    if (!breaks) return true;

    const auto units = icu::UnicodeString::fromUTF8(encoded(text));
    breaks->setText(units);
    return breaks->isBoundary(units.moveIndex32(0, static_cast<std::int32_t>(index))) != 0;
}

/// How many characters of `text` go on a line, which is at least one.
std::size_t fitting(std::wstring_view text, int width) {
    std::size_t count = 0;
    for (int used = 0; count < text.size(); ++count) {
        used += width_of(text[count]);
        if (used > width) break;
    }
    if (count == text.size()) return count;

    // What lies beyond the first character that does not fit need not be read again for each line.
    const std::wstring_view line = text.substr(0, count + 1);
    for (std::size_t end = count; end > 0; --end) {
        if (may_break_before(line, end)) return end;
    }
    return std::max<std::size_t>(count, 1);
}

}  // namespace

std::wstring decoded(std::string_view text) {
    std::wstring characters;
    while (!text.empty()) {
        std::string_view::const_iterator next = text.begin();
        const utf::code_point code = utf::utf_traits<char>::decode(next, text.end());
        const bool is_valid = code != utf::illegal && code != utf::incomplete;

        characters += is_valid ? static_cast<wchar_t>(code) : replacement;
        text.remove_prefix(is_valid ? next - text.begin() : 1);
    }
    return characters;
}

std::string encoded(std::wstring_view text) {
    std::string bytes;
    for (const wchar_t character : text) {
        utf::utf_traits<char>::encode(character, std::back_inserter(bytes));
    }
    return bytes;
}

std::string printable(std::string_view text) {
    std::wstring characters = decoded(text);
    std::ranges::replace_if(characters, is_obeyed, replacement);
    return encoded(characters);
}

bool is_locale_unicode() {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the locale is set before any thread starts.
    return std::string_view(::nl_langinfo(CODESET)) == "UTF-8";
}

int width_of(wchar_t character) {
    const int width = ::wcwidth(character);
    return width < 0 ? 1 : width;
}

int width_of(std::string_view text) {
    int width = 0;
    for (const wchar_t character : decoded(text)) {
        width += width_of(character);
    }
    return width;
}

std::vector<std::string> wrapped(std::string_view text, int width) {
    const std::size_t indent = text.find_first_not_of(' ');
    if (indent == std::string_view::npos) return {""};

    const std::wstring characters = decoded(text.substr(indent));
    std::vector<std::string> lines;
    for (std::wstring_view rest = characters; !rest.empty();) {
        const std::size_t count = fitting(rest, width - static_cast<int>(indent));
        lines.push_back(std::string(indent, ' ') + encoded(rest.substr(0, count)));
        rest.remove_prefix(std::min(rest.find_first_not_of(L' ', count), rest.size()));
    }
    return lines;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (!text.empty() && !part.empty()) text += separator;
        text += part;
    }
    return text;
}

Lines tabulated(const std::vector<Row>& rows, std::string_view alignment) {
    Lines lines(rows.size());
    for (std::size_t column = 0; column < alignment.size(); ++column) {
        int width = 0;
        for (const Row& row : rows) {
            width = std::max(width, width_of(row.at(column)));
        }

        for (std::size_t index = 0; index < rows.size(); ++index) {
            const std::string& cell = rows[index][column];
            const std::string padding(width - width_of(cell), ' ');
            lines[index].text += alignment[column] == 'r' ? padding + cell : cell + padding;
            lines[index].text += "  ";
        }
    }

    for (Line& line : lines) {
        line.text.erase(line.text.find_last_not_of(' ') + 1);
    }
    if (!lines.empty()) lines.front().tone = Tone::heading;
    return lines;
}

}  // namespace sebaris::cli
