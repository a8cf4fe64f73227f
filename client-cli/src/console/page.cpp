#include "console/page.hpp"

#include <algorithm>

namespace sebaris::cli {

std::optional<Verb> Page::default_verb() const {
    if (!board || board->has_cursor) return std::nullopt;

    const auto found = std::ranges::find_first_of(verbs, std::array{Verb::review, Verb::next});
    return found == verbs.end() ? std::nullopt : std::optional(*found);
}

Input interpret(const Page& page, std::string_view typed) {
    if (page.field) return {.text = std::string(typed)};

    const std::string text(trimmed(typed));
    for (std::size_t index = 0; index < page.items.size(); ++index) {
        const Item& item = page.items[index];
        const bool is_meant =
            text == std::to_string(index + 1) || lowered(text) == lowered(item.label);
        if (is_meant) return {.item = item.key};
    }

    if (const auto order = parse_command(text)) return {.verb = order->verb, .text = order->text};
    return {.text = text};
}

}  // namespace sebaris::cli
