// JSON text in and out, with the checks that every message shares.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "sebaris/protocol/json.hpp"

namespace sebaris::protocol {

/// Parses a JSON object no deeper than `max_json_depth`.
Result<nlohmann::json, Malformed> parse_object(std::string_view text);

/// Appends `text` as a JSON string. Bytes that are not UTF-8 become U+FFFD.
void append_quoted(std::string& out, std::string_view text);

}  // namespace sebaris::protocol
