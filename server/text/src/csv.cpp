#include "sebaris/text/csv.hpp"

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include <csv.h>

#include "sebaris/text/tidy.hpp"

namespace sebaris::text {
namespace {

/// What libcsv's callbacks fill in.
struct SheetBuilder {
    static void add_cell(void* bytes, std::size_t size, void* builder) {
        std::string& cell = static_cast<SheetBuilder*>(builder)->row.cells.emplace_back();
        if (size > 0) cell = tidied({static_cast<const char*>(bytes), size});
    }

    static void end_row(int /*terminator*/, void* builder) {
        auto& [sheet, row, is_in_row] = *static_cast<SheetBuilder*>(builder);
        if (!std::ranges::all_of(row.cells, &std::string::empty))
            sheet.rows.push_back(std::move(row));
        is_in_row = false;
    }

    Sheet sheet;
    CsvRow row;
    bool is_in_row = false;
};

/// Excel takes the full-width forms of these signs too, which `key_of_name` makes plain.
bool runs_as_formula(std::string_view cell) {
    return key_of_name(tidied(cell)).find_first_of("=+-@\r\n") == 0;
}

std::string csv_line(std::span<const std::string> cells, char separator) {
    std::string line;
    for (const std::string& cell : cells) {
        const std::string text = runs_as_formula(cell) ? '\'' + cell : cell;
        std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
        csv_write(quoted.data(), quoted.size(), text.data(), text.size());

        if (!line.empty()) line += separator;
        line += quoted;
    }
    return line + "\r\n";
}

}  // namespace

Sheet read_csv(std::string_view text, char separator) {
    // Not strict, so that `Ali "Boy" Abu` needs no quotes round it.
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owned(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });

    SheetBuilder builder;
    const auto feed = [&](std::string_view bytes) {
        const std::size_t taken =
            csv_parse(&parser, bytes.data(), bytes.size(), SheetBuilder::add_cell,
                      SheetBuilder::end_row, &builder);
        if (taken != bytes.size()) throw std::bad_alloc();
    };

    // Line by line, since libcsv does not count them.
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));

        if (!std::exchange(builder.is_in_row, true)) builder.row = {.line = number, .source = line};
        feed(line);
        feed("\n");
    }

    if (builder.is_in_row) builder.sheet.open_quote = builder.row.line;
    return std::move(builder.sheet);
}

std::string write_csv(std::span<const std::vector<std::string>> rows, char separator) {
    // Without the byte order mark, Excel reads the file in the computer's own code page.
    std::string file = "\uFEFF";
    for (const std::vector<std::string>& cells : rows) {
        file += csv_line(cells, separator);
    }
    return file;
}

}  // namespace sebaris::text
