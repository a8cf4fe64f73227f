// From a file's bytes, in whatever encoding, to text.
#pragma once

#include "sebaris/records/platform.hpp"
#include "sebaris/records/problem.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::records {

struct Decoded {
    /// Valid UTF-8. Lines end with `\n`, and every kind of space but the tab is a plain one.
    std::string text;
    /// The code page, if it was a guess.
    std::string_view guess;
};

/// The whole file is decoded before it is parsed, because the second byte of a Chinese or Japanese
/// character can be SGF's `]` or `\`.
Result<Decoded, Problem> decode(std::string_view bytes, const Decoder& decoder,
                                std::string_view code_page);

}  // namespace sebaris::records
