#include "move_numbers.hpp"

#include <algorithm>

namespace sebaris::records {

std::optional<MoveNumber> take_move_number(std::string_view& text) {
    const auto after_figures = skip(text, "0123456789");
    const auto value = integer(text.substr(0, text.size() - after_figures.size()));
    if (!value) return std::nullopt;

    auto rest = skip(after_figures, ".): \t");
    if (rest.starts_with('-') && !rest.starts_with("--")) rest.remove_prefix(1);
    const auto mark = after_figures.substr(0, after_figures.size() - rest.size());
    if (mark.empty() && !rest.empty() && !mentions(separators, rest.substr(0, 1))) {
        return std::nullopt;
    }

    text = rest;
    return MoveNumber{.value = *value,
                      .is_bare = trim(mark).empty(),
                      .is_second = std::ranges::count(mark, '.') >= 3};
}

bool Numbering::admits(const MoveNumber& number, std::size_t plies) {
    if (!plies_at_latest_ && plies == 0) {
        first_ = std::min(number.value, 1);
        is_bare_ = number.is_bare;
    }
    plies_at_latest_ = plies;

    // Anywhere else, a bare number is more likely the tail of a point, as in `j1 2`.
    if (number.is_bare && !is_bare_) return false;

    const std::int64_t counted = std::int64_t{number.value} - first_;
    const auto played = static_cast<std::int64_t>(plies);
    if (plies_a_number_ == 0 && played > 0) plies_a_number_ = played == counted ? 1 : 2;

    if (number.is_second) return plies_a_number_ == 2 && played == (2 * counted) + 1;
    return played == std::max<std::int64_t>(plies_a_number_, 1) * counted;
}

bool Numbering::has_room_after(std::size_t plies) const {
    return plies == plies_at_latest_ || (plies_a_number_ != 1 && plies % 2 == 1);
}

}  // namespace sebaris::records
