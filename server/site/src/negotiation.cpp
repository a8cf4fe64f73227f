#include "negotiation.hpp"

#include <algorithm>
#include <cctype>

namespace sebaris::site {
namespace {

/// Removes from `text` its first item and the separator, and returns the item without spaces.
std::string_view take_item(std::string_view& text, char separator) {
    std::string_view item = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(item.size() + 1, text.size()));

    item.remove_prefix(std::min(item.find_first_not_of(" \t"), item.size()));
    return item.substr(0, item.find_last_not_of(" \t") + 1);
}

bool equal_in_any_case(std::string_view left, std::string_view right) {
    const auto lower = [](unsigned char c) { return std::tolower(c); };
    return std::ranges::equal(left, right, {}, lower, lower);
}

bool weighs_nothing(std::string_view parameters) {
    while (!parameters.empty()) {
        std::string_view parameter = take_item(parameters, ';');
        if (equal_in_any_case(take_item(parameter, '='), "q")) {
            return parameter.find_first_not_of("0.") == std::string_view::npos;
        }
    }
    return false;
}

}  // namespace

bool accepts(const net::Request& request, std::string_view header, std::string_view value) {
    std::string_view list = request.header(header).value_or("");
    while (!list.empty()) {
        std::string_view item = take_item(list, ',');
        if (equal_in_any_case(take_item(item, ';'), value)) return !weighs_nothing(item);
    }
    return false;
}

bool is_cached(const net::Request& request, std::string_view etag) {
    std::string_view list = request.header("If-None-Match").value_or("");
    while (!list.empty()) {
        std::string_view tag = take_item(list, ',');
        if (tag.starts_with("W/")) tag.remove_prefix(2);
        if (tag == etag || tag == "*") return true;
    }
    return false;
}

bool counts_webassembly_as_eval(const net::Request& request) {
    const std::string_view agent = request.header("User-Agent").value_or("");
    const auto says = [&](std::string_view text) {
        return agent.find(text) != std::string_view::npos;
    };
    return says("AppleWebKit/605") && (says(" Version/15.") || says(" OS 15_"));
}

}  // namespace sebaris::site
