// From a file's bytes to text, in the encoding that the user or the file names.
#pragma once

#include "sebaris/records/platform.hpp"
#include "sebaris/records/problem.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::records {

struct Decoded {
    /// Valid UTF-8. Lines end with `\n`, and every kind of space but the tab is a plain one.
    std::string text;
    /// In lower case.
    std::string encoding;
    /// The line of the first bytes that are not text in that encoding, if there are any.
    std::optional<std::size_t> bad_line;

    bool is_unicode() const { return encoding.starts_with("utf"); }
};

/// The encoding is that of a byte order mark, or else `given`, or else that of UTF-16's signature.
/// Failing those it is UTF-8, unless SGF's `CA` or XML's declaration names another and the bytes
/// are ASCII or not valid UTF-8. The whole file is decoded before it is parsed, because the second
/// byte of a Chinese or Japanese character can be SGF's `]` or `\`.
Result<Decoded, Problem> decode(std::string_view bytes, const Decoder& decoder,
                                std::string_view given);

}  // namespace sebaris::records
