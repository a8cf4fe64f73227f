// Where the client keeps its files, and the settings and logins among them.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <vector>

#include "sebaris/cli/device/files.hpp"
#include "sebaris/cli/text/language.hpp"

namespace sebaris::cli {

struct Settings {
    std::optional<std::string> server;
    /// Chosen in the menu, over the locale's.
    std::optional<Language> language;
    /// `NAME@SERVER` of a registration that was sent and never answered.
    std::optional<std::string> registering;
    /// By server: the newest edition of the computer that both it and this client knew.
    std::map<std::string, int> editions;
};

/// A device has at most one account's login and one guest's for each server.
struct Login {
    std::string server;
    std::string name;
    std::string token;
    bool is_guest = false;
    /// The player's, once the server has told it.
    std::optional<std::string> id;
    /// The names under which games were filed with this token while it had no id.
    std::set<std::string> former_names;

    friend bool operator==(const Login&, const Login&) = default;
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
    /// Replaces the login that has the same token, unless it has been forgotten.
    Attempt<> update(const Login& login) const;
    Attempt<> forget(const Login& login) const;
};

}  // namespace sebaris::cli
