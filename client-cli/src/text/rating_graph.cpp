#include "sebaris/cli/text/rating_graph.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sebaris::cli {

Lines graph_of(const protocol::RatingHistory& history) {
    constexpr std::size_t columns = 48;
    constexpr std::int64_t top_row = 5;
    constexpr std::size_t date_length = 10;

    const auto& ratings = history.ratings;
    if (ratings.size() < 2) return {};

    const auto [lowest, highest] = std::ranges::minmax(ratings, {}, &protocol::PastRating::rating);
    const std::int64_t range = std::max(std::int64_t{highest.rating} - lowest.rating, top_row);

    std::vector<std::string> rows(top_row + 1, std::string(columns, ' '));
    for (std::size_t column = 0; column < columns; ++column) {
        // A short history is stretched, and a long one sampled. Both end on the latest rating.
        const std::size_t index = ((column * (ratings.size() - 1)) + (columns / 2)) / (columns - 1);
        const std::int64_t height = std::int64_t{ratings.at(index).rating} - lowest.rating;
        rows.at(((height * top_row) + (range / 2)) / range)[column] = '*';
    }

    Lines lines;
    for (std::int64_t row = top_row; row >= 0; --row) {
        std::string& cells = rows.at(row);
        cells.erase(cells.find_last_not_of(' ') + 1);
        lines.push_back({fmt::format("{:>5} |{}", lowest.rating + (range * row / top_row), cells)});
    }
    lines.push_back({fmt::format("{:7}{:<{}}{}", "", ratings.front().at.substr(0, date_length),
                                 columns - date_length, ratings.back().at.substr(0, date_length)),
                     Tone::faint});
    return lines;
}

}  // namespace sebaris::cli
