// Lists that are read a page at a time, in the order of a number.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace sebaris::server {

struct Paging {
    /// The number that ended the page before. The first page has none.
    std::optional<std::int64_t> last;
    int limit = 0;

    /// Where a list that counts up goes on.
    std::int64_t after() const { return last.value_or(0); }
    /// Where a list that counts down goes on.
    std::int64_t before() const { return last.value_or(std::numeric_limits<std::int64_t>::max()); }
    /// One more than a page holds, which tells whether another page follows.
    int rows_to_read() const { return limit + 1; }

    /// Leaves a page of `rows`, and gives the next page's cursor if any were left out.
    /// `number_of` gives a row's number, or its digits.
    template <typename Item, typename NumberOf>
    std::optional<std::string> cut(std::vector<Item>& rows, NumberOf number_of) const {
        if (std::ssize(rows) <= limit) return std::nullopt;
        rows.erase(rows.begin() + limit, rows.end());

        const auto& number = std::invoke(number_of, rows.back());
        if constexpr (std::is_convertible_v<decltype(number), std::string>) {
            return number;
        } else {
            return std::to_string(static_cast<std::int64_t>(number));
        }
    }
};

}  // namespace sebaris::server
