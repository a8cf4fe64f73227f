// Names as people type and paste them, in any script. All text is valid UTF-8 by now.
#pragma once

#include <string>
#include <string_view>

namespace sebaris::text {

/// Composed (NFC), with single plain spaces between its words, and without the invisible marks that
/// copying and pasting leaves behind.
std::string tidied(std::string_view text);

/// Tidy texts that differ only in case, width or the shape of an apostrophe have the same key.
std::string key_of_name(std::string_view text);

}  // namespace sebaris::text
