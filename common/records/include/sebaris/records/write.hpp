// Writes games as record files. Text is UTF-8, with a newline at the end of every line.
#pragma once

#include <span>
#include <string>

#include "sebaris/records/read.hpp"

namespace sebaris::records {

/// The formats that can be written.
enum class Output : std::uint8_t { moves, sgf, psq, rif, renlib };
Names names_of(Output);

std::string write(std::span<const Record> games, Output output);
/// A warning for each kind of thing that `write` leaves out. Its text is the number of games.
std::vector<Problem> losses(std::span<const Record> games, Output output);

enum class Detail : std::uint8_t { main_lines, trees };

/// `{format, games, errors, warnings}`.
std::string to_json(const Reading& reading, Detail detail = Detail::trees);
/// `{cause, game, line, text, message}`.
std::string to_json(const Problem& problem);

}  // namespace sebaris::records
