// Writes games as record files, in UTF-8 with a newline at the end of every line.
#pragma once

#include <span>
#include <string>

#include "sebaris/records/read.hpp"

namespace sebaris::records {

/// The formats that can be written.
enum class Output : std::uint8_t { moves, sgf, psq, rif };
Names names_of(Output);

std::string write(std::span<const Record> games, Output output);

/// `{format, games, errors, warnings}`.
std::string to_json(const Reading& reading);
/// `{cause, game, line, text, message}`.
std::string to_json(const Problem& problem);

}  // namespace sebaris::records
