// UTF-8, one character at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sebaris::records {

constexpr char32_t replacement_character = 0xFFFD;

/// Removes the first character of `text`, which is not empty, or one byte if that is not UTF-8.
std::optional<char32_t> take_character(std::string_view& text);

void append_character(std::string& text, char32_t character);

}  // namespace sebaris::records
