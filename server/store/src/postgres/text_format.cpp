#include "postgres/text_format.hpp"

#include <charconv>

#include <utf8proc.h>

namespace sebaris::store {
namespace {

std::string storable(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
        const auto length = utf8proc_iterate(bytes, std::ssize(text), &character);

        const bool is_sound = length > 0 && character != 0;
        clean += is_sound ? text.substr(0, length) : "\uFFFD";
        text.remove_prefix(is_sound ? length : 1);
    }
    return clean;
}

struct ToText {
    using Text = std::optional<std::string>;

    Text operator()(std::monostate /*null*/) const { return std::nullopt; }
    Text operator()(std::int64_t number) const { return std::to_string(number); }
    Text operator()(std::string_view text) const { return storable(text); }
    Text operator()(Blob blob) const { return "\\x" + hex_of(blob.bytes); }

    /// The shortest that reads back as the same number.
    Text operator()(double number) const {
        std::array<char, 32> digits{};
        return std::string(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
    }
};

}  // namespace

std::string hex_of(std::string_view bytes) {
    constexpr std::string_view digits = "0123456789abcdef";

    std::string hex;
    for (const unsigned char byte : bytes) {
        hex += {digits[byte / 16], digits[byte % 16]};
    }
    return hex;
}

std::optional<std::string> bytes_of_hex(std::string_view hex) {
    std::string bytes;
    for (; hex.size() >= 2; hex.remove_prefix(2)) {
        unsigned char byte = 0;
        if (std::from_chars(hex.begin(), hex.begin() + 2, byte, 16).ptr != hex.begin() + 2) break;
        bytes += static_cast<char>(byte);
    }
    return hex.empty() ? std::optional(bytes) : std::nullopt;
}

std::optional<std::string> text_of(const Value& value) {
    return std::visit(ToText(), value);
}

void ArrayText::add_text(const std::optional<std::string>& text) {
    if (!elements_.empty()) elements_ += ',';
    if (!text) {
        elements_ += "NULL";
        return;
    }

    elements_ += '"';
    for (const char c : *text) {
        if (c == '"' || c == '\\') elements_ += '\\';
        elements_ += c;
    }
    elements_ += '"';
}

}  // namespace sebaris::store
