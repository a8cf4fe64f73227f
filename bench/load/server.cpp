#include "server.hpp"

#include <cerrno>
#include <cstdlib>
#include <sstream>
#include <system_error>

#include <fmt/format.h>
#include <linux/magic.h>
#include <sys/vfs.h>

namespace sebaris::load {
namespace {

/// Short, because the time that a start takes is measured.
constexpr Duration start_poll = std::chrono::microseconds(250);

std::optional<Port> port_in(const std::string& log) {
    constexpr std::string_view label = "listening on http://127.0.0.1:";

    const auto found = log.find(label);
    if (found == std::string::npos || log.find('\n', found) == std::string::npos) return {};
    return static_cast<Port>(std::stoi(log.substr(found + label.size())));
}

std::vector<std::string> command_line(const std::string& program, const std::string& database,
                                      RateLimits limits) {
    std::vector<std::string> words{program, "--listen", "127.0.0.1:0", "--database", database};
    if (limits == RateLimits::lifted) words.emplace_back("--no-rate-limits");
    return words;
}

}  // namespace

Scratch::Scratch(const std::filesystem::path& parent) {
    std::string name = parent / "sebaris-load-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        const int cause = errno;
        throw std::system_error(cause, std::generic_category(),
                                "cannot make a folder in " + parent.string());
    }
    path_ = name;

    struct statfs disk{};
    if (statfs(name.c_str(), &disk) == 0 && disk.f_type == TMPFS_MAGIC) {
        fmt::print(stderr, "warning: {} is in memory, so a sync costs nothing; see --folder\n",
                   parent.string());
    }
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Server::Server(const std::string& program, const std::string& database, RateLimits limits)
    : process_(command_line(program, database, limits)) {
    poll_for("the server to listen", start_poll, [this] {
        if (process_.exit_status()) {
            throw std::runtime_error("the server did not start:\n" + process_.output());
        }
        port_ = port_in(process_.output()).value_or(0);
        return port_ != 0;
    });

    Http http(port_);
    poll_for("the server to be ready", start_poll,
             [&] { return http.get("/readyz").status == 200; });
}

Server::~Server() {
    std::istringstream log(process_.output());
    for (std::string line; std::getline(log, line);) {
        if (line.find(" info ") == std::string::npos) fmt::print(stderr, "server: {}\n", line);
    }
}

}  // namespace sebaris::load
