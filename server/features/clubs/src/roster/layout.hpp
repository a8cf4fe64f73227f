// Finds where a roster has its names: the separator, the header and the columns.
#pragma once

#include "sebaris/clubs/roster.hpp"
#include "sebaris/text/csv.hpp"

namespace sebaris::server::clubs {

struct Layout {
    /// The rows below the header. They refer to the text.
    std::vector<text::CsvRow> rows;
    /// The header and the title above it, which a printed list repeats on each page.
    std::vector<text::CsvRow> top;
    /// The columns whose cells make up a name, in the order in which they are said.
    std::vector<std::size_t> columns;
    /// The most cells that a row may fill.
    std::size_t width = 0;
};

/// `text` is UTF-8 with line feeds.
Result<Layout, RosterFault> layout_of(std::string_view text);

/// Empty past the row's end.
std::string_view cell_at(const text::CsvRow& row, std::size_t column);

}  // namespace sebaris::server::clubs
