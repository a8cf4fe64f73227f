// A server with two classes on it, made of circles alone, for the tests of the walls round pupils.
#pragma once

#include "sebaris/accounts/sight.hpp"
#include "sebaris/accounts/sql/circles.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {

/// Its players' names are in no other text, so an answer can be searched for them.
class School : public FeatureTest {
protected:
    static constexpr accounts::CircleId class_a{1};
    static constexpr accounts::CircleId class_b{2};

    School() : FeatureTest({.enforced = false}) {}

    void run_sql(const std::string& sql) { server.database().ask(sql); }

    PlayerId id_of(const std::string& name) {
        return PlayerId{
            server.database().ask("SELECT id FROM players WHERE name = '" + name + "'")};
    }

    /// Has said hello, with its columns of `players` set so.
    Player& account(const std::string& name, const std::string& columns) {
        Player& made = player(name, 2);
        run_sql("UPDATE players SET " + columns + " WHERE name = '" + name + "'");
        made.send("hello", {{"token", made.token}});
        return made;
    }

    Player& member(const std::string& name, const std::string& columns, accounts::CircleId circle) {
        run_sql("INSERT INTO circles VALUES (1, 1), (2, 1) ON CONFLICT DO NOTHING");
        Player& made = account(name, columns);
        server.run(database().write(accounts::sql::join_circle, circle, id_of(name)));
        return made;
    }

    void move_to_class_b(const std::string& name) {
        server.run(database().write(accounts::sql::leave_circle, class_a, id_of(name)));
        server.run(database().write(accounts::sql::join_circle, class_b, id_of(name)));
        announce(name);
    }

    void release(const std::string& name) {
        server.run(database().write(accounts::sql::release_pupil, id_of(name)));
        announce(name);
    }

    void announce(const std::string& name) {
        server.run(accounts::announce_regrouping(server.context(), id_of(name)));
        server.wait(1ms);
    }

    Database& database() { return server.context().database; }

    Player& puteri = member("puteri", "pupil = 1", class_a);
    Player& putera = member("putera", "pupil = 1", class_a);
    Player& classmate = member("rakan", "pupil = 1", class_a);
    Player& teacher = member("cikgu", "role = 'teacher'", class_a);

    Player& other_pupil = member("jiran", "pupil = 1", class_b);
    Player& other_teacher = member("ustaz", "role = 'teacher'", class_b);
    Player& outsider = player("asing", 2);
};

}  // namespace sebaris::server::simulation
