#include "json_text.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace sebaris::protocol {
namespace {

/// Checked before parsing, so that a deep document costs no memory.
bool is_too_deep(std::string_view text) {
    int depth = 0;
    bool in_string = false;
    bool escaped = false;

    for (const char c : text) {
        if (in_string) {
            in_string = escaped || c != '"';
            escaped = !escaped && c == '\\';
        } else if (c == '"') {
            in_string = true;
        } else if (c == '[' || c == '{') {
            if (++depth > max_json_depth) return true;
        } else if (c == ']' || c == '}') {
            --depth;
        }
    }
    return false;
}

}  // namespace

Result<nlohmann::json, Malformed> parse_object(std::string_view text) {
    if (is_too_deep(text)) {
        return Malformed{"JSON nested deeper than " + std::to_string(max_json_depth) + " levels"};
    }

    try {
        auto json = nlohmann::json::parse(text);
        if (!json.is_object()) return Malformed{"expected a JSON object"};
        return json;
    } catch (const nlohmann::json::parse_error& error) {
        // The library's own message quotes the input, which may hold a password.
        return Malformed{"malformed JSON at byte " + std::to_string(error.byte)};
    } catch (const nlohmann::json::out_of_range&) {
        return Malformed{"a JSON number is too large"};
    }
}

void append_quoted(std::string& out, std::string_view text) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (!std::ranges::all_of(text, is_plain)) {
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        return;
    }

    out += '"';
    out += text;
    out += '"';
}

}  // namespace sebaris::protocol
