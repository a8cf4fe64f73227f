#include "sebaris/cli/device/home.hpp"

#include "sebaris/cli/environment.hpp"
#include "sebaris/cli/phrases/refusals.hpp"

#include "stored_file.hpp"

namespace sebaris::cli {
namespace {

constexpr std::string_view settings_file = "settings.json";
constexpr std::string_view logins_file = "logins.json";

std::optional<Path> xdg_folder(const char* variable, const char* under_home) {
    // The XDG specification says to ignore a relative path.
    const auto chosen = environment(variable);
    if (chosen && Path(*chosen).is_absolute()) return Path(*chosen) / "sebaris";
    if (const auto home = environment("HOME")) return Path(*home) / under_home / "sebaris";
    return std::nullopt;
}

std::optional<Login> find_login(const Home& home, const std::string& server, bool is_guest) {
    for (const Login& login : read_or_default<Logins>(home, home.data / logins_file)) {
        if (login.server == server && login.is_guest == is_guest) return login;
    }
    return std::nullopt;
}

}  // namespace

Attempt<Home> Home::locate() {
    if (const auto all = environment("SEBARIS_HOME")) return Home{.config = *all, .data = *all};

    const auto config = xdg_folder("XDG_CONFIG_HOME", ".config");
    const auto data = xdg_folder("XDG_DATA_HOME", ".local/share");
    if (!config || !data) return Failure{phrase::no_home()};
    return Home{.config = *config, .data = *data};
}

Settings Home::settings() const {
    return read_or_default<Settings>(*this, config / settings_file);
}

Attempt<> Home::change_settings(const std::function<void(Settings&)>& change) const {
    return rewrite(*this, config / settings_file, change);
}

std::optional<Login> Home::account_on(const std::string& server) const {
    return find_login(*this, server, false);
}

std::optional<Login> Home::guest_on(const std::string& server) const {
    return find_login(*this, server, true);
}

Attempt<> Home::remember(const Login& login) const {
    return rewrite<Logins>(*this, data / logins_file, [&](Logins& logins) {
        std::erase_if(logins, [&](const Login& old) {
            return old.server == login.server && old.is_guest == login.is_guest;
        });
        logins.push_back(login);
    });
}

Attempt<> Home::update(const Login& login) const {
    return rewrite<Logins>(*this, data / logins_file, [&](Logins& logins) {
        for (Login& old : logins) {
            if (old.token == login.token) old = login;
        }
    });
}

Attempt<> Home::forget(const Login& login) const {
    return rewrite<Logins>(*this, data / logins_file, [&](Logins& logins) {
        std::erase_if(logins, [&](const Login& old) { return old.token == login.token; });
    });
}

}  // namespace sebaris::cli
