// Reads what the server says, and throws when it is not what it should be.
#pragma once

#include <stdexcept>

#include "sebaris/protocol/events.hpp"
#include "sebaris/protocol/rest.hpp"

#include "network.hpp"

namespace sebaris::load {

inline void expect(bool is_right, std::string_view fault, std::string_view message) {
    if (!is_right) throw std::runtime_error(std::string(fault).append(": ").append(message));
}

inline void expect(bool is_right, const Reply& reply) {
    if (!is_right) throw std::runtime_error("wrong answer to " + reply.request + ": " + reply.body);
}

/// The body of a successful reply.
template <typename Body>
Body body_of(const Reply& reply) {
    auto body = protocol::from_json<Body>(reply.body);
    expect(reply.status / 100 == 2 && body, reply);
    return *std::move(body);
}

/// None for a type of event that this version does not know.
inline std::optional<protocol::Event> event_in(std::string_view message) {
    auto event = protocol::decode_event(message);
    expect(event.has_value(), "a malformed message", message);
    return *std::move(event);
}

}  // namespace sebaris::load
