#include "words.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace sebaris::pbrain {

Words words_of(std::string_view line) {
    constexpr std::string_view separators = " \t\r\n,";
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());

    Words words;
    for (std::size_t start = line.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(separators, start);
        std::string& word = words.emplace_back(line.substr(start, end - start));
        std::ranges::transform(word, word.begin(), [](unsigned char letter) {
            return static_cast<char>(std::tolower(letter));
        });
        start = line.find_first_not_of(separators, end);
    }
    return words;
}

std::optional<std::int64_t> parse_number(std::string_view word) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
    return number;
}

std::optional<Point> parse_point(std::string_view x, std::string_view y, BoardSize size) {
    const std::int64_t column = parse_number(x).value_or(-1);
    const std::int64_t row = parse_number(y).value_or(-1);
    if (std::min(column, row) < 0 || std::max(column, row) >= size.lines()) return std::nullopt;
    return Point::at(static_cast<int>(column), static_cast<int>(row));
}

std::string coordinates_of(Point point) {
    return std::to_string(point.column()) + ',' + std::to_string(point.row());
}

}  // namespace sebaris::pbrain
