// A record file that the command line names, and its problems in the player's language.
#pragma once

#include "sebaris/cli/failure.hpp"
#include "sebaris/records/read.hpp"

namespace sebaris::cli {

/// `-` is standard input. An empty `encoding` leaves the encoding to the file.
Attempt<records::Reading> read_record_file(const std::string& name, std::string_view encoding);

/// Prints the warnings and errors on standard error.
void report_problems(const std::string& name, const records::Reading& reading);
void warn_about(const std::string& name, const std::string& warning);

}  // namespace sebaris::cli
