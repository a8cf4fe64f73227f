// The codes with which people register, where that is by invitation.
#pragma once

#include <algorithm>

#include "sebaris/domain/text.hpp"

namespace sebaris::server::accounts {

/// 60 bits, and short enough to copy from a blackboard.
constexpr std::size_t invite_code_length = 12;

/// A typed code as it is stored. Codes have no `i`, `l` or `o`, so those stand for digits.
inline std::string invite_code(std::string_view typed) {
    std::string code = domain::folded(typed);
    std::erase_if(code, [](unsigned char c) { return c <= ' ' || c == '-'; });
    std::ranges::replace_if(code, [](char c) { return c == 'i' || c == 'l'; }, '1');
    std::ranges::replace(code, 'o', '0');
    return code;
}

}  // namespace sebaris::server::accounts
