// What travels on the socket: the commands that this client sends, and the events that it reads.
#pragma once

#include <functional>
#include <variant>

#include "sebaris/protocol/chat.hpp"
#include "sebaris/protocol/lobby.hpp"
#include "sebaris/protocol/notices.hpp"
#include "sebaris/protocol/tournaments.hpp"

namespace sebaris::cli {

/// Any of the protocol's commands, before the session gives it an id.
struct SocketCommand {
    template <protocol::SocketMessage Body>
    // NOLINTNEXTLINE(google-explicit-constructor): callers pass the command itself.
    SocketCommand(Body body)
        : type(Body::type), encode([body = std::move(body)](const protocol::CommandId& id) {
              return protocol::encode(id, body);
          }) {}

    std::string_view type;
    std::function<std::string(const protocol::CommandId&)> encode;
};

/// An event of any other type is skipped.
using Event =
    std::variant<protocol::event::Ok, protocol::event::Error, protocol::event::LoggedOut,
                 protocol::event::State, protocol::event::Moved, protocol::event::Ended,
                 protocol::event::Started, protocol::event::Clock, protocol::event::Presence,
                 protocol::event::Chat, protocol::event::ChatLog, protocol::event::Challenge,
                 protocol::event::ChallengeEnded, protocol::event::Lobby, protocol::event::Notice,
                 protocol::event::TournamentChanged>;

/// An event of a known type that could not be read, such as the state of a later kind of game.
struct UnreadableEvent {
    std::string type;
    /// Empty if it names no game.
    std::string game;
    protocol::Malformed fault;
};

}  // namespace sebaris::cli
