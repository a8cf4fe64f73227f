// Publish and subscribe: how news reaches the sockets that care, on whichever server they are.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "sebaris/domain/ids.hpp"

namespace sebaris::app {

struct LobbyTopic {
    friend auto operator<=>(LobbyTopic, LobbyTopic) = default;
};

using Topic = std::variant<LobbyTopic, domain::PlayerId, domain::GameId>;

/// All but chat are hints to look in the store, so one that is repeated or early does no harm.
namespace notice {

// About a game

struct GameAdvanced {
    domain::Seq seq = 0;
};

struct Chat {
    std::string from;
    std::string text;
    bool by_player = false;
    std::vector<domain::PlayerId> hidden_from;
};

// About a player

struct GameStarted {
    domain::GameId game;
    domain::Seq seq = 0;
};

struct ChallengeChanged {
    domain::GameId game;
};

struct PresenceChanged {};

/// The name has changed, or a token has ended.
struct AccountChanged {};

// About the lobby

struct LobbyChanged {};

// About anything

/// The other servers took this one for dead, marked its players as away and withdrew their seeks.
struct GivenUp {};

/// Notices may have been lost, so whatever matters must be looked up again.
struct Missed {};

}  // namespace notice

using Notice =
    std::variant<notice::GameAdvanced, notice::Chat, notice::GameStarted, notice::ChallengeChanged,
                 notice::PresenceChanged, notice::AccountChanged, notice::LobbyChanged,
                 notice::GivenUp, notice::Missed>;

class Bus {
public:
    using Subscriber = std::function<void(const Notice&)>;
    /// Notices arrive for as long as this is held.
    using Subscription = std::shared_ptr<const void>;

    virtual ~Bus() = default;

    [[nodiscard]] virtual Subscription subscribe(Topic topic, Subscriber subscriber) = 0;

    /// Subscribers on this server hear it before this returns.
    virtual void publish(const Topic& topic, const Notice& notice) = 0;
};

}  // namespace sebaris::app
