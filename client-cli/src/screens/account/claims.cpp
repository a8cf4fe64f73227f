#include "screens/account/claims.hpp"

#include <algorithm>
#include <ranges>

#include "sebaris/cli/phrases/accounts.hpp"
#include "sebaris/cli/phrases/progress.hpp"
#include "sebaris/cli/text/reports.hpp"

#include "screens/dialogs.hpp"

namespace sebaris::cli {
namespace {

struct Claimable {
    std::string question;
    GameFilter games;
    /// Files the answer for the lessons and puzzles that go with these games, if any do.
    std::function<Attempt<>(bool is_own)> file_entries;
};

GameFilter guest_game(const std::string& id) {
    return [id](const LocalGame& local) { return local.id == id && !local.owner; };
}

GameFilter games_of(const Owner& owner) {
    return [owner](const LocalGame& local) { return local.owner == owner; };
}

std::vector<LocalGame> every_game(const Archive& archive) {
    auto games = archive.finished();
    std::ranges::move(archive.unfinished(), std::back_inserter(games));
    return games;
}

/// A server that has lost even the first win of an account no longer has that account, which was
/// deleted, or made after the backup that the host restored.
bool is_gone(const Client& client, const Owner& owner, const std::vector<LocalGame>& games) {
    const auto oldest_first = std::views::reverse(games);
    const auto first = std::ranges::find_if(oldest_first, [&](const LocalGame& local) {
        return local.owner == owner && local.is_accepted();
    });
    return first != oldest_first.end() && has_lost(client.api(), *first);
}

/// The players on this server who may be the login's: those known by a name alone, and an earlier
/// account of its name that is gone. A server with no ids knows players by their names anyway.
std::vector<Owner> doubtful_owners(const Client& client, const Login& login,
                                   const std::vector<LocalGame>& games) {
    std::vector<Owner> owners;
    for (const LocalGame& local : games) {
        const auto& owner = local.owner;
        if (login.id && owner && owner->server == login.server && !is_owner(login, owner) &&
            std::ranges::count(owners, *owner) == 0) {
            owners.push_back(*owner);
        }
    }

    std::erase_if(owners, [&](const Owner& owner) {
        return owner.id && (owner.name != login.name || !is_gone(client, owner, games));
    });
    return owners;
}

/// On a shared device, other names are brought up only while a win waits under them.
std::vector<Owner> owners_to_ask_about(const Client& client, const Login& login) {
    const auto games = every_game(client.archive());
    auto owners = doubtful_owners(client, login, games);
    std::erase_if(owners, [&](const Owner& owner) {
        return std::ranges::none_of(games, [&](const LocalGame& local) {
            return local.owner == owner && !has_declined(login, local) &&
                   (owner.name == login.name || local.awaits_verdict());
        });
    });
    return owners;
}

std::vector<LocalGame> guest_wins_for(const Client& client, const Login& login) {
    auto wins = wins_of(client.archive(), std::nullopt);
    std::erase_if(wins, [&](const LocalGame& win) { return has_declined(login, win); });
    return wins;
}

Attempt<> file_answer(const Client& client, const Login& login, const GameFilter& games,
                      bool is_own) {
    return is_own ? hand_over(client.archive(), games, owner_of(login))
                  : decline(client.archive(), games, login);
}

/// The guest's games against the computer that have no points to claim.
GameFilter guest_practice(const Login& login) {
    return [login](const LocalGame& local) {
        return !local.owner && local.opponent && local.is_over() && !local.awaits_verdict() &&
               !has_declined(login, local);
    };
}

bool has_guest_entries_for(const Client& client, const Login& login) {
    const JournalFile guest = Journal(client.home(), std::nullopt).read();
    return !guest.entries.empty() &&
           std::ranges::none_of(guest.declined_by,
                                [&](const Owner& each) { return is_owner(login, each); });
}

bool has_guest_progress_for(const Client& client, const Login& login) {
    return has_guest_entries_for(client, login) ||
           std::ranges::any_of(client.archive().finished(), guest_practice(login));
}

Attempt<> file_guest_entries(const Client& client, const Login& login, bool is_own) {
    if (!has_guest_entries_for(client, login)) return Done{};

    const Journal guest(client.home(), std::nullopt);
    if (is_own) return Journal(client.home(), login).take(guest);
    return guest.change([&](JournalFile& file) { file.declined_by.push_back(owner_of(login)); });
}

Attempt<bool> ask_about(Client& client, const Login& login,
                        const std::vector<Claimable>& claimables) {
    bool has_gained = false;
    for (const auto& [question, games, file_entries] : claimables) {
        const auto is_own = ask_yes_or_no(client.console(), question);
        if (!is_own) break;

        auto filed = file_answer(client, login, games, *is_own);
        if (filed && file_entries) filed = file_entries(*is_own);
        if (!filed) return filed.error();
        has_gained = has_gained || *is_own;
    }
    return has_gained;
}

}  // namespace

Attempt<bool> offer_games(Client& client, const Login& login) {
    Console& console = client.console();
    const auto owners = owners_to_ask_about(client, login);
    const auto wins = guest_wins_for(client, login);
    const bool has_progress = has_guest_progress_for(client, login);

    if (!console.is_interactive()) {
        for (const Owner& owner : owners) {
            console.tell({phrase::named_games_wait(owner.name), Tone::notice});
        }
        if (!wins.empty()) console.tell({phrase::guest_wins_wait(wins.size()), Tone::notice});
        if (has_progress) console.tell({phrase::guest_progress_waits(), Tone::notice});
        return false;
    }

    std::vector<Claimable> claimables;
    claimables.reserve(owners.size() + wins.size() + 1);
    for (const Owner& owner : owners) {
        claimables.push_back(
            {phrase::name_question({.former = owner.name, .name = login.name}), games_of(owner),
             [&](bool is_own) { return is_own ? take_progress(client, login, owner) : Done{}; }});
    }
    for (std::size_t index = 0; index < wins.size(); ++index) {
        claimables.push_back({phrase::adopt_question({.number = index + 1,
                                                      .count = wins.size(),
                                                      .win = describe_win(wins[index]),
                                                      .name = login.name}),
                              guest_game(wins[index].id)});
    }
    if (has_progress) {
        claimables.push_back(
            {phrase::guest_progress_question(login.name), guest_practice(login),
             [&](bool is_own) { return file_guest_entries(client, login, is_own); }});
    }
    return ask_about(client, login, claimables);
}

Attempt<> claim_guest_wins(const Client& client, const Login& login) {
    const auto is_on_offer = [&](const LocalGame& local) {
        return !local.owner && local.opponent && local.is_over() && !has_declined(login, local);
    };
    if (auto filed = file_answer(client, login, is_on_offer, true); !filed) return filed;
    return file_guest_entries(client, login, true);
}

Attempt<> answer_for_guest_win(const Client& client, const Login& login, const std::string& id,
                               bool is_own) {
    if (std::ranges::none_of(wins_of(client.archive(), std::nullopt), guest_game(id)))
        return Failure{phrase::no_such_guest_win(id)};
    return file_answer(client, login, guest_game(id), is_own);
}

Attempt<> claim_name(const Client& client, const Login& login, const std::string& name) {
    auto owners = doubtful_owners(client, login, every_game(client.archive()));
    std::erase_if(owners, [&](const Owner& each) { return lowered(each.name) != lowered(name); });
    if (owners.empty()) return Failure{phrase::no_named_games(name)};

    for (const Owner& owner : owners) {
        if (auto taken = take_progress(client, login, owner); !taken) return taken;
    }

    const auto is_named = [&](const LocalGame& local) {
        return local.owner && std::ranges::count(owners, *local.owner) > 0;
    };
    return file_answer(client, login, is_named, true);
}

Attempt<> take_progress(const Client& client, const Login& login, const Owner& former) {
    const Login filed_under{.server = former.server, .name = former.name, .id = former.id};
    return Journal(client.home(), login).take(Journal(client.home(), filed_under));
}

bool is_own_elsewhere(const Login& login, const LocalGame& local) {
    const auto& owner = local.owner;
    if (!owner || owner->server == login.server) return false;
    return owner->id && login.id ? owner->id == login.id : owner->name == login.name;
}

}  // namespace sebaris::cli
