// Where an SGF value ends, also in a file that is not in the encoding in which it was read.
#pragma once

#include "../../decoding.hpp"

namespace sebaris::records {

struct SgfValue {
    /// Still escaped.
    std::string_view text;
    /// The offset after it and its `]`.
    std::size_t end = 0;
    /// Its `]` was read as the second byte of a character, so the encoding is the wrong one.
    bool has_lost_bracket = false;
    /// It holds a `]` that its writer did not escape, as in `PB[Ana[3d]]`.
    bool has_bare_bracket = false;
    /// What looks like a move may be part of the value, or may follow it.
    bool leaves_moves_in_doubt = false;
};

/// `start` is the offset after the `[`.
///
/// In Big5, GBK and Shift JIS a character's second byte can be `\` or `]`. So after bytes that did
/// not decode, those two may be no marks, and it is the syntax after a `]` that shows whether the
/// value has ended. The other way round, one of those encodings can swallow a real `]`.
SgfValue read_sgf_value(const Decoded& file, std::size_t start);

}  // namespace sebaris::records
