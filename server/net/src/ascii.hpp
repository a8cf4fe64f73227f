// The case-blind comparison that HTTP uses for names.
#pragma once

#include <algorithm>
#include <string_view>

namespace sebaris::net {

inline bool same_ignoring_case(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

}  // namespace sebaris::net
