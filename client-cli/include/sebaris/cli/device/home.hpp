// Where the client keeps its files, and the settings and logins among them.
#pragma once

#include <functional>
#include <vector>

#include "sebaris/cli/device/files.hpp"
#include "sebaris/cli/text/phrase.hpp"

namespace sebaris::cli {

struct Settings {
    std::optional<std::string> server;
    /// Chosen in the menu, over the locale's.
    std::optional<Language> language;
};

/// A device has at most one account's login and one guest's for each server.
struct Login {
    std::string server;
    std::string name;
    std::string token;
    bool is_guest = false;
};

/// Any number of threads and processes may use the same folders at once.
struct Home {
    Path config;
    Path data;
    /// Hears of each file that could not be used. The work goes on without that file.
    std::function<void(const std::string&)> warn = [](const std::string&) {};

    /// `SEBARIS_HOME`, or else the XDG folders.
    static Attempt<Home> locate();

    Settings settings() const;
    Attempt<> change_settings(const std::function<void(Settings&)>& change) const;

    std::optional<Login> account_on(const std::string& server) const;
    std::optional<Login> guest_on(const std::string& server) const;
    Attempt<> remember(const Login& login) const;
    Attempt<> forget(const Login& login) const;
};

}  // namespace sebaris::cli
