// What players may type as names, passwords and messages. All text is valid UTF-8 by now.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sebaris::domain {

/// 2 to 20 ASCII letters, digits, `_` or `-`.
bool is_valid_name(std::string_view name);

/// With ASCII letters in lower case, whatever the locale. Names are compared in this form.
std::string folded(std::string_view text);

/// 8 to 256 characters in any script.
bool is_valid_password(std::string_view password);

/// Not blank, at most `max_characters`, and with nothing that would break a line, steer a terminal
/// or reverse the text around it.
bool is_one_line(std::string_view text, std::size_t max_characters);

}  // namespace sebaris::domain
