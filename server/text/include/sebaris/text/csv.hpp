// CSV in and out, through libcsv.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sebaris::text {

struct CsvRow {
    /// Where it begins, from 1.
    int line = 1;
    /// That line as it stands in the text.
    std::string_view source;
    std::vector<std::string> cells;
};

struct Sheet {
    /// Without those that are blank.
    std::vector<CsvRow> rows;
    /// The line of a last row whose quotation never ends. It is not among `rows`.
    std::optional<int> open_quote;
};

/// `text` is UTF-8 with line feeds, and must outlive the sheet. Cells are `tidied`.
Sheet read_csv(std::string_view text, char separator);

/// A file for a spreadsheet, in which no cell runs as a formula.
std::string write_csv(std::span<const std::vector<std::string>> rows, char separator);

}  // namespace sebaris::text
