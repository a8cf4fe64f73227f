#include "utf8.hpp"

#include <array>
#include <bit>

namespace sebaris::records {
namespace {

/// By the length of the encoding.
constexpr std::array<char32_t, 5> smallest_character{0, 0, 0x80, 0x800, 0x10000};

bool is_character(char32_t value) {
    return value <= 0x10FFFF && (value < 0xD800 || value > 0xDFFF);
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);

    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return lead;
    if (length == 1 || length > 4 || text.size() < length - 1) return std::nullopt;

    char32_t value = lead & (0x7FU >> length);
    for (const char byte : text.substr(0, length - 1)) {
        if ((byte & 0xC0) != 0x80) return std::nullopt;
        value = (value << 6) | (byte & 0x3F);
    }
    if (value < smallest_character[length] || !is_character(value)) return std::nullopt;

    text.remove_prefix(length - 1);
    return value;
}

void append_character(std::string& text, char32_t character) {
    if (!is_character(character)) character = replacement_character;
    if (character < smallest_character[2]) {
        text += static_cast<char>(character);
        return;
    }

    int length = 4;
    while (character < smallest_character[length]) {
        --length;
    }
    text += static_cast<char>((0xFF00U >> length) | (character >> (6 * (length - 1))));
    for (int shift = 6 * (length - 2); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | ((character >> shift) & 0x3F));
    }
}

}  // namespace sebaris::records
