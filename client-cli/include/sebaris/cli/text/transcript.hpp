// A game on one line, with each decision of its opening in its place among the moves:
// `h8 h9 j10 white g8 2 black g7j9 j9`.
#pragma once

#include "sebaris/cli/failure.hpp"
#include "sebaris/rules/game.hpp"

namespace sebaris::cli {

std::string transcript_of(const Game& game);

/// With no decision in it, the text is any that `parse_moves` reads.
Attempt<Game> read_transcript(Variant variant, std::string_view text);

/// A whole number and nothing else.
std::optional<Declaration> parse_declaration(std::string_view text);

}  // namespace sebaris::cli
