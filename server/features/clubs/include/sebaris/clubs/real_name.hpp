// People's own names, in any script. All text is valid UTF-8 by now.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sebaris::server::clubs {

constexpr std::size_t real_name_characters = 120;

/// Composed (NFC), with single plain spaces between its words, and without the invisible marks that
/// copying and pasting leaves behind.
std::string tidied(std::string_view text);

/// Tidy texts that differ only in case, width or the shape of an apostrophe have the same key.
std::string key_of_name(std::string_view text);

/// For tidy text. It is one line, not too long, and neither a number nor a spreadsheet's error.
bool is_real_name(std::string_view text);

}  // namespace sebaris::server::clubs
