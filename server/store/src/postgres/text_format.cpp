#include "postgres/text_format.hpp"

#include <charconv>

#include <boost/algorithm/hex.hpp>
#include <utf8proc.h>

namespace sebaris::server::store {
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

/// An element of an array.
std::string in_quotes(std::string_view text) {
    std::string element = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') element += '\\';
        element += c;
    }
    return element + '"';
}

struct ToText {
    using Text = std::optional<std::string>;

    Text operator()(std::monostate /*null*/) const { return std::nullopt; }
    Text operator()(std::int64_t number) const { return std::to_string(number); }
    Text operator()(std::string_view text) const { return storable(text); }
    Text operator()(Blob blob) const {
        return "\\x" + boost::algorithm::hex_lower(std::string(blob.bytes));
    }

    /// The shortest that reads back as the same number.
    Text operator()(double number) const {
        std::array<char, 32> digits{};
        return std::string(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
    }

    Text operator()(const Array* array) const {
        std::string elements;
        for (const Value& element : array->elements) {
            const Text text = as_text(element);
            elements += (elements.empty() ? "" : ",") + (text ? in_quotes(*text) : "NULL");
        }
        return '{' + elements + '}';
    }
};

}  // namespace

std::optional<std::string> as_text(const Value& value) {
    return std::visit(ToText(), value);
}

}  // namespace sebaris::server::store
