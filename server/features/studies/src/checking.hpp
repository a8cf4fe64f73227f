// Whether a text is fit to be kept as a study.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sebaris/rules/result.hpp"

namespace sebaris::server::studies {

/// Counts the moves of one whole SGF game in UTF-8, or says in English why the text is not that.
/// A large one takes seconds, so this is for a worker.
Result<std::int64_t, std::string> count_nodes(std::string_view text);

}  // namespace sebaris::server::studies
