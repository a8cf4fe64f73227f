#include "sebaris/clubs/roster.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/utf.hpp>

#include "sebaris/clubs/real_name.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/records/native.hpp"
#include "sebaris/text/tidy.hpp"

#include "headings.hpp"
#include "layout.hpp"

namespace sebaris::server::clubs {
namespace {

struct ByteOrderMark {
    std::string_view bytes;
    std::string_view encoding;
};

constexpr auto byte_order_marks = std::to_array<ByteOrderMark>(
    {{"\xEF\xBB\xBF", "utf-8"}, {"\xFF\xFE", "utf-16le"}, {"\xFE\xFF", "utf-16be"}});

/// How a zip (.xlsx, .ods, .numbers, .docx), an older Office file and a PDF begin.
constexpr auto document_signatures =
    std::to_array<std::string_view>({"PK\x03\x04", "\xD0\xCF\x11\xE0", "%PDF-"});

/// Schools' systems often save a web page or XML under the name `.xls`.
bool is_markup(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    const std::string start = domain::folded(text.substr(0, 10));

    constexpr auto tags = std::to_array<std::string_view>(
        {"<!doctype", "<?xml", "<html", "<meta", "<style", "<table", "{\\rtf"});
    return std::ranges::any_of(tags, [&](std::string_view tag) { return start.starts_with(tag); });
}

/// The decoder marks what it cannot read, but passes numbers beyond Unicode. UTF-16 that is taken
/// for UTF-8 is full of zeros.
std::optional<int> first_garbled_line(std::string_view text) {
    namespace utf = boost::locale::utf;

    int line = 1;
    for (const auto* next = text.begin(); next != text.end();) {
        const utf::code_point c = utf::utf_traits<char>::decode(next, text.end());
        if (c == 0 || c == 0xFFFD || !utf::is_valid_codepoint(c)) return line;
        if (c == '\n') ++line;
    }
    return std::nullopt;
}

/// As UTF-8 with line feeds.
Result<std::string, RosterFault> text_of_roster(std::string_view bytes, std::string_view encoding) {
    const auto begins = [&](std::string_view start) { return bytes.starts_with(start); };
    if (std::ranges::any_of(document_signatures, begins))
        return RosterFault{1, RosterCause::not_text};

    const auto* mark = std::ranges::find_if(byte_order_marks, begins, &ByteOrderMark::bytes);
    if (mark != byte_order_marks.end()) {
        bytes.remove_prefix(mark->bytes.size());
        encoding = mark->encoding;
    }

    auto text = records::decode_with_iconv(bytes, encoding.empty() ? "utf-8" : encoding).value();
    boost::replace_all(text, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    if (is_markup(text)) return RosterFault{1, RosterCause::not_text};

    const auto line = first_garbled_line(text);
    if (!line) return text;
    return RosterFault{
        *line, encoding.empty() ? RosterCause::undeclared_encoding : RosterCause::wrong_encoding};
}

/// Without the `12.`, `12)` or bullet that a typed list puts before it.
std::string_view unnumbered(std::string_view name) {
    for (const std::string_view bullet : {"• ", "- ", "* "}) {
        if (name.starts_with(bullet)) return name.substr(bullet.size());
    }

    const std::size_t digits = name.find_first_not_of("0123456789");
    if (digits == 0 || digits > 4 || name.find_first_of(".)") != digits) return name;
    return name.substr(std::min(name.find_first_not_of(' ', digits + 1), name.size()));
}

std::string name_in(const text::CsvRow& row, const Layout& layout) {
    std::string name;
    for (const std::size_t column : layout.columns) {
        name.append(" ").append(cell_at(row, column));
    }
    return std::string(unnumbered(text::tidied(name)));
}

/// A repeat of the title or the header, a group's heading, a total, or a numbered line left empty.
bool stands_for_nobody(const text::CsvRow& row, const Layout& layout) {
    const auto is_repeated = [&](const text::CsvRow& top) { return top.cells == row.cells; };
    if (std::ranges::any_of(layout.top, is_repeated)) return true;

    const auto is_filled = [](const std::string& cell) { return !cell.empty(); };
    const std::string& first = *std::ranges::find_if(row.cells, is_filled);
    if (&row == &layout.rows.back() && looks_like_total(first)) return true;

    const auto may_be_name = [](const std::string& cell) {
        return is_real_name(cell) && !looks_like_group(cell);
    };
    if (looks_like_group(first) && std::ranges::none_of(row.cells, may_be_name)) return true;

    const bool is_bare_number = first.size() <= 5 && !is_real_name(first) &&
                                std::ranges::count_if(row.cells, is_filled) == 1;
    return is_bare_number && name_in(row, layout).empty();
}

std::optional<RosterCause> objection_to(const std::string& name, const text::CsvRow& row,
                                        const Layout& layout) {
    for (std::size_t column = layout.width; column < row.cells.size(); ++column) {
        if (!row.cells[column].empty()) return RosterCause::extra_cells;
    }

    if (name.empty()) return RosterCause::missing_name;
    if (name.find('\n') != std::string::npos) return RosterCause::open_quote;
    if (is_real_name(name)) return std::nullopt;

    constexpr std::size_t any_length = std::numeric_limits<std::size_t>::max();
    const bool is_long =
        domain::is_one_line(name, any_length) && !domain::is_one_line(name, real_name_characters);
    return is_long ? RosterCause::long_name : RosterCause::not_a_name;
}

std::string_view explanation_of(RosterCause cause) {
    using enum RosterCause;
    switch (cause) {
        case empty: return "The roster has no names.";
        case not_text:
            return "This is a workbook or a document (.xlsx, .xls, .ods or PDF). Save it as CSV.";
        case undeclared_encoding:
            return "The text is not UTF-8, and does not say what it is. Choose its encoding.";
        case wrong_encoding: return "The text is not valid in that encoding. Choose another.";
        case open_quote: return "A quotation mark is not closed, or a name runs over two lines.";
        case unclear_columns:
            return "It is not clear which column has the names. Head just one with Name or Nama.";
        case no_header:
            return "This looks like a title or a header. Put Name or Nama above the names.";
        case extra_cells:
            return "The row has more cells than the header. Put quotes round a name with a comma.";
        case missing_name: return "The row has no name.";
        case not_a_name: return "The name is a number or an error, or has a control character.";
        case long_name: return "The name is longer than 120 characters.";
        case too_many_rows: return "A roster has at most 2,000 names.";
    }
    return {};
}

}  // namespace

Names names_of(RosterCause /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"empty", "not_text", "undeclared_encoding", "wrong_encoding", "open_quote",
         "unclear_columns", "no_header", "extra_cells", "missing_name", "not_a_name", "long_name",
         "too_many_rows"});
    return names;
}

std::string RosterFault::sentence() const {
    return "Line " + std::to_string(line) + ": " + std::string(explanation_of(cause));
}

bool is_known_encoding(std::string_view encoding) {
    return records::decode_with_iconv("", encoding).has_value();
}

Result<std::vector<std::string>, RosterFault> read_roster(std::string_view bytes,
                                                          std::string_view encoding) {
    const auto text = text_of_roster(bytes, encoding);
    if (!text) return text.error();
    const auto layout = layout_of(*text);
    if (!layout) return layout.error();

    std::vector<std::string> names;
    for (const text::CsvRow& row : layout->rows) {
        if (stands_for_nobody(row, *layout)) continue;

        std::string name = name_in(row, *layout);
        // A number with no sign after it is dropped only where it counts the rows.
        const std::string place = std::to_string(names.size() + 1) + ' ';
        if (name.starts_with(place)) name.erase(0, place.size());

        if (const auto cause = objection_to(name, row, *layout))
            return RosterFault{row.line, *cause};
        if (heading_of(name) == Heading::full_name) continue;

        if (names.size() == most_roster_names)
            return RosterFault{row.line, RosterCause::too_many_rows};
        names.push_back(std::move(name));
    }

    if (names.empty()) return RosterFault{1, RosterCause::empty};
    return names;
}

}  // namespace sebaris::server::clubs
