// How the API words a refusal.
#pragma once

#include <string>
#include <string_view>

#include "sebaris/domain/refusal.hpp"

#include "rates.hpp"

namespace sebaris::api {

struct Wording {
    /// For REST.
    int status;
    std::string_view code;
    std::string_view message;
};

Wording wording_of(domain::Refusal refusal);

/// The message of `rate_limited`.
std::string too_often(const Rate& rate, std::chrono::milliseconds wait);

}  // namespace sebaris::api
