#include "sebaris/core/api/query_reader.hpp"

#include <algorithm>

#include "sebaris/core/units.hpp"
#include "sebaris/protocol/version.hpp"

namespace sebaris::server {

std::optional<std::string> QueryReader::text(std::string_view name) const {
    const auto value = request_.parameter(name);
    if (!value || value->empty()) return std::nullopt;
    return std::string(*value);
}

std::optional<bool> QueryReader::flag(std::string_view name) {
    const auto given = text(name);
    if (!given) return std::nullopt;

    if (given != "true" && given != "false") expect(name, "true or false");
    return given == "true";
}

std::optional<int> QueryReader::number(std::string_view name, int most) {
    const auto given = text(name);
    if (!given) return std::nullopt;

    const auto number = number_in(*given);
    if (number && *number >= 1 && *number <= most) return static_cast<int>(*number);

    expect(name, "from 1 to " + std::to_string(most));
    return std::nullopt;
}

int QueryReader::limit(int usual_page, int largest_page) {
    return number("limit", largest_page).value_or(usual_page);
}

std::vector<std::int64_t> QueryReader::cursor(std::size_t count, std::size_t newer) {
    const auto given = text("cursor");
    if (!given) return {};

    std::vector<std::int64_t> numbers;
    bool is_sound = true;
    for (std::size_t from = 0; from <= given->size();) {
        const std::size_t to = std::min(given->find('_', from), given->size());
        const auto number = number_in(std::string_view(*given).substr(from, to - from));
        is_sound = is_sound && number;
        numbers.push_back(number.value_or(0));
        from = to + 1;
    }
    if (numbers.size() + newer >= count) numbers.resize(std::max(count, numbers.size()));
    if (is_sound && numbers.size() == count) return numbers;

    expect("cursor", R"(the "next" of an earlier page)");
    return {};
}

Paging QueryReader::paging(int usual_page, int largest_page) {
    Paging wanted{.limit = limit(usual_page, largest_page)};
    if (const auto numbers = cursor(1); !numbers.empty()) wanted.last = numbers.front();
    return wanted;
}

int QueryReader::protocol() {
    const auto given = text("protocol");
    const auto number = given ? number_in(*given) : protocol::first_version;
    if (number >= protocol::first_version)
        return static_cast<int>(std::min<std::int64_t>(*number, protocol::current_version));

    expect("protocol", "a whole number from 1");
    return protocol::first_version;
}

void QueryReader::expect(std::string_view name, const std::string& wanted) {
    if (!failure_) failure_ = '"' + std::string(name) + "\" must be " + wanted;
}

std::string cursor_of(std::span<const std::int64_t> numbers) {
    std::string cursor;
    for (const std::int64_t number : numbers) {
        cursor.append(cursor.empty() ? "" : "_").append(std::to_string(number));
    }
    return cursor;
}

}  // namespace sebaris::server
