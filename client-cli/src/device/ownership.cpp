#include "sebaris/cli/device/ownership.hpp"

#include <algorithm>

#include "sebaris/cli/device/journal.hpp"

namespace sebaris::cli {

Owner owner_of(const Login& login) {
    return {.server = login.server, .name = login.name, .id = login.id};
}

bool is_owner(const Login& login, const std::optional<Owner>& owner) {
    if (!owner || owner->server != login.server) return false;
    if (owner->id) return owner->id == login.id;
    return login.former_names.contains(owner->name) || (!login.id && owner->name == login.name);
}

bool has_declined(const Login& login, const LocalGame& local) {
    return std::ranges::any_of(local.declined_by,
                               [&](const Owner& each) { return is_owner(login, each); });
}

std::vector<LocalGame> wins_of(const Archive& archive, const std::optional<Login>& login) {
    auto wins = archive.queue();
    std::erase_if(wins, [&](const LocalGame& win) {
        return login ? !is_owner(*login, win.owner) : win.owner.has_value();
    });
    return wins;
}

Attempt<> hand_over(const Archive& archive, const GameFilter& which,
                    const std::optional<Owner>& to) {
    return archive.amend_all([&](LocalGame& local) {
        if (which(local)) local.owner = to;
    });
}

Attempt<> decline(const Archive& archive, const GameFilter& which, const Login& login) {
    return archive.amend_all([&](LocalGame& local) {
        if (which(local) && !has_declined(login, local))
            local.declined_by.push_back(owner_of(login));
    });
}

Login note_identity(const Home& home, const Login& login, const std::string& name,
                    const std::optional<std::string>& id) {
    Login known = login;
    known.name = name;
    if (id) known.id = id;
    if (known != login && !login.id) known.former_names.insert(login.name);

    // What could not be stored is learnt again from the server's next answer.
    const auto warn_of = [&](const Attempt<>& stored) {
        if (!stored) home.warn(stored.error().message);
    };
    if (known != login) warn_of(home.update(known));
    if (!known.is_guest) {
        const auto is_own = [&](const LocalGame& local) { return is_owner(known, local.owner); };
        warn_of(hand_over(Archive(home), is_own, owner_of(known)));

        for (const std::string& former : known.former_names) {
            const Journal by_name(home, Login{.server = known.server, .name = former});
            warn_of(Journal(home, known).take(by_name));
        }
    }
    return known;
}

}  // namespace sebaris::cli
