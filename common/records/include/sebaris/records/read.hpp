// Reads a record file of any known format, which it tells from the content.
#pragma once

#include <string_view>
#include <vector>

#include "sebaris/records/platform.hpp"
#include "sebaris/records/problem.hpp"
#include "sebaris/records/record.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::records {

/// Has at least one game or one error.
struct Reading {
    Format format = Format::moves;
    std::vector<Record> games;
    /// What could not be read, and so is missing from `games`.
    std::vector<Problem> errors;
    /// What was assumed or left out in reading the rest. The user should see these too.
    std::vector<Problem> warnings;
};

/// Text is read in the encoding of its byte order mark, or else in `encoding`, or else in the one
/// that the file declares, or else as UTF-8.
Result<Reading, Problem> read(std::string_view bytes, const Platform& platform,
                              std::string_view encoding = {});

}  // namespace sebaris::records
