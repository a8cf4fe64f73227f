// All that the features add to the server. Each fills in its share in its `install()`.
#pragma once

#include <map>
#include <vector>

#include "sebaris/core/api/call.hpp"
#include "sebaris/core/api/socket_session.hpp"
#include "sebaris/core/context.hpp"

namespace sebaris::server {

enum class Access : std::uint8_t {
    /// Open, and outside the rate of requests: behind a proxy, a monitor may share its address with
    /// the players.
    probe,
    /// Open even on a server for members only: it is a way in, or what the login page needs.
    entrance,
    open,
    login_if_given,
    /// On a socket, after a hello.
    login,
    // For routes only. A write checks the role again in its transaction.
    teacher,
    moderator,
    host,
};

struct Route {
    std::string_view method;
    /// A segment in braces, as in `/games/{game}`, matches any text, which `Call::parameter` gives.
    std::string_view path;
    Access access;
    Reply (*handle)(Call&);
    /// For a body that may be longer than `net::Limits` allows.
    std::optional<std::size_t> body_bytes;
};

struct SocketCommand {
    /// Gives the text of its answer, once it is awaited.
    using Pending = Answer<std::string>;

    Access access;
    std::function<Result<Pending, protocol::BadCommand>(SocketSession&, const protocol::Envelope&)>
        read;
};

struct RepeatedJob {
    /// From the end of one run to the start of the next.
    Millis pause;
    Task<> (*run)(Context&);
};

/// Its handlers are plain functions, so it is complete before the database opens and never changes.
struct Registry {
    void route(std::string_view method, std::string_view path, Access access,
               Reply (*handle)(Call&), std::optional<std::size_t> body_bytes = std::nullopt) {
        routes.push_back({method, path, access, handle, body_bytes});
    }

    /// The handler's second parameter says which command of the socket it carries out.
    template <protocol::SocketMessage Command, protocol::SocketAnswer Ok>
    void command(Access access, Answer<Ok> (*handle)(SocketSession&, const Command&)) {
        const auto read = [handle](SocketSession& session, const protocol::Envelope& envelope)
            -> Result<SocketCommand::Pending, protocol::BadCommand> {
            auto body = envelope.body<Command>();
            if (!body) return body.error();
            return carry_out(handle, session, envelope.id(), *std::move(body));
        };
        commands.emplace(Command::type, SocketCommand{access, read});
    }

    void job(Millis pause, Task<> (*run)(Context&)) { jobs.push_back({pause, run}); }

    std::vector<Route> routes;
    std::map<std::string_view, SocketCommand> commands;
    std::vector<RepeatedJob> jobs;
    /// For `Context::workers`.
    std::vector<Pool> pools;
    /// For `Connection::fire`.
    Hooks hooks;
    /// For `Context::tell`.
    Listeners listeners;
    /// Finds whose a token is.
    Answer<Identity> (*authenticate)(Context&, std::string token) = nullptr;
    /// Refuse a request that has no account, and a socket that has not said hello, if the host
    /// keeps such strangers out.
    Answer<> (*admit_request)(Call&) = nullptr;
    Answer<> (*admit_socket)(SocketSession&) = nullptr;

private:
    template <typename Command, typename Ok>
    static SocketCommand::Pending carry_out(Answer<Ok> (*handle)(SocketSession&, const Command&),
                                            SocketSession& session, protocol::CommandId id,
                                            Command command) {
        auto ok = co_await handle(session, command);
        if (!ok) co_return ok.error();

        ok->id = std::move(id);
        co_return protocol::encode(*ok);
    }
};

}  // namespace sebaris::server
