// JSON for the bodies in rest.hpp.
#pragma once

#include <string>
#include <string_view>

#include "sebaris/rules/result.hpp"

namespace sebaris::protocol {

/// No message nests half as deep.
constexpr int max_json_depth = 16;

struct Malformed {
    /// In English, and naming the field.
    std::string cause;
};

template <typename Body>
std::string to_json(const Body& body);

/// Ignores fields that it does not know. A null field is the same as a missing one.
template <typename Body>
Result<Body, Malformed> from_json(std::string_view json);

}  // namespace sebaris::protocol
