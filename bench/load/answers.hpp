// Reads what the server says, and throws when it is not what it should be.
#pragma once

#include <stdexcept>

#include "sebaris/protocol/accounts.hpp"
#include "sebaris/protocol/lobby.hpp"
#include "sebaris/protocol/server.hpp"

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

/// Those that the load has a use for.
using Event = std::variant<protocol::event::Ok, protocol::event::Error, protocol::event::State,
                           protocol::event::Moved, protocol::event::Ended>;

/// None for any other type of event.
inline std::optional<Event> event_in(std::string_view message) {
    const auto envelope = protocol::EventEnvelope::open(message);
    expect(envelope.has_value(), "a malformed message", message);

    auto event = envelope->one_of<Event>();
    expect(event.has_value(), "a malformed message", message);
    return *std::move(event);
}

}  // namespace sebaris::load
