// The Unix socket beside an SQLite database, by which `admin` reaches the server that is using it.
// Only the server's own user, and root, can connect.
#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <thread>

#include "sebaris/rules/result.hpp"

#include "admin/request.hpp"

namespace sebaris::server {

/// Takes one command at a time, on a thread of its own.
class AdminSocket {
public:
    using Attend = std::function<std::future<AdminAnswer>(AdminRequest)>;

    /// The caller holds the database's lock. If there can be no socket, logs why and does nothing.
    AdminSocket(const std::filesystem::path& database, Attend attend);
    ~AdminSocket();

    AdminSocket(const AdminSocket&) = delete;
    AdminSocket& operator=(const AdminSocket&) = delete;

private:
    void serve(const std::stop_token& stop) const;
    void answer(int client, const std::stop_token& stop) const;

    std::filesystem::path path_;
    Attend attend_;
    int listener_ = -1;
    std::jthread thread_;
};

/// Gives the cause if no answer came.
Result<AdminAnswer, std::string> ask_server(const std::filesystem::path& database,
                                            const AdminRequest& request);

}  // namespace sebaris::server
