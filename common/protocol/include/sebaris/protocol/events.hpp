// Every event, as one variant.
#pragma once

#include "sebaris/protocol/commands.hpp"

namespace sebaris::protocol {

using Event = std::variant<event::Ok, event::Error, event::State, event::Moved, event::Ended,
                           event::Started, event::Clock, event::Presence, event::Chat,
                           event::Challenge, event::ChallengeEnded, event::Lobby, event::LoggedOut>;

std::string encode(const Event& event);

/// An event of a type that this version does not know is none, and no error.
Result<std::optional<Event>, Malformed> decode_event(std::string_view json);

}  // namespace sebaris::protocol
