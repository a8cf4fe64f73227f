// A server's address, and links to its games and tournaments.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sebaris/cli/failure.hpp"

namespace sebaris::cli {

struct ServerUrl {
    bool is_secure = false;
    /// An IPv6 address has no brackets here.
    std::string host;
    std::string port;
    /// As the `Host` header has it.
    std::string authority;
    /// Empty, or like `/gomoku`.
    std::string path;

    /// Without a scheme, a bare domain means `https`; a port, an IP address or `localhost`, `http`.
    static Attempt<ServerUrl> parse(std::string_view text);

    /// One spelling for each server. Tokens and wins are filed under it.
    std::string text() const;
    std::string link_to(const std::string& game) const;
    /// The request target for a route such as `/me`. It states the client's protocol.
    std::string api_target(const std::string& route) const;
};

struct GameLink {
    /// None for a bare id.
    std::optional<ServerUrl> server;
    std::string game;

    static Attempt<GameLink> parse(std::string_view text);
};

struct TournamentLink {
    /// None for a bare id.
    std::optional<ServerUrl> server;
    std::string tournament;

    static Attempt<TournamentLink> parse(std::string_view text);
};

/// `text` as one path segment or query value.
std::string url_encoded(std::string_view text);

}  // namespace sebaris::cli
