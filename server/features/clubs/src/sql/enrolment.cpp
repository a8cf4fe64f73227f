#include "enrolment.hpp"

#include <algorithm>
#include <set>

#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/text/tidy.hpp"

#include "members.hpp"
#include "pupils.hpp"
#include "refusals.hpp"

namespace sebaris::server::clubs::sql {
namespace {

/// Each pupil answers to one row at most, so the second `Ali` of a file is the class's second.
protocol::Pupils matched(const std::vector<Pupil>& pupils,
                         const std::vector<std::string>& real_names) {
    protocol::Pupils rows;
    for (const std::string& real_name : real_names) {
        rows.pupils.push_back({.real_name = real_name});
    }

    std::set<PlayerId> taken;
    for (const auto spelling : {&Pupil::real_name, &Pupil::listed_as}) {
        std::multimap<std::string, const Pupil*> waiting;
        for (const Pupil& pupil : pupils) {
            if (!taken.contains(pupil.id))
                waiting.emplace(text::key_of_name(pupil.*spelling), &pupil);
        }

        for (protocol::Pupil& row : rows.pupils) {
            const auto [first, end] = waiting.equal_range(text::key_of_name(row.real_name));
            if (row.name || first == end) continue;

            const Pupil& pupil = *first->second;
            row = {.real_name = pupil.real_name, .name = pupil.login};
            taken.insert(pupil.id);
            waiting.erase(first);
        }
    }
    return rows;
}

Account add_pupil_account(Connection& db, const NewLogin& login, WallTime now) {
    for (const std::string& name : login.names) {
        const NewAccount wanted{.name = name, .password_hash = login.hash, .created_at = now};
        const auto account = accounts::sql::add_pupil(db, wanted);
        if (account) return *account;
    }

    // Throwing undoes the pupils before this one.
    throw std::runtime_error("every login name that was drawn for a pupil is taken");
}

}  // namespace

Result<protocol::Pupils, Refusal> match_roster(Connection& db, const Asker& asker,
                                               const std::vector<std::string>& real_names) {
    const auto club = club_for(db, asker);
    if (!club) return club.error();

    const std::vector<Pupil> pupils = pupils_of(db, *club);
    protocol::Pupils rows = matched(pupils, real_names);
    if (std::ssize(pupils) + count_newcomers(rows) > asker.room.pupils) return refusal::class_full;
    return rows;
}

Result<protocol::Pupils, Refusal> enrol(Connection& db, const Asker& asker,
                                        const std::vector<std::string>& real_names,
                                        const std::vector<NewLogin>& logins) {
    const auto club = hold_club_for(db, asker);
    if (!club) return club.error();
    auto rows = match_roster(db, asker, real_names);
    if (!rows) return rows;

    // There are too few if a pupil has left while the passwords were hashed.
    const int newcomers = count_newcomers(*rows);
    if (newcomers > std::ssize(logins)) return refusal::busy;

    auto login = logins.begin();
    for (protocol::Pupil& row : rows->pupils) {
        if (row.name) continue;

        const Account account = add_pupil_account(db, *login, asker.now);
        db.execute("INSERT INTO real_names (pupil, real_name, listed_as) VALUES ($1, $2, $2)",
                   account.id, row.real_name);
        put_member(db, *club, account.id, false, asker.now);

        row.name = account.name;
        row.password = (login++)->password;
    }

    if (newcomers > 0) {
        const std::string count = std::to_string(newcomers);
        const std::string text = "made " + count + (newcomers == 1 ? " pupil in" : " pupils in");
        add_to_log(db, asker, *club, {"make_pupils", text, count});
    }
    return rows;
}

int count_newcomers(const protocol::Pupils& rows) {
    const auto is_new = [](const protocol::Pupil& row) { return !row.name; };
    return static_cast<int>(std::ranges::count_if(rows.pupils, is_new));
}

}  // namespace sebaris::server::clubs::sql
