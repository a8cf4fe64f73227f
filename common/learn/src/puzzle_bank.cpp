#include "sebaris/learn/puzzle_bank.hpp"

#include <utility>

#include "words.hpp"

namespace sebaris::learn {
namespace {

constexpr int highest_puzzle_rating = 4000;

}  // namespace

std::string to_string(const RatedPuzzle& rated) {
    return std::to_string(rated.rating) + ' ' + to_string(rated.puzzle);
}

std::optional<RatedPuzzle> parse_rated_puzzle(std::string_view text) {
    const int rating = number_in(take(text)).value_or(-1);
    if (rating < 0 || rating > highest_puzzle_rating) return std::nullopt;

    auto puzzle = parse_puzzle(text);
    if (!puzzle) return std::nullopt;
    return RatedPuzzle{.rating = rating, .puzzle = std::move(*puzzle)};
}

std::vector<RatedPuzzle> read_part(std::string_view text) {
    std::vector<RatedPuzzle> all;
    while (!text.empty()) {
        if (auto rated = parse_rated_puzzle(take(text, '\n'))) all.push_back(std::move(*rated));
    }
    return all;
}

std::optional<RatedPuzzle> puzzle_of_the_day(std::string_view daily_text,
                                             std::chrono::sys_days day) {
    const auto count = std::ranges::count(daily_text, '\n');
    if (count == 0) return std::nullopt;

    for (auto left = ((day.time_since_epoch().count() % count) + count) % count; left > 0; --left) {
        take(daily_text, '\n');
    }
    return parse_rated_puzzle(take(daily_text, '\n'));
}

}  // namespace sebaris::learn
