// Values as PostgreSQL writes and reads them in text.
#pragma once

#include "sql_value.hpp"

namespace sebaris::store {

std::string hex_of(std::string_view bytes);
std::optional<std::string> bytes_of_hex(std::string_view hex);

/// None for null. PostgreSQL holds no NUL and nothing but UTF-8, so other bytes of a text become
/// U+FFFD: a name or an id with them is then just not found.
std::optional<std::string> text_of(const Value& value);

/// The text of an array, to be cast: `$1::bigint[]`.
class ArrayText {
public:
    template <typename T>
    void add(const T& element) {
        add_text(text_of(value_of(element)));
    }

    std::string text() const { return '{' + elements_ + '}'; }

private:
    void add_text(const std::optional<std::string>& text);

    std::string elements_;
};

}  // namespace sebaris::store
