#include "layout.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "sebaris/clubs/real_name.hpp"
#include "sebaris/text/tidy.hpp"

#include "headings.hpp"

namespace sebaris::server::clubs {
namespace {

using Columns = std::vector<std::size_t>;

/// The header is among so many rows that are not blank.
constexpr std::size_t rows_to_header = 20;
/// No school's list is wider, and each column of a list with no header is read in full.
constexpr std::size_t most_unnamed_columns = 100;
/// A column in which so many rows all say the same holds a class or a school.
constexpr std::size_t rows_to_be_constant = 3;

std::ptrdiff_t filled_cells(const text::CsvRow& row) {
    return std::ssize(row.cells) - std::ranges::count(row.cells, "");
}

/// How much a row looks like the header. A title may say `Nama` too, but in fewer cells.
struct HeaderLikeness {
    bool says_name = false;
    std::ptrdiff_t cells = 0;

    friend auto operator<=>(const HeaderLikeness&, const HeaderLikeness&) = default;
};

HeaderLikeness likeness_of(const text::CsvRow& row) {
    Heading best = Heading::other;
    for (const std::string& cell : row.cells) {
        best = std::max(best, heading_of(cell));
    }
    if (best == Heading::other) return {};
    return {.says_name = best != Heading::pupil, .cells = filled_cells(row)};
}

/// The text as one separator divides it.
struct Division {
    Division(std::string_view text, char separator) : sheet(text::read_csv(text, separator)) {
        for (std::size_t row = 0; row < std::min(sheet.rows.size(), rows_to_header); ++row) {
            const HeaderLikeness found = likeness_of(sheet.rows[row]);
            if (found <= likeness) continue;
            likeness = found;
            header = row;
        }
    }

    /// The higher, the likelier that the separator is the file's own.
    auto merit() const {
        const auto is_divided = [](const text::CsvRow& row) { return row.cells.size() > 1; };
        return std::tuple(likeness, std::ranges::count_if(sheet.rows, is_divided),
                          !sheet.open_quote);
    }

    text::Sheet sheet;
    std::optional<std::size_t> header;
    HeaderLikeness likeness;
};

/// Excel's first line `sep=;` settles it. That line is then the first row.
std::optional<char> declared_separator(std::string_view text) {
    if (text.starts_with('"')) text.remove_prefix(1);
    if (text.size() < 5 || !(text.starts_with("sep=") || text.starts_with("SEP=")))
        return std::nullopt;
    return std::string_view("\t;,|").find(text[4]) == std::string_view::npos
               ? std::nullopt
               : std::optional(text[4]);
}

Division best_division(std::string_view text) {
    if (const auto separator = declared_separator(text))
        return {text.substr(std::min(text.find('\n'), text.size())), *separator};

    // Of equals the first wins, since names hold commas more often than tabs.
    Division best(text, '\t');
    for (const char separator : {';', ','}) {
        Division other(text, separator);
        if (other.merit() > best.merit()) best = std::move(other);
    }
    return best;
}

/// In a list of one column, nothing puts quotes round `Tan, Mei Ling`.
void join_names_with_commas(std::vector<text::CsvRow>& rows) {
    for (text::CsvRow& row : rows) {
        if (row.cells.size() != 2 || std::ranges::any_of(row.cells, looks_like_detail)) continue;

        std::string whole = row.cells[0] + ", " + row.cells[1];
        if (whole == text::tidied(row.source)) row.cells = {std::move(whole)};
    }
}

/// None if the header leaves a doubt.
std::optional<Columns> columns_named_by(const text::CsvRow& header) {
    std::map<Heading, Columns> under;
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
        under[heading_of(header.cells[column])].push_back(column);
    }

    using enum Heading;
    std::vector<Heading> parts{pupil};
    if (under.contains(full_name)) {
        // A bare `Name` beside `Surname` is a first name.
        const bool is_bare = header.cells[under[full_name].front()].size() == 4;
        parts = {full_name};
        if (is_bare && !under.contains(first_name)) parts.push_back(last_name);
    } else if (under.contains(first_name)) {
        parts = {first_name, middle_name, last_name};
    }

    Columns columns;
    for (const Heading part : parts) {
        if (under[part].size() > 1) return std::nullopt;
        columns.insert(columns.end(), under[part].begin(), under[part].end());
    }
    if (columns.empty()) return std::nullopt;
    return columns;
}

Result<Layout, RosterFault> layout_below(std::vector<text::CsvRow> rows, std::size_t header) {
    const auto columns = columns_named_by(rows[header]);
    if (!columns) return RosterFault{rows[header].line, RosterCause::unclear_columns};

    Layout layout{.columns = *columns, .width = rows[header].cells.size()};
    const auto below = rows.begin() + static_cast<std::ptrdiff_t>(header) + 1;
    layout.top.assign(rows.begin(), below);
    rows.erase(rows.begin(), below);

    if (layout.width == 1) join_names_with_commas(rows);
    layout.rows = std::move(rows);
    return layout;
}

bool may_hold_names(const std::vector<text::CsvRow>& rows, std::size_t column) {
    std::size_t names = 0;
    std::size_t details = 0;
    bool is_constant = rows.size() >= rows_to_be_constant;
    for (const text::CsvRow& row : rows) {
        const std::string_view cell = cell_at(row, column);
        is_constant = is_constant && cell == cell_at(rows.front(), column);
        if (!cell.empty()) ++(looks_like_detail(cell) ? details : names);
    }
    return names > details && !is_constant;
}

/// The only column that is filled, or else each that may hold names.
Columns likely_columns(const std::vector<text::CsvRow>& rows, std::size_t width) {
    Columns columns;
    for (std::size_t column = 0; column < width; ++column) {
        const auto is_filled = [&](const text::CsvRow& row) {
            return !cell_at(row, column).empty();
        };
        if (std::ranges::any_of(rows, is_filled)) columns.push_back(column);
    }

    if (columns.size() > 1)
        std::erase_if(columns, [&](std::size_t column) { return !may_hold_names(rows, column); });
    return columns;
}

/// Whether the first row is of another kind than the second, as a title or an unknown header is.
bool stands_out(const text::CsvRow& first, const text::CsvRow& second, std::size_t names) {
    for (std::size_t column = 0; column < second.cells.size(); ++column) {
        const std::string_view above = cell_at(first, column);
        const std::string_view below = cell_at(second, column);
        if (looks_like_title(above) && !looks_like_title(below)) return true;

        if (column == names && begins_with_digit(above) && !begins_with_digit(below)) return true;

        const bool heads_numbers =
            !above.empty() && !looks_like_detail(above) && !below.empty() && !is_real_name(below);
        if (column != names && heads_numbers) return true;
    }
    return false;
}

Result<Layout, RosterFault> layout_without_header(std::vector<text::CsvRow> rows) {
    // A comma in every row may as well divide two columns.
    const auto is_whole = [](const text::CsvRow& row) { return row.cells.size() == 1; };
    if (std::ranges::any_of(rows, is_whole)) join_names_with_commas(rows);

    const text::CsvRow& widest = std::ranges::max_element(
        rows, {}, [](const text::CsvRow& row) { return row.cells.size(); })[0];
    const std::size_t width = widest.cells.size();
    Columns columns = width > most_unnamed_columns ? Columns() : likely_columns(rows, width);

    if (rows.size() > 1 && stands_out(rows[0], rows[1], columns.empty() ? 0 : columns.front()))
        return RosterFault{rows[0].line, RosterCause::no_header};
    if (columns.size() != 1) return RosterFault{widest.line, RosterCause::unclear_columns};
    return Layout{.rows = std::move(rows), .columns = std::move(columns), .width = width};
}

}  // namespace

Result<Layout, RosterFault> layout_of(std::string_view text) {
    Division division = best_division(text);
    auto& [rows, open_quote] = division.sheet;
    if (open_quote) return RosterFault{*open_quote, RosterCause::open_quote};
    if (rows.empty()) return RosterFault{1, RosterCause::empty};

    if (division.header) return layout_below(std::move(rows), *division.header);
    return layout_without_header(std::move(rows));
}

std::string_view cell_at(const text::CsvRow& row, std::size_t column) {
    return column < row.cells.size() ? row.cells[column] : std::string_view();
}

}  // namespace sebaris::server::clubs
