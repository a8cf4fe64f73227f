// What a reader has to say about a file, as values that a client can put into its own language.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "sebaris/rules/names.hpp"

namespace sebaris::records {

enum class Cause : std::uint8_t {
    // The whole file is refused. Where a limit is the cause, the text is that limit.
    empty,
    unknown_format,
    compressed,  ///< The text is the kind of archive.
    unknown_encoding,
    newer_version,
    too_large,
    too_many_games,
    too_many_stones,
    too_many_elements,
    too_many_attributes,
    too_deep,

    // One game is refused.
    too_many_moves,
    line_too_long,
    malformed,
    cut_short,
    bad_size,
    not_a_move,
    off_board,
    occupied,
    out_of_turn,
    misnumbered,
    wrong_count,
    late_setup,
    go_game,
    other_game,
    moves_in_doubt,  ///< As `not_decoded`, where that may change the moves.

    // The game is kept.
    last_move_illegal,
    turn_lost,
    no_ending,
    size_assumed,
    lines_joined,
    text_skipped,
    bracket_kept,
    unknown_rule,
    not_decoded,  ///< The text is the encoding that the file was read in.
    variation_cut,
    tree_cut,
    comment_cut,
    ends_early,

    // A format cannot hold something. The text is the number of games.
    size_left_out,
    variations_left_out,
    notes_left_out,
    marks_left_out,
    setup_as_moves,
    details_left_out,
    written_as_utf8,
};
Names names_of(Cause);

struct Problem {
    Cause cause;
    /// From 1. 0 if the file has no lines, or no one line is to blame.
    std::size_t line = 0;
    /// What was found there, cut short. It is valid UTF-8, with no control characters.
    std::string text;
    /// From 1, counting bad games too. 0 if it is not about one game.
    std::size_t game = 0;

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// In English, such as `game 2, line 7: "h8" already has a stone`.
std::string to_string(const Problem& problem);

}  // namespace sebaris::records
