// People's own names, in any script. All text is valid UTF-8 by now.
#pragma once

#include <cstddef>
#include <string_view>

namespace sebaris::server::clubs {

constexpr std::size_t real_name_characters = 120;

/// For tidy text. It is one line, not too long, and neither a number nor a spreadsheet's error.
bool is_real_name(std::string_view text);

}  // namespace sebaris::server::clubs
