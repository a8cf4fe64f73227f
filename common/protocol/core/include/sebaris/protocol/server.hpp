// What the server says of itself, and how it refuses a request.
#pragma once

#include "sebaris/protocol/role.hpp"

namespace sebaris::protocol {

/// RFC 9457.
struct Problem {
    std::string type;
    std::string title;
    int status = 0;
    std::string code;
    std::string detail;
};
SEBARIS_FIELDS(Problem, (), (type, title, status, code, detail))

struct Health {
    std::string status;
};
SEBARIS_FIELDS(Health, (), (status))

struct Info {
    std::string version;
    int edition = 0;
    std::vector<int> editions;
    std::optional<std::string> public_url;
    /// `open`, `invite` or `closed`; an open set.
    std::string registration;
    bool chat = true;
    /// None from a server that has no such thing.
    std::optional<bool> house_bots;
    std::optional<bool> progress;
    std::optional<std::string> name;
    std::optional<std::string> announcement;
    std::optional<bool> guests;
    std::optional<bool> members_only;
    std::optional<bool> clubs;
    std::optional<bool> tournaments;
    std::optional<TournamentMaker> tournaments_by;
};
SEBARIS_FIELDS(Info, (),
               (version, edition, editions, public_url, registration, chat, house_bots, progress,
                name, announcement, guests, members_only, clubs, tournaments, tournaments_by))

}  // namespace sebaris::protocol
