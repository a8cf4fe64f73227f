// The servers under test, and the folder that holds their databases.
#pragma once

#include <filesystem>
#include <string>

#include "network.hpp"
#include "process.hpp"

namespace sebaris::load {

/// A new folder, which is removed with this object.
class Scratch {
public:
    explicit Scratch(const std::filesystem::path& parent);
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string file(const std::string& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

enum class RateLimits : bool { lifted, kept };

/// A `sebaris-server` on loopback.
class Server {
public:
    /// Returns as soon as it is ready.
    Server(const std::string& program, const std::string& database,
           RateLimits limits = RateLimits::lifted);
    /// Passes on the warnings and errors that it has logged.
    ~Server();

    Port port() const { return port_; }
    pid_t process() const { return process_.id(); }

private:
    Process process_;
    Port port_ = 0;
};

}  // namespace sebaris::load
